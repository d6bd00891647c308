from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply
from league.models import Actor, Person
from tournaments.models import Duty, Match
from tournaments.services.duties import assign_crew

route = Routes("Score sheets")


class CrewChanges(Body):
    referee = Ref(Person, allow_null=True)
    timekeeper = Ref(Person, allow_null=True)
    replay_official = Ref(Person, allow_null=True)


class DutyReply(Reply):
    name = serializers.CharField(source="person.name")

    class Meta:
        model = Duty
        fields = ["post", "person", "name"]


@route("GET matches/<match>/crew/", reply=[DutyReply])
def list_crew(actor: Actor, match: Match) -> QuerySet[Duty]:
    return match.duties.select_related("person")


@route("PATCH matches/<match>/crew/", CrewChanges, [DutyReply])
def change_crew(actor: Actor, match: Match, **posts: Person | None) -> QuerySet[Duty]:
    """Null empties a post. Someone who lacks the role for a post is given it."""
    assign_crew(actor, match, **posts)
    return match.duties.select_related("person")
