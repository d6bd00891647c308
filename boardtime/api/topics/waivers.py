from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Reply, prose
from inspections.models import Figure, Waiver
from inspections.rules.limits import MEASURES
from inspections.services import waivers
from league.models import Actor
from tournaments.models import Tournament

route = Routes("Waivers")


class WaiverBody(Body):
    rule = serializers.ChoiceField(list(MEASURES))
    value = serializers.CharField(help_text="The most that is asked for, as a decimal.")
    reason = prose()


class DecisionBody(Body):
    grant = serializers.BooleanField()
    reason = prose()


class WaiverReply(Reply):
    value = serializers.SerializerMethodField("value_as_decimal")

    class Meta:
        model = Waiver
        fields = [
            *("id", "figure", "rule", "value", "reason", "requested_by", "created_at"),
            *("status", "decision_reason", "decided_by", "decided_at"),
        ]

    def value_as_decimal(self, waiver: Waiver) -> str:
        return MEASURES[waiver.rule].unit.decimal(waiver.value)


@route("GET tournaments/<tournament>/waivers/", reply=[WaiverReply])
def list_waivers(actor: Actor, tournament: Tournament) -> QuerySet[Waiver]:
    actor.signed_in()
    return Waiver.objects.visible_to(actor).filter(figure__entry__tournament=tournament)


@route("POST figures/<figure>/waivers/", WaiverBody, WaiverReply)
def request_waiver(actor: Actor, figure: Figure, **fields: str) -> Waiver:
    return waivers.request_waiver(actor, figure, **fields)


@route("GET waivers/<waiver>/", reply=WaiverReply)
def get_waiver(actor: Actor, waiver: Waiver) -> Waiver:
    return waiver


@route("POST waivers/<waiver>/decision/", DecisionBody, WaiverReply, 200)
def decide_waiver(actor: Actor, waiver: Waiver, grant: bool, reason: str) -> Waiver:
    return waivers.decide_waiver(actor, waiver, grant, reason)
