import pytest

from boardtime.privacy.anonymizing import anonymize
from boardtime.privacy.merging import merge_people
from boardtime.privacy.roles import change_person_and_roles
from games.services.sheets.signers import change_crew
from league.rules.access import Role
from league.services.people.people import add_person
from tests.games.keeping import HOME, final_of
from tournaments.services.scheduling.duties import assign_crew


def test_an_idle_coach_can_be_made_referee_and_finds_the_game(club):
    event, keep = final_of(club)
    idle = club.member("Idle Coach")
    club.official.pages.post(f"/games/{keep.id}/crew/", {"referee": idle.person.id})
    assert idle.notices("duty") == ["You are referee of Game 1 (T1 vs. T2)."]
    assert f"/games/{keep.id}/console/" in idle.pages.get("/").text
    assert keep.post("start", HOME, by=idle).status_code == 201
    assert (
        club.official.api.patch(f"{keep.path}crew/", referee=None).json()["results"]
        == []
    )
    assert keep.post("touchdown", HOME, by=event.coaches[1]).status_code == 201


def test_a_coach_cannot_work_their_own_game_and_nothing_is_half_saved(club):
    event, keep = final_of(club)
    crew = {"referee": club.referee.person.id, "timekeeper": event.coaches[1].person.id}
    reply = club.official.api.patch(f"{keep.path}crew/", **crew)
    assert (reply.status_code, reply.json()["detail"]) == (
        400,
        "Coach 1 is playing in this game.",
    )
    assert not keep.match.duties.exists()


def test_the_crew_of_a_final_game_is_fixed(club):
    event, keep = final_of(club)
    event.win(1, 2)
    assert (
        club.official.api.patch(
            f"{keep.path}crew/", referee=club.referee.person.id
        ).status_code
        == 409
    )


def signed_but_for_the_timekeeper(club, *roles):
    event, keep = final_of(club)
    tim = club.member("Tim Keeper", *roles)
    assign_crew(event.actor, keep.match, timekeeper=tim.person)
    keep.finish()
    for coach in event.coaches.values():
        keep.sign(coach)
    assert keep.match.status == "live"
    return event, keep, tim


def take_away(boss, held):
    boss.api.send("delete", f"roles/{held.get().id}/")


LEAVINGS = {
    "crew form": lambda boss, keep, tim: boss.pages.post(f"/games/{keep.id}/crew/", {}),
    "crew API": lambda boss, keep, tim: boss.api.patch(
        f"{keep.path}crew/", timekeeper=None
    ),
    "staff page": lambda boss, keep, tim: boss.pages.post(
        f"/staff/{tim.person.tournament_roles.get().id}/remove/", {}
    ),
    "staff API": lambda boss, keep, tim: take_away(boss, tim.person.tournament_roles),
    "league role": lambda boss, keep, tim: take_away(boss, tim.person.league_roles),
    "league form": lambda boss, keep, tim: change_person_and_roles(
        boss.actor, tim.person, []
    ),
    "anonymized": lambda boss, keep, tim: anonymize(boss.actor, tim.person),
}


@pytest.mark.parametrize("way", LEAVINGS)
def test_a_sheet_is_final_once_its_last_unsigned_official_leaves(club, way):
    event, keep, tim = signed_but_for_the_timekeeper(
        club, *[Role.TIMEKEEPER] * way.startswith("league")
    )
    LEAVINGS[way](club.commissioner, keep, tim)
    assert (str(keep.match.result), event.champion) == ("T1 14, T2 7", "T1")


def test_an_official_who_anonymizes_themselves_leaves_no_trace_in_the_result(club):
    event, _, tim = signed_but_for_the_timekeeper(club)
    anonymize(tim.actor, tim.person)
    assert event.champion == "T1"
    assert not club.league.audit.filter(account=tim.actor.account).exists()


def test_a_sheet_waits_for_a_new_official_until_they_prove_to_be_one_who_signed(club):
    event, keep = final_of(club)
    tim, again = (
        club.timekeeper,
        add_person(club.commissioner.actor, club.league, name="Tim Again"),
    )
    assign_crew(event.actor, keep.match, timekeeper=tim.person)
    keep.finish()
    keep.sign(tim)
    keep.sign(event.coaches[1])
    change_crew(event.actor, keep.match, timekeeper=None)
    change_crew(event.actor, keep.match, timekeeper=again)
    keep.sign(event.coaches[2])
    assert keep.match.status == "live"
    merge_people(club.commissioner.actor, tim.person, again)
    assert event.champion == "T1"


def test_a_sheet_is_final_once_a_team_goes_back_to_the_coach_who_signed(club):
    event, keep = final_of(club)
    keep.finish()
    keep.sign(event.coaches[1])
    team = f"entries/{event[1].id}/"
    club.director.api.patch(team, coach=club.member("Stand In").person.id)
    keep.sign(event.coaches[2])
    assert keep.match.status == "live"
    club.director.api.patch(team, coach=event.coaches[1].person.id)
    assert event.champion == "T1"
