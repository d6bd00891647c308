from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.previews import CorrectionBody
from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Reply, prose
from boardtime.api.topics.matches import ResultReply, ScoreBody
from games.models import Protest, Ruling
from games.services import protests
from league.models import Actor
from tournaments.models import Match, Tournament

route = Routes("Protests and rulings")


class ProtestBody(Body):
    text = prose()


class RemedyBody(ScoreBody):
    type = serializers.ChoiceField(Ruling.Remedy.choices)


class RulingBody(CorrectionBody):
    reason = prose()
    remedy = RemedyBody()
    supersedes = serializers.CharField(
        required=False, help_text="The id of the ruling in force, to replace it."
    )


class RemedyReply(Body):
    type = serializers.ChoiceField(Ruling.Remedy.choices, source="remedy")


class RulingReply(Reply):
    remedy = RemedyReply(source="*")
    result = ResultReply(allow_null=True)

    class Meta:
        model = Ruling
        fields = [
            "id",
            "protest",
            "number",
            "created_at",
            "ruled_by",
            "reason",
            "remedy",
            "result",
            "supersedes",
        ]


class ProtestReply(Reply):
    rulings = RulingReply(many=True)

    class Meta:
        model = Protest
        fields = ["id", "match", "created_at", "filed_by", "text", "rulings"]


@route("GET tournaments/<tournament>/protests/", reply=[ProtestReply])
def list_protests(actor: Actor, tournament: Tournament) -> QuerySet[Protest]:
    actor.signed_in()
    return (
        Protest.objects.visible_to(actor)
        .filter(match__tournament=tournament)
        .prefetch_related("rulings__result")
    )


@route("POST matches/<match>/protests/", ProtestBody, ProtestReply)
def file_protest(actor: Actor, match: Match, text: str) -> Protest:
    return protests.file_protest(actor, match, text)


@route("GET protests/<protest>/", reply=ProtestReply)
def get_protest(actor: Actor, protest: Protest) -> Protest:
    return protest


@route("POST protests/<protest>/rulings/", RulingBody, RulingReply)
def give_ruling(
    actor: Actor, protest: Protest, reason: str, remedy: dict[str, Any], **options: Any
) -> Ruling:
    """The ruling is final, and its remedy is carried out at once."""
    return protests.rule_on(actor, protest, reason, remedy.pop("type"), **options, **remedy)
