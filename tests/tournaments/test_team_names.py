"""Names stay on one line, a respelling reaches the coach, and an event that is over
takes no teams.
"""

import pytest

from boardtime.dashboard.event_day.closing import close_event
from league.errors import Conflict, Invalid
from league.services.imports import Import
from tests.support.forms import OpenForm
from tournaments.models import Move
from tournaments.services.entries.entries import add_entry, register, update_entry
from tournaments.services.entries.imports import import_entries
from tournaments.services.tournaments import update_tournament


def pasted(event, name):
    import_entries(event.actor, event.tournament, Import(name))
    return event.tournament.entries.get(name=name)


def names_in(club):
    return set(club.league.people.values_list("name", flat=True)) - {
        club.commissioner.person.name
    }


def test_names_stay_on_one_line_and_paragraphs_do_not(club):
    event, api, two = club.event(2), club.commissioner.api, "Line\r\nTwo"
    path = f"tournaments/{event.tournament.id}/"
    event.draw()
    api.patch(f"matches/{event.game(1, 2).id}/draft/", venue=two)
    saved = [
        api.post(f"{path}entries/", name=two).json()["name"],
        api.patch(f"entries/{event[1].id}/", division=two).json()["division"],
        api.post(f"{path}boards/", name=two).json()["name"],
        Move.objects.get().venue,
        api.patch(path, venue=two).json()["venue"],
        api.post(f"leagues/{club.league.id}/people/", name=two).json()["name"],
        api.post(f"leagues/{club.league.id}/questions/", title=two, text="Why?").json()[
            "title"
        ],
    ]
    assert saved == ["Line Two"] * len(saved)
    assert (
        api.post(f"{path}announcements/", text="One\nTwo").json()["text"] == "One\nTwo"
    )
    OpenForm(club.commissioner, f"/teams/{event[1].id}/change/").send(
        name="Buzz\u2028Kings"
    )
    assert event.tournament.entries.filter(name="Buzz Kings").exists()


@pytest.mark.parametrize(
    ("old", "new", "asked", "coach"),
    [
        ("Buz Kings", "Buzz Kings", None, "Buzz Kings"),
        ("jon smith", "Jon Smith", None, "Jon Smith"),
        ("Ann Lee", "Tin Titans", None, "Ann Lee"),
        ("Annabel Leeson", "Annabel Leeson FC", None, "Annabel Leeson"),
        ("Ann Lee", "Ann Lees", False, "Ann Lee"),
        ("Bob", "Robert Hale", True, "Robert Hale"),
    ],
)
def test_the_coach_of_a_team_pasted_as_one_name_follows_a_respelling(
    club, old, new, asked, coach
):
    event = club.event()
    entry = update_entry(event.actor, pasted(event, old), asked, name=new)
    assert (entry.coach.name, names_in(club)) == (coach, {coach})


def test_a_respelling_finds_the_member_that_was_meant(club):
    member, event = club.member("John Smith"), club.event()
    entry = pasted(event, "Jon Smith")
    assert (
        OpenForm(club.commissioner, f"/teams/{entry.id}/change/").send(
            name="John Smith"
        )
        is None
    )
    entry.refresh_from_db()
    assert (entry.coach, entry.team.coach, names_in(club)) == (
        member.person,
        member.person,
        {"John Smith"},
    )


def test_a_coach_with_an_account_or_another_team_is_never_renamed(club):
    event = club.event()
    club.member("Ann Lee")
    pasted(club.event(), "Jon Smith")
    for old, new in (("Ann Lee", "Anne Lee"), ("Jon Smith", "John Smith")):
        assert (
            update_entry(event.actor, pasted(event, old), True, name=new).coach.name
            == old
        )


@pytest.mark.parametrize("state", ["closed", "archived"])
def test_an_event_that_is_over_takes_no_teams(club, state):
    event, newcomer = club.event(2), club.member("Late")
    if state == "closed":
        event.draw()
        event.play_out()
        close_event(event.actor, event.tournament)
    else:
        update_tournament(event.actor, event.tournament, archived=True)
    with pytest.raises(Conflict, match=f"is {state}"):
        add_entry(event.actor, event.tournament, "After Hours")
    with pytest.raises(Invalid, match=f"is {state}"):
        pasted(event, "After Hours")
    with pytest.raises(Conflict, match="no longer taking teams"):
        register(newcomer.actor, event.tournament, "After Hours")
    assert event.tournament.entries.count() == 2
