import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.errors import Invalid
from league.services.imports import Import
from tournaments.services.entries.imports import import_entries


def teams(event):
    return [
        (entry.name, entry.coach and entry.coach.name)
        for entry in event.tournament.entries.all()
    ]


def register(member, event, name="Buzz Kings", **fields):
    return member.api.post(
        f"tournaments/{event.tournament.id}/entries/", name=name, **fields
    )


def paste(event, text):
    return import_entries(event.actor, event.tournament, Import(text))


def test_a_member_registers_one_team_until_the_draw(club):
    event, zoe = club.event(2), club.member("Zoë")
    assert register(zoe, event).json()["coach_name"] == "Zoë"
    assert (
        register(zoe, event, "Second").json()["detail"]
        == "Zoë has already entered Buzz Kings."
    )
    event.draw()
    assert (
        "registration is closed"
        in register(club.member("Late"), event, "Late").json()["detail"]
    )


def test_a_stranger_registers_only_where_anyone_may(club):
    statuses = [
        register(club.outsider, club.event(registration=r)).status_code
        for r in ("closed", "members", "anyone")
    ]
    assert statuses == [403, 403, 201]


def test_a_coach_cannot_seed_themselves_or_enter_someone_else(club):
    event, zoe = club.event(), club.member("Zoë")
    assert register(zoe, event, seed=1).status_code == 403
    assert register(zoe, event, coach=club.member("Dan").person.id).status_code == 403


def test_two_teams_cannot_share_a_name(club):
    assert register(club.commissioner, club.event(1), "t1").json()["errors"] == {
        "name": "A team called T1 is already entered. Choose another name."
    }


def test_only_staff_see_a_coachs_address(club):
    event = club.event(2)
    path = f"entries/{event[1].id}/"
    assert club.official.api.get(path)["coach_email"] == event.coaches[1].person.email
    assert "coach_email" not in event.coaches[2].api.get(path)
    assert (
        "@example.org"
        not in event.coaches[2]
        .pages.get(f"/tournaments/{event.tournament.id}/teams/")
        .text
    )


def test_a_pasted_list_keeps_its_order_and_adds_nothing_twice(club):
    event, text = (
        club.event(),
        "Buzz Kings, Zoë Marsh, zoe@example.org\nDan O'Neil\nAnn Vale, ann@example.org",
    )
    assert (paste(event, text).created, paste(event, text).unchanged) == (3, 3)
    assert teams(event) == [
        ("Buzz Kings", "Zoë Marsh"),
        ("Dan O'Neil", "Dan O'Neil"),
        ("Ann Vale", "Ann Vale"),
    ]


def test_two_people_with_one_name_stay_apart(club):
    event, text = club.event(), "Sam Lee, sam@example.org\nSam Lee, lee@example.org"
    assert (paste(event, text).created, paste(event, text).unchanged) == (2, 2)
    assert len({entry.coach for entry in event.tournament.entries.all()}) == 2
    with pytest.raises(Invalid, match="2 people called Sam Lee"):
        paste(club.event(), "Sam Lee")


def test_a_coach_from_last_year_is_the_same_person_with_the_same_team(club):
    old, new = club.event(), club.event()
    paste(old, "Buzz Kings, Zoë Marsh")
    paste(new, "buzz kings, zoë marsh, zoe@example.org")
    assert old.tournament.entries.get().team == new.tournament.entries.get().team
    assert old.tournament.entries.get().coach.email == "zoe@example.org"


def test_a_bad_line_is_named_beside_the_list_which_is_kept_and_nothing_is_saved(club):
    event, text = (
        club.event(),
        "Team,Coach\nBuzz Kings,Zoë Marsh\nBuzz Kings,Dan O'Neil",
    )
    page = club.director.pages.post(
        f"/tournaments/{event.tournament.id}/teams/import/", {"text": text}
    )
    assert page.context["shown"].problems[0].startswith("Row 3, “Buzz Kings”")
    assert "Buzz Kings,Zoë Marsh" in page.text
    assert teams(event) == []


def test_a_new_tournament_is_not_made_if_its_pasted_list_has_a_fault(club):
    fields = {
        "name": "Open",
        "rulebook": "advanced",
        "registration": "closed",
        "teams": "Ann, Ann Vale\nAnn, Bo",
    }
    page = club.director.pages.post(
        f"{club.league.get_absolute_url()}tournaments/new/", fields
    )
    assert "Row 2" in page.context["form"].errors["teams"][0]
    assert not club.league.tournaments.exists()


@pytest.mark.parametrize(
    ("entered", "rows", "total"), [(0, 5000, "5,000"), (2, 511, "513")]
)
def test_a_list_with_too_many_teams_is_refused_before_any_is_saved(
    club, entered, rows, total
):
    event = club.event(entered)
    text = "Team\n" + "\n".join(f"Club {number}" for number in range(rows))
    with (
        CaptureQueriesContext(connection) as queries,
        pytest.raises(Invalid, match=f"would make {total}"),
    ):
        import_entries(event.actor, event.tournament, Import(text))
    assert not any(query["sql"].startswith("INSERT") for query in queries)


def test_teams_that_are_already_entered_take_no_more_room(club, monkeypatch):
    event = club.event(2)
    monkeypatch.setattr("tournaments.services.entries.imports.MOST_ENTRANTS", 3)
    imported = import_entries(
        event.actor, event.tournament, Import("Team,Coach\nT1,\n,Coach 2\nLarks,")
    )
    assert (imported.created, imported.unchanged) == (1, 2)


def test_a_coach_with_several_teams_keeps_them_all(club):
    event = club.event()
    text = (
        "Team,Coach,Email\nLarks,Ann Vale,ann@example.org\n"
        "Moles,Ann Vale,ann@example.org"
    )
    first, again = (
        import_entries(event.actor, event.tournament, Import(text)) for _ in range(2)
    )
    assert (first.created, again.unchanged) == (2, 2)
    assert "This coach also has Larks" in first.lines[1].text
