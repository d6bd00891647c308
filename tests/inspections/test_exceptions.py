import re
from uuid import uuid4

import pytest

from games.services.protests.protests import appeal_inspection
from inspections.models import Figure
from inspections.queries.station.items import problems_now
from inspections.queries.waivers.exceptions import impact_of
from inspections.services.rosters.rosters import add_figure
from inspections.services.station.equipment import list_boards
from inspections.services.station.inspections import inspect_figure
from inspections.services.waivers.exceptions import make_exception
from league.errors import Invalid
from league.models import Edition
from tests.games.keeping import HOME, Keeper
from tournaments.services.announcements import announce
from tournaments.services.copying import copy_tournament
from tournaments.services.scheduling.boards import add_boards

LIGHTER = {"player.weight_g": "3.3"}


@pytest.fixture
def event(club):
    event = club.event(3)
    event.figures = [
        add_figure(event.actor, event[seed], "12", uniform="dark") for seed in (1, 2, 3)
    ]
    for figure, grams in zip(event.figures, ("3.30", "3.33", "3.90"), strict=True):
        event.weigh(figure, grams)
    return event


@pytest.mark.parametrize(
    ("grams", "affected", "statuses"),
    [
        ("3.3", "T2: Dark 12 would now fail", ["passed", "recheck", "failed"]),
        ("4,0 g", "T3: Dark 12 would now pass", ["passed", "passed", "recheck"]),
    ],
)
def test_only_the_teams_whose_verdicts_would_change_are_listed_and_rechecked(
    event, grams, affected, statuses
):
    changes = {"player.weight_g": grams}
    [line] = impact_of(event.actor, event.tournament, changes).affected
    assert line.startswith(affected)
    make_exception(event.actor, event.tournament, changes, "A class of its own")
    assert [figure.verdict.status for figure in event.figures] == statuses
    assert [f.inspections.first().readings[0]["limit"] for f in event.figures] == [
        3350
    ] * 3
    assert "Heaviest player" in event.coaches[1].notices("announcement")[0]


def test_a_team_gets_one_recheck_notice_and_a_failure_quotes_the_new_limit(event):
    event.weigh(add_figure(event.actor, event[1], "13", uniform="dark"), "3.25")
    make_exception(event.actor, event.tournament, {"player.weight_g": "3.2"}, "Lighter")
    [notice] = event.coaches[1].notices("recheck_needed")
    assert "2 figures need a recheck" in notice
    assert "3.30 g is 0.10 g over the 3.20 g limit" in event.figures[0].verdict.reason
    assert problems_now(Figure.objects.get(id=event.figures[2].id)) == [
        "Weight 3.90 g is 0.70 g over the 3.20 g limit."
    ]


def test_the_page_saves_only_the_list_that_it_showed(club, event):
    address, typed = (
        f"/tournaments/{event.tournament.id}/exception/",
        {"text": "Lighter", **LIGHTER},
    )

    def send(**more):
        reply = club.director.pages.post(address, typed | more)
        return reply, re.findall(r'name="previewed" value="(\w+)"', reply.text)

    _, [digest] = send()
    event.weigh(event.figures[0], "3.34")
    again, [fresh] = send(previewed=digest)
    assert "T1:</strong> Dark 12" in again.text
    assert not event.tournament.announcements.exists()
    assert send(previewed=fresh)[0].status_code == 302
    assert "Nothing would change" in send()[0].text


def test_a_stages_exception_reaches_only_its_games_that_have_not_begun(club):
    event = club.event(4)
    pools = event.draw("round_robin")
    playoff = event.draw(from_stage=pools, advance_per_pool=2)
    begun, later = (
        Keeper(club.referee, event.game(1, 2)),
        Keeper(club.referee, event.game(3, 4)),
    )
    begun("start", HOME)
    changes = {"points.touchdown": "5"}
    assert (
        impact_of(event.actor, event.tournament, changes, pools).affected[0]
        == "T1: 2 games still to play."
    )
    make_exception(event.actor, event.tournament, changes, "For fun", pools)
    later("start", HOME)
    for keep in (begun, later):
        keep("touchdown", HOME)
    assert (begun.score, later.score) == ((6, 0), (5, 0))
    assert (
        Keeper(club.referee, playoff.matches.get()).sheet.rules.number(
            "points.touchdown"
        )
        == 6
    )
    with pytest.raises(Invalid, match="only for the whole tournament"):
        make_exception(event.actor, event.tournament, LIGHTER, "Lighter", pools)


def test_the_public_reads_what_is_in_force_and_when_it_was_announced(event, client):
    announce(event.actor, event.tournament, "Boards and <b>balls</b>", "equipment")
    make_exception(event.actor, event.tournament, LIGHTER, "Lighter")
    address = f"/tournaments/{event.tournament.id}/announcements/"
    page = client.get(address).text
    assert "Boards and &lt;b&gt;balls" in page
    assert "these exceptions" in page
    assert "3.30 g (was 3.35 g)" in page
    assert re.search(r"\d{4}, \d+:\d\d [ap]m E[SD]T", page)
    make_exception(
        event.actor, event.tournament, {"player.weight_g": "3.35"}, "As usual after all"
    )
    assert event.tournament.exceptions == {}
    assert "no exceptions" in client.get(address).text


def test_a_roster_quotes_the_limit_now_in_force(event):
    event.tournament.save_checked(inspection_required=True)
    make_exception(event.actor, event.tournament, LIGHTER, "A class of its own")
    for address in (event[3].get_absolute_url(), "/"):
        assert (
            "0.60 g over the 3.30 g limit" in event.coaches[3].pages.get(address).text
        )


def test_a_copy_keeps_and_announces_the_exceptions_that_still_are_exceptions(
    club, event
):
    make_exception(event.actor, event.tournament, LIGHTER, "Lighter")
    copy = copy_tournament(event.actor, event.tournament, "Next year")
    event.tournament.refresh_from_db()
    assert copy.exceptions == event.tournament.exceptions != {}
    page = club.outsider.pages.get(copy.announcements.get().get_absolute_url()).text
    assert all(
        words in page for words in ("these exceptions", "Heaviest player", "Kept from")
    )
    Edition.objects.create(
        league=club.league, base="advanced", number=2, values=copy.exceptions
    )
    later = copy_tournament(event.actor, copy, "The year after")
    assert (later.exceptions, later.announcements.count()) == ({}, 0)


def test_a_protests_evidence_quotes_the_new_limit(club, event):
    appeal = appeal_inspection(
        event.coaches[3].actor, event.figures[2], "The scale was off"
    )
    make_exception(event.actor, event.tournament, LIGHTER, "Lighter")
    page = club.director.pages.get(appeal.get_absolute_url()).text
    assert "Dark 12: Weight 3.90 g is 0.60 g over the 3.30 g limit." in page


def test_a_board_that_would_now_fail_is_out_until_it_is_rechecked(club):
    event, official = club.event(), club.official
    add_boards(event.actor, event.tournament, 2)
    slow, fast = list_boards(event.actor, event.tournament)
    for item, seconds in ((slow, "8.5"), (fast, "7")):
        inspect_figure(
            official.actor, item, uuid4(), {"crossing_s": seconds}, attested=True
        )
    changes = {"board.crossing_s": "8"}
    [line] = impact_of(event.actor, event.tournament, changes).affected
    assert line.endswith(
        "so it must be rechecked. Board 1 is out of service until then."
    )
    make_exception(event.actor, event.tournament, changes, "Faster boards")
    assert [item.verdict.status for item in (slow, fast)] == ["recheck", "passed"]
    assert [bool(board.fault) for board in event.tournament.boards.all()] == [
        True,
        False,
    ]
    assert "Board 1 needs a recheck" in official.notices("recheck_needed")[0]
    inspect_figure(official.actor, slow, uuid4(), {"crossing_s": "7.5"}, attested=True)
    assert (slow.verdict.status, event.tournament.boards.first().fault) == (
        "passed",
        "",
    )
