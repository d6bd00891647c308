from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.previews import CorrectionBody, with_preview
from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, ModelBody, Ref, Reply, prose
from league.errors import Conflict
from league.models import Actor
from tournaments.models import Entry, Participant, Stage, Tournament
from tournaments.queries.results.standings import Standing, standings_of
from tournaments.services.draws import draws, stages, swiss
from tournaments.services.draws.stages import TABLE_SETTINGS
from tournaments.services.entries import late_entries

route = Routes("Stages")

SETTINGS = list(
    dict.fromkeys(
        name
        for names in (draws.FEED_SETTINGS, *draws.SETTINGS.values())
        for name in names
    )
)


class StageBody(ModelBody):
    publish = serializers.BooleanField(default=False)
    shuffle = serializers.BooleanField(
        default=False, help_text="Seed the teams by a random draw."
    )
    checked_in_only = serializers.BooleanField(default=False)
    from_stage = Ref(Stage, required=False, allow_null=True)

    class Meta:
        model = Stage
        fields = ["format", "name", "publish", "shuffle", "checked_in_only", *SETTINGS]
        extra_kwargs = {"name": {"required": False}}


class StageChanges(CorrectionBody, ModelBody):
    class Meta:
        model = Stage
        fields = ["name", "rounds", *TABLE_SETTINGS, "later_games"]
        extra_kwargs = {"name": {"required": False}}


class StageReply(Reply):
    class Meta:
        model = Stage
        fields = ["id", "tournament", "name", "format", "published", "ended", *SETTINGS]


class ParticipantReply(Reply):
    class Meta:
        model = Participant
        fields = ["id", "seed", "entry", "source", "group", "conference", "withdrawn"]


class RoundBody(Body):
    publish = serializers.BooleanField(default=False)
    allow_rematch = serializers.BooleanField(
        default=False, help_text="Used only if nothing else will do."
    )


class EndBody(CorrectionBody):
    ended = serializers.BooleanField(default=True, help_text="False reopens the stage.")


class LotsBody(CorrectionBody):
    entries = serializers.ListField(
        child=Ref(Entry), max_length=512, help_text="Best first."
    )
    reason = prose()


class LateEntryBody(CorrectionBody):
    entry = Ref(Entry)
    group = serializers.CharField(
        required=False, help_text="By default its division, or the smallest pool."
    )


class StandingReply(Body):
    entry = serializers.CharField(source="row.entry")
    name = serializers.CharField(source="entry.name")
    group = serializers.CharField(source="row.group", allow_null=True)
    conference = serializers.CharField(source="row.conference", allow_null=True)
    rank = serializers.IntegerField(source="row.rank")
    overall_rank = serializers.IntegerField(source="row.overall_rank")
    wins = serializers.IntegerField(source="row.wins")
    losses = serializers.IntegerField(source="row.losses")
    ties = serializers.IntegerField(source="row.ties")
    points_for = serializers.IntegerField(source="row.points_for")
    points_against = serializers.IntegerField(source="row.points_against")
    table_points = serializers.IntegerField(source="row.table_points", allow_null=True)
    decided_by = serializers.CharField(source="row.decided_by", allow_null=True)
    explanation = serializers.CharField(source="row.explanation")
    playoff_seed = serializers.IntegerField(source="row.playoff_seed", allow_null=True)
    withdrawn = serializers.BooleanField(source="row.withdrawn")


@route("GET tournaments/<tournament>/stages/", reply=[StageReply])
def list_stages(actor: Actor, tournament: Tournament) -> QuerySet[Stage]:
    return tournament.stages.visible_to(actor)


@route("POST tournaments/<tournament>/stages/", StageBody, StageReply)
def draw_stage(actor: Actor, tournament: Tournament, **options: Any) -> Stage:
    """A setting that does not apply to the format is refused."""
    return draws.draw_stage(actor, tournament, **options)


@route("GET stages/<stage>/", reply=StageReply)
def get_stage(actor: Actor, stage: Stage) -> Stage:
    return stage


@with_preview(route, "PATCH stages/<stage>/", StageChanges, StageReply)
def change_stage(actor: Actor, stage: Stage, **changes: Any) -> Stage:
    return stages.update_stage(actor, stage, **changes)


@route("POST stages/<stage>/publish/", reply=StageReply, status=200)
def publish_stage(actor: Actor, stage: Stage) -> Stage:
    return stages.publish_stage(actor, stage)


@route("DELETE stages/<stage>/")
def discard_stage(actor: Actor, stage: Stage) -> None:
    """Only while none of its games has play or a result that stands. Reset those first."""
    stages.discard_stage(actor, stage)


@with_preview(route, "POST stages/<stage>/end/", EndBody, StageReply)
def end_stage(actor: Actor, stage: Stage, **options: Any) -> Stage:
    """For open play, or Swiss before its last round. The table becomes final and fills any later stage."""
    return stages.end_stage(actor, stage, **options)


@route("POST stages/<stage>/rounds/", RoundBody, StageReply)
def pair_swiss_round(actor: Actor, stage: Stage, **options: bool) -> Stage:
    return swiss.pair_next_round(actor, stage, **options)


@route("DELETE stages/<stage>/rounds/latest/")
def discard_swiss_round(actor: Actor, stage: Stage) -> None:
    swiss.discard_round(actor, stage)


@route("GET stages/<stage>/participants/", reply=[ParticipantReply])
def list_participants(actor: Actor, stage: Stage) -> QuerySet[Participant]:
    """The stage's field in seed order. A place that an earlier table has yet to fill has no entry."""
    return stage.participants.all()


@with_preview(route, "POST stages/<stage>/participants/", LateEntryBody, StageReply)
def enter_late(actor: Actor, stage: Stage, **fields: Any) -> Stage:
    return late_entries.enter_late(actor, stage, **fields)


@route("GET stages/<stage>/standings/", reply=[StandingReply])
def list_standings(actor: Actor, stage: Stage) -> list[Standing]:
    if not stage.has_table:
        raise Conflict(
            f"{stage} is a knockout, so it has no table. Each entry has its placing."
        )
    return standings_of(stage)


@with_preview(route, "POST stages/<stage>/lots/", LotsBody, StageReply)
def replace_lots(actor: Actor, stage: Stage, **fields: Any) -> Stage:
    """Orders these entries wherever every tie-break leaves them level."""
    return stages.replace_lots(actor, stage, **fields)
