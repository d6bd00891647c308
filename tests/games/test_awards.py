import pytest

from boardtime.dashboard.event_day.closing import close_event
from boardtime.privacy.anonymizing import anonymize
from boardtime.privacy.merging import merge_people
from boardtime.privacy.renaming import change_person
from boardtime.removal.services import delete_entry, delete_tournament
from games.queries.honors.honors import coach_honors
from games.services.honors.awards import (
    add_award,
    give_award,
    remove_award,
    take_back_award,
    update_award,
)
from inspections.services.rosters.rosters import add_figure
from league.errors import Conflict, Invalid
from league.services.people.people import add_person
from tests.support.club import Member
from tests.support.forms import OpenForm
from tests.support.trail import audited
from tournaments.services.entries.entries import add_entry, update_entry
from tournaments.services.tournaments import update_tournament


@pytest.fixture
def event(club):
    return club.event(2)


def give(event, goes_to, name="Star Turn", **winner):
    award = add_award(event.actor, event.club.league, name, goes_to)
    return give_award(event.actor, event.tournament, award, **winner)


def public(address):
    return Member().pages.get(address).text


def test_the_closing_report_leads_to_an_award_and_its_certificate(club, event):
    event.draw()
    event.play_out()
    close_event(event.actor, event.tournament)
    here, pages = event.tournament.get_absolute_url(), club.director.pages
    assert f'href="{here}honors/"' in pages.get(f"{here}report/").text
    named = pages.post(f"{here}awards/new/", {"name": "Good Sport", "goes_to": "coach"})
    assert OpenForm(club.director, named.url).send(entry=event[2].id) is None

    certificates = public(f"{here}certificates/")
    assert '<p class="winner">T1</p>' in certificates
    assert '<p class="winner">Coach 2</p>' in certificates
    assert event.coaches[2].notices("award") == ["Good Sport at Open goes to Coach 2."]


def test_a_players_award_is_on_every_page_until_it_is_taken_back(club, event):
    figure = add_figure(event.actor, event[1], "32", uniform="dark", name="Lee Barr")
    winner = give(event, "figure", figure=figure, note="Nine touchdowns")
    team = event[1].get_absolute_url()
    pages = [
        event.tournament.get_absolute_url(),
        team,
        f"{team}history/",
        f"{team}players/{figure.team_figure_id}/",
    ]
    assert [page for page in pages if "Star Turn" not in public(page)] == []
    assert "Lee Barr" in public(f"/leagues/{club.league.id}/honors/")
    assert "Star Turn" not in public(event[2].get_absolute_url())

    take_back_award(event.actor, winner)
    assert [page for page in pages if "Star Turn" in public(page)] == []
    assert event.coaches[1].notices("award") == []
    assert "Took Star Turn back from Lee Barr of T1." in audited(club.league)


def test_an_award_recurs_and_can_be_shared_but_not_won_twice_at_once(club, event):
    award = give(event, "coach", entry=event[1]).award
    give_award(event.actor, event.tournament, award, event[2])
    coach = event[1].coach
    second_team = add_entry(event.actor, event.tournament, "Reserves", coach)
    with pytest.raises(Conflict, match="Coach 1 already has Star Turn"):
        give_award(event.actor, event.tournament, award, second_team)
    later = club.event(name="Later")
    give_award(event.actor, later.tournament, award, later.enter(event.coaches[1]))
    honors = coach_honors(event.actor, coach)
    assert [honor.tournament.name for honor in honors] == ["Later", "Open"]


@pytest.mark.parametrize(
    ("goes_to", "why"), [("figure", "goes to a player"), ("coach", "Strays has none")]
)
def test_the_wrong_kind_of_winner_is_refused(event, goes_to, why):
    with pytest.raises(Invalid, match=why):
        give(event, goes_to, entry=add_entry(event.actor, event.tournament, "Strays"))


def test_what_has_been_given_is_not_lost_by_another_change(club, event):
    winner = give(event, "team", entry=event[1])
    for change, why in [
        (lambda: remove_award(event.actor, winner.award), "was given at Open"),
        (lambda: update_award(event.actor, winner.award, goes_to="coach"), "given"),
        (lambda: add_award(event.actor, club.league, "star turn", "team"), "already"),
        (lambda: delete_entry(event.actor, event[1]), "award on record"),
        (lambda: delete_tournament(event.actor, event.tournament), "award on record"),
    ]:
        with pytest.raises(Conflict, match=why):
            change()
    take_back_award(event.actor, winner)
    delete_tournament(event.actor, event.tournament)
    assert club.league.awards.get() == winner.award


def test_a_coachs_award_stays_theirs_through_a_handover_and_a_merge(club, event):
    coach = event[1].coach
    give(event, "coach", entry=event[1])
    heir = add_person(event.actor, club.league, "Heir")
    update_entry(event.actor, event[1], coach=heir)
    assert coach_honors(event.actor, heir) == []
    kept = merge_people(
        event.actor, add_person(event.actor, club.league, "C. One"), coach
    )
    assert [honor.winner for honor in coach_honors(event.actor, kept)] == ["C. One"]


def test_a_childs_or_former_members_name_is_on_no_page(club):
    event, maya = club.event(1), club.member("Maya Rivera")
    entry = event.enter(maya)
    give(event, "coach", "Maya Rivera Cup", entry=entry, note="Maya Rivera's drive")
    change_person(event.actor, maya.person, child=True)
    give(event, "team", "Maya Rivera Bowl", entry=entry, note="By Rivera, Maya")
    here = event.tournament.get_absolute_url()
    pages = [
        *(
            here + page
            for page in ("", "honors/", "certificates/", "export/awards.csv")
        ),
        f"/leagues/{club.league.id}/honors/",
        f"/api/v1/leagues/{club.league.id}/honors/",
    ]

    def saying(words):
        return [page for page in pages if words in Member().pages.get(page).getvalue()]

    assert (saying(b"Maya R."), saying(b"Rivera")) == (pages, [])
    event.draw()
    event.play_out()
    anonymize(event.actor, maya.person)
    assert saying(b"Maya") == []


def test_a_private_events_awards_stay_private(club, event):
    give(event, "coach", entry=event[1], note="Hush")
    update_tournament(event.actor, event.tournament, public=False)
    entry = club.event(name="Public").enter(event.coaches[1])
    history = f"/teams/{entry.id}/history/"
    assert "Star Turn" in event.coaches[1].pages.get(history).text
    assert "Star Turn" not in public(history) + public(entry.get_absolute_url())
    assert "Hush" not in public(f"/leagues/{club.league.id}/honors/")
