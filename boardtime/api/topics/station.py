"""The only routes that a paired tablet's PIN opens."""

from typing import Any
from uuid import UUID

from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body
from boardtime.api.topics.figures import NoteBody
from boardtime.api.topics.inspections import InspectionBody, MetalBody
from inspections.models import Figure, Shift
from inspections.queries.station import cards, check_station
from inspections.services.rosters import rosters
from inspections.services.station import queue, rechecks, station, uploads
from inspections.services.waivers import waivers
from league.models import Actor
from tournaments.models import Entry, Tournament

route = Routes("Inspection station", tablets=True)


class QueuedBody(Body):
    tablet = serializers.CharField(
        required=False, help_text="The name of the tablet that it was entered on."
    )


class StationInspectionBody(QueuedBody, InspectionBody):
    figure = serializers.CharField()


class StationMetalBody(QueuedBody, MetalBody):
    pass


class StationReply(Body):
    teams = serializers.ListField(
        help_text="In queue order, each with its figures' cards in tray order."
    )
    minimums = serializers.ListField(
        help_text="The figures that a team needs in order to play."
    )
    kinds = serializers.DictField(
        help_text="Limits, in thousandths, and checks for each kind of figure."
    )
    substances = serializers.ListField(child=serializers.CharField())
    metal_check = serializers.BooleanField(
        help_text="A figure passes only once it has been past the detector."
    )
    small_club = serializers.BooleanField()


class ReceiptReply(Body):
    held = serializers.BooleanField(
        help_text="It is from a revoked tablet, so the director decides."
    )
    figures = serializers.ListField(help_text="The new cards of the figures concerned.")


@route("GET tournaments/<tournament>/station/", reply=StationReply)
def load_station(
    actor: Actor, shift: Shift | None, tournament: Tournament
) -> dict[str, Any]:
    """All that a station needs in order to work offline."""
    return station.station(actor, shift, tournament)


@route("POST entries/<entry>/station/call/")
def call_team(actor: Actor, shift: Shift | None, entry: Entry) -> None:
    """Calls a team in the queue to the scale."""
    check_station(actor, shift, entry.tournament)
    queue.call_team(actor, entry)


@route("POST entries/<entry>/station/roster/")
def fill_roster_at_station(actor: Actor, shift: Shift | None, entry: Entry) -> None:
    check_station(actor, shift, entry.tournament)
    rosters.fill_roster(actor, entry)


@route("POST figures/<figure>/station/disqualify/", NoteBody)
def disqualify_at_station(
    actor: Actor, shift: Shift | None, figure: Figure, note: str
) -> None:
    check_station(actor, shift, figure.tournament)
    rechecks.disqualify_figure(actor, figure, note)


@route("POST figures/<figure>/station/waivers/", NoteBody)
def request_waivers_at_station(
    actor: Actor, shift: Shift | None, figure: Figure, note: str
) -> None:
    """Asks, for the coach, that each of the figure's failures be waived for this tournament."""
    check_station(actor, shift, figure.tournament)
    waivers.request_for_failures(actor, figure, note)


@route("POST entries/<entry>/station/inspections/", StationInspectionBody, ReceiptReply)
def upload_inspection(
    actor: Actor, shift: Shift | None, entry: Entry, id: UUID, **seen: Any
) -> dict[str, Any]:
    return _receipt(actor, shift, entry, id, seen)


@route("POST entries/<entry>/station/metal/", StationMetalBody, ReceiptReply)
def upload_metal_check(
    actor: Actor, shift: Shift | None, entry: Entry, id: UUID, **seen: Any
) -> dict[str, Any]:
    return _receipt(actor, shift, entry, id, seen)


def _receipt(
    actor: Actor, shift: Shift | None, entry: Entry, id: UUID, seen: dict[str, Any]
) -> dict[str, Any]:
    tablet = seen.pop("tablet", "")
    figures = uploads.receive(actor, shift, entry, id, seen, tablet)
    return {"held": figures is None, "figures": cards(figures or [])}
