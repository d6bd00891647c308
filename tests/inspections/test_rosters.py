import pytest

from inspections.queries.rosters.clearance import clearances
from inspections.services.rosters.rosters import (
    add_figure,
    change_figure,
    fill_roster,
    reuse_roster,
    withdraw_figure,
)
from inspections.services.station.queue import call_team, join_queue
from inspections.services.station.rechecks import disqualify_figure
from league.errors import Conflict, Invalid
from tests.support.rosters import paste_roster


@pytest.fixture
def event(club):
    return club.event(1, inspection_required=True)


def team(event):
    return clearances([event[1]])[event[1].id]


def paste(event, text):
    return [str(figure) for figure in paste_roster(event.actor, event[1], text)]


def test_53_with_two_failed_are_cleared_and_a_54th_is_refused(event):
    paste(event, "\n".join([*map(str, range(20, 46)), "7 Triple-Threat"]))
    for place, figure in enumerate(event[1].figures.all()):
        event.weigh(figure, "3.36" if place < 2 else "3.30")
    assert (team(event).cleared, team(event).eligible_count) == (True, 51)
    with pytest.raises(Conflict, match="at most 53 figures"):
        add_figure(event.actor, event[1], "99", uniform="dark")


def test_dark_white_and_passer_12_are_three_figures(event):
    assert paste(event, "12\n#12, passer") == ["Dark 12", "White 12", "Thrower 12"]
    assert team(event).warnings == []


def test_pasting_again_updates_and_adds_nothing(event):
    paste(event, "12 dark QB")
    assert paste(event, "dark\t12\twide receiver") == []
    assert event[1].figures.get().team_figure.plays == "receiver"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("12 dark\ndark", "Row 2"), ("12 blue", "“blue”"), ("1 2", "one jersey")],
)
def test_a_bad_line_is_named_and_nothing_is_added(event, text, cause):
    with pytest.raises(Invalid, match=cause):
        paste(event, text)
    assert not event[1].figures.exists()


def test_numbers_warn_and_never_block(event):
    paste(event, "72 dark QB\n55 white\n55 white\n84 dark WR")
    assert team(event).warnings == [
        "Dark 72 would usually wear 1–19.",
        "2 white players wear 55. Only one may be on the field at a time.",
    ]
    change_figure(event.actor, event[1].figures.first(), historic=True)
    assert len(team(event).warnings) == 1


def test_a_coach_cannot_move_a_pass_to_another_number(club, event):
    event.weigh(
        figure := add_figure(event.actor, event[1], "12", uniform="dark"), "3.3"
    )
    assert (
        change_figure(club.official.actor, figure, number="13").verdict.status
        == "passed"
    )
    assert (
        change_figure(event.coaches[1].actor, figure, number="14").verdict.status
        == "recheck"
    )


def test_a_roster_comes_to_the_next_event_without_its_passes(club, event):
    first, *rest = event.clear(1)
    withdraw_figure(event.actor, first)
    later = club.event(inspection_required=True)
    entry = later.enter(event.coaches[1])
    assert (
        "Bring the last roster"
        in event.coaches[1].pages.get(entry.get_absolute_url()).text
    )
    brought = reuse_roster(later.actor, entry)
    assert [figure.team_figure_id for figure in brought] == [
        figure.team_figure_id for figure in rest
    ]
    assert {figure.verdict.status for figure in brought} == {"unchecked"}
    assert reuse_roster(later.actor, entry) == []


def test_the_last_roster_asks_before_it_adds_and_doubles_no_number(club, event):
    paste(event, "12 dark\n13 dark")
    later, pages = club.event(inspection_required=True), event.coaches[1].pages
    entry = later.enter(event.coaches[1])
    paste_roster(later.actor, entry, "12 dark")
    address = f"/teams/{entry.id}/figures/reuse/"
    assert f'href="{address}"' in pages.get(entry.get_absolute_url()).text
    assert "from 1 to 2 by adding Dark 13." in pages.get(address).text
    assert [str(figure) for figure in reuse_roster(later.actor, entry)] == ["Dark 13"]


def test_a_disqualification_is_not_shed_by_leaving_the_roster(event):
    coach = event.coaches[1]
    magnet = add_figure(coach.actor, event[1], "12", uniform="white")
    withdraw_figure(coach.actor, disqualify_figure(event.actor, magnet, "A magnet"))
    filled = fill_roster(coach.actor, event[1])
    assert "White 12" not in map(str, filled)
    hint = "May replace White 12, now off the roster. Disqualified: A magnet"
    assert hint in coach.pages.get(filled[0].get_absolute_url()).text
    again = add_figure(coach.actor, event[1], "12", uniform="white")
    assert (again, again.verdict.status) == (magnet, "disqualified")
    withdraw_figure(coach.actor, again)
    assert paste(event, "12 white") == ["White 12"]
    assert team(event).having(again.standing.status)[0][0] == magnet


def test_a_figure_that_awaits_its_checks_reads_weighed(event):
    assert (
        event.weigh(
            add_figure(event.actor, event[1], "12", uniform="dark"),
            "3.3",
            attested=False,
        )
        == "unchecked"
    )
    assert ">Weighed<" in event.coaches[1].pages.get(event[1].get_absolute_url()).text


@pytest.mark.parametrize("status", ["waiting", "withdrawn"])
def test_a_team_that_is_not_playing_is_not_queued_called_or_listed(club, event, status):
    paste(event, "12")
    join_queue(event.actor, event[1]).save_checked(status=status)
    call_team(event.actor, event[1])
    assert event.coaches[1].notices("inspection_called") == []
    assert (
        club.official.api.get(f"tournaments/{event.tournament.id}/station/")["teams"]
        == []
    )
    assert (
        club.official.api.get(f"tournaments/{event.tournament.id}/inspection/")[
            "results"
        ]
        == []
    )
    page = club.official.pages.get(event[1].get_absolute_url()).text
    assert "Get in line" not in page
    assert ">Inspect<" not in page
    with pytest.raises(Conflict, match="not playing"):
        join_queue(event.actor, event[1])


def test_a_new_number_for_another_event_leaves_todays_number_and_pass(club, event):
    coach = event.coaches[1]

    def read(figure):
        reply = coach.api.get(f"figures/{figure.id}/")
        return reply["number"], reply["status"]

    event.weigh(today := add_figure(event.actor, event[1], "12", uniform="dark"), "3.3")
    [spring] = reuse_roster(
        coach.actor, club.event(inspection_required=True).enter(coach)
    )
    change_figure(coach.actor, spring, number="14")
    assert [read(today), read(spring)] == [("12", "passed"), ("14", "unchecked")]
    assert "Dark 12" in coach.pages.get(event[1].get_absolute_url()).text
    assert [
        str(figure) for figure in reuse_roster(coach.actor, club.event().enter(coach))
    ] == ["Dark 14"]

    change_figure(coach.actor, today, number="12", plays="quarterback")
    assert read(today) == ("12", "passed")
    change_figure(coach.actor, today, number="14")
    assert [read(today), read(spring)] == [("14", "recheck"), ("14", "unchecked")]
