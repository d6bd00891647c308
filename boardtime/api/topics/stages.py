from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Reply
from league.models import Actor
from tournaments.models import Stage, Tournament
from tournaments.services import stages

route = Routes("Stages")


class StageBody(Body):
    format = serializers.ChoiceField(Stage.Format.choices)
    name = serializers.CharField(max_length=60, required=False)
    publish = serializers.BooleanField(default=False)


class StageReply(Reply):
    class Meta:
        model = Stage
        fields = ["id", "tournament", "name", "format", "published"]


@route("GET tournaments/<tournament>/stages/", reply=[StageReply])
def list_stages(actor: Actor, tournament: Tournament) -> QuerySet[Stage]:
    return tournament.stages.visible_to(actor)


@route("POST tournaments/<tournament>/stages/", StageBody, StageReply)
def draw_stage(actor: Actor, tournament: Tournament, **options: Any) -> Stage:
    return stages.draw_stage(actor, tournament, **options)


@route("GET stages/<stage>/", reply=StageReply)
def get_stage(actor: Actor, stage: Stage) -> Stage:
    return stage


@route("POST stages/<stage>/publish/", reply=StageReply, status=200)
def publish_stage(actor: Actor, stage: Stage) -> Stage:
    return stages.publish_stage(actor, stage)


@route("DELETE stages/<stage>/")
def discard_stage(actor: Actor, stage: Stage) -> None:
    """Only until one of its games has been played."""
    stages.discard_stage(actor, stage)
