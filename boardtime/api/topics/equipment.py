from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref
from boardtime.api.topics.figures import ItemReply
from boardtime.api.topics.inspections import InspectionBody, InspectionReply
from inspections.models import Equipment, Inspection
from inspections.rules.catalogue import Gear
from inspections.services.station import equipment as services
from inspections.services.station.inspections import inspect_figure
from league.models import Actor
from league.models.records import choices
from tournaments.models import Board, Entry, Tournament

route = Routes("Equipment")


class EquipmentBody(Body):
    kind = serializers.ChoiceField(choices(Gear))
    name = serializers.CharField(max_length=60)
    entry = Ref(
        Entry, required=False, allow_null=True, help_text="The team that brought it."
    )
    board = Ref(
        Board,
        required=False,
        allow_null=True,
        help_text="Out of service while this fails.",
    )


class EquipmentReply(ItemReply):
    class Meta:
        model = Equipment
        fields = [
            "id",
            "tournament",
            "kind",
            "name",
            "entry",
            "board",
            "status",
            "failures",
            "reason",
        ]


@route("GET tournaments/<tournament>/equipment/", reply=[EquipmentReply])
def list_equipment(actor: Actor, tournament: Tournament) -> QuerySet[Equipment]:
    actor.signed_in()
    return (
        Equipment.objects.visible_to(actor).filter(tournament=tournament).with_history()
    )


@route("POST tournaments/<tournament>/equipment/", EquipmentBody, EquipmentReply)
def add_equipment(actor: Actor, tournament: Tournament, **fields: Any) -> Equipment:
    return services.add_equipment(actor, tournament, **fields)


@route("GET equipment/<equipment>/", reply=EquipmentReply)
def get_equipment(actor: Actor, equipment: Equipment) -> Equipment:
    return equipment


@route("POST equipment/<equipment>/withdraw/", reply=EquipmentReply, status=200)
def withdraw_equipment(actor: Actor, equipment: Equipment) -> Equipment:
    """A board stays out of service until it is restored or replaced. Any other part stops counting."""
    return services.withdraw_equipment(actor, equipment)


@route("POST equipment/<equipment>/restore/", reply=EquipmentReply, status=200)
def restore_equipment(actor: Actor, equipment: Equipment) -> Equipment:
    """Puts it back in use. Whatever it had failed, it still fails."""
    return services.restore_equipment(actor, equipment)


@route("GET equipment/<equipment>/inspections/", reply=[InspectionReply])
def list_equipment_inspections(
    actor: Actor, equipment: Equipment
) -> QuerySet[Inspection]:
    return equipment.inspections.all()


@route("POST equipment/<equipment>/inspections/", InspectionBody, InspectionReply)
def inspect_equipment(
    actor: Actor, equipment: Equipment, id: UUID, **found: Any
) -> Inspection:
    return inspect_figure(actor, equipment, id, **found)
