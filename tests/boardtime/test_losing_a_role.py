import pytest

from boardtime.privacy.anonymizing import anonymize
from boardtime.privacy.roles import change_person_and_roles
from league.rules.access import Role
from tests.games.keeping import Keeper
from tournaments.models import Duty
from tournaments.services.roles import appoint
from tournaments.services.scheduling.duties import assign_duty


def remove(club, held):
    assert club.commissioner.api.send("delete", f"roles/{held.id}/").status_code == 204


WAYS = {
    "dismissed": lambda club, person: remove(club, person.tournament_roles.get()),
    "revoked": lambda club, person: remove(club, person.league_roles.get()),
    "unticked": lambda club, person: change_person_and_roles(
        club.commissioner.actor, person, []
    ),
    "anonymised": lambda club, person: anonymize(club.commissioner.actor, person),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_referee_who_loses_the_role_leaves_unfinished_games_to_the_coaches(club, way):
    event, director = club.event(4), club.director
    event.draw()
    rita = club.member("Rita Ref", *[Role.REFEREE] * (way != "dismissed")).person
    over, to_play = event.game(1, 4), event.game(2, 3)
    for match in (over, to_play):
        assign_duty(event.actor, match, Duty.Post.REFEREE, rita)
    event.win(1, 4)
    WAYS[way](club, rita)
    assert [duty.match for duty in Duty.objects.all()] == [over]
    [notice] = director.notices("duty")
    assert ("Game 2" in notice, "Rita" in notice) == (True, way != "anonymised")
    Keeper(event.coaches[2], to_play)("start", "home")
    assert event.game(2, 3).status == "live"


def test_one_who_still_holds_the_role_another_way_keeps_their_games(club):
    event, person = club.event(2), club.referee.person
    event.draw()
    assign_duty(event.actor, event.game(1, 2), Duty.Post.REFEREE, person)
    remove(club, appoint(event.actor, event.tournament, person, Role.REFEREE))
    assert Duty.objects.get().person == person
