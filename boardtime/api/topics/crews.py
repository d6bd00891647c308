from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply
from games.services.sheets import signers
from league.models import Actor, Person
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Duty, Match, Tournament
from tournaments.queries.scheduling.duties import free_for
from tournaments.rules.brackets.slots import MOST_ENTRANTS
from tournaments.services.scheduling.duties import share_duties

route = Routes("Score sheets")


class CrewChanges(Body):
    referee = Ref(Person, allow_null=True)
    timekeeper = Ref(Person, allow_null=True)
    replay_official = Ref(Person, allow_null=True)


class DutyReply(Reply):
    name = serializers.CharField(source="person")

    class Meta:
        model = Duty
        fields = ["match", "post", "person", "name"]


class ShareBody(Body):
    referees = serializers.ListField(
        child=Ref(Person), required=False, max_length=MOST_ENTRANTS
    )
    timekeepers = serializers.ListField(
        child=Ref(Person), required=False, max_length=MOST_ENTRANTS
    )


class OfferReply(Body):
    person = serializers.CharField()
    name = serializers.CharField()
    duties = serializers.IntegerField()
    still_playing = serializers.BooleanField()


@route("GET matches/<match>/crew/", reply=[DutyReply])
def list_crew(actor: Actor, match: Match) -> QuerySet[Duty]:
    return match.duties.select_related("person")


@route("PATCH matches/<match>/crew/", CrewChanges, [DutyReply])
def change_crew(actor: Actor, match: Match, **posts: Person | None) -> QuerySet[Duty]:
    """Null empties a post. Someone who lacks the role for a post is given it.

    A finished sheet becomes final if everyone who is left has signed it.
    """
    signers.change_crew(actor, match, **posts)
    return match.duties.select_related("person")


@route("GET matches/<match>/crew/offers/", reply=[OfferReply])
def list_free_officials(actor: Actor, match: Match) -> list[dict[str, object]]:
    """The referees, timekeepers and coaches who are free at its time."""
    authorize(actor, Action.ASSIGN_DUTY, match.tournament)
    return [{**vars(offer), "name": str(person)} for person, offer in free_for(match)]


@route("POST tournaments/<tournament>/duties/", ShareBody, [DutyReply])
def share_out_duties(
    actor: Actor, tournament: Tournament, **people: list[Person]
) -> list[Duty]:
    """Fills empty posts evenly from these people, and returns the new duties."""
    return share_duties(actor, tournament, **people)
