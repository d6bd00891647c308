from typing import Any

from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Reply, prose
from inspections.models import Figure
from inspections.queries.clearance import Clearance, clearances
from inspections.queries.rosters import roster
from inspections.rules.rosters import Kind, Position, Uniform
from inspections.rules.verdicts import Status
from inspections.services.rosters import rosters
from inspections.services.station import rechecks
from league.models import Actor
from league.models.records import choices
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.measures import GRAMS
from tournaments.models import Entry

route = Routes("Figures")


class NumberBody(Body):
    number = serializers.CharField(max_length=3)
    plays = serializers.ChoiceField(choices(Position), required=False, allow_blank=True)
    historic = serializers.BooleanField(
        required=False, help_text="Keeps a number from before the 1970s."
    )


class FigureBody(NumberBody):
    kind = serializers.ChoiceField(choices(Kind), default=Kind.PLAYER.value)
    uniform = serializers.ChoiceField(choices(Uniform), required=False, allow_null=True)


class NoteBody(Body):
    note = prose()


class ClearanceReply(Body):
    cleared = serializers.BooleanField()
    short_of = serializers.ListField(child=serializers.CharField())
    warnings = serializers.ListField(
        child=serializers.CharField(), help_text="About jersey numbers."
    )


class ItemReply(Reply):
    status = serializers.ChoiceField(choices(Status), source="verdict.status")
    failures = serializers.ListField(
        child=serializers.CharField(), source="verdict.failures"
    )
    reason = serializers.CharField(
        source="verdict.reason", help_text="Why it is barred or must come back."
    )


class FigureReply(ItemReply):
    number = serializers.CharField()
    kind = serializers.ChoiceField(choices(Kind), source="team_figure.kind")
    uniform = serializers.ChoiceField(
        choices(Uniform), source="team_figure.piece.uniform", allow_null=True
    )
    plays = serializers.ChoiceField(
        choices(Position), source="team_figure.piece.plays", allow_null=True
    )
    historic = serializers.BooleanField(source="team_figure.historic")
    needs_metal_check = serializers.BooleanField(
        source="needs_detector",
        help_text="The event uses a detector, which has yet to go over it as it is now.",
    )
    stated_weight_g = serializers.SerializerMethodField(
        help_text="What its owner says. It is no inspection."
    )

    class Meta:
        model = Figure
        fields = [
            "id",
            "entry",
            "number",
            "kind",
            "uniform",
            "plays",
            "historic",
            "stated_weight_g",
            "status",
            "failures",
            "reason",
            "needs_metal_check",
        ]

    def get_stated_weight_g(self, figure: Figure) -> str | None:
        weight = figure.team_figure.stated_mg
        return GRAMS.decimal(weight) if weight else None


@route("GET entries/<entry>/figures/", reply=[FigureReply])
def list_figures(actor: Actor, entry: Entry) -> list[Figure]:
    return roster(actor, entry)


@route("POST entries/<entry>/figures/", FigureBody, FigureReply)
def add_figure(actor: Actor, entry: Entry, **fields: Any) -> Figure:
    return rosters.add_figure(actor, entry, **fields)


@route("POST entries/<entry>/figures/minimum/", reply=[FigureReply])
def fill_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """Adds whatever the roster lacks of the minimum, and returns the whole roster."""
    rosters.fill_roster(actor, entry)
    return roster(actor, entry)


@route("GET figures/<figure>/", reply=FigureReply)
def get_figure(actor: Actor, figure: Figure) -> Figure:
    return figure


@route("PATCH figures/<figure>/", NumberBody, FigureReply)
def change_figure(actor: Actor, figure: Figure, **changes: Any) -> Figure:
    return rosters.change_figure(actor, figure, **changes)


@route("POST figures/<figure>/withdraw/", reply=FigureReply, status=200)
def withdraw_figure(actor: Actor, figure: Figure) -> Figure:
    return rosters.withdraw_figure(actor, figure)


@route("POST entries/<entry>/figures/reuse/", reply=[FigureReply])
def reuse_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """Brings the figures of the team's last roster, and returns them."""
    return rosters.reuse_roster(actor, entry)


@route("GET entries/<entry>/clearance/", reply=ClearanceReply)
def get_clearance(actor: Actor, entry: Entry) -> Clearance:
    authorize(actor, Action.SEE_RECORDS, entry.tournament, entry.parties)
    return clearances([entry])[entry.id]


@route("POST figures/<figure>/altered/", NoteBody, FigureReply, 200)
def report_alteration(actor: Actor, figure: Figure, note: str) -> Figure:
    """Cancels the figure's pass."""
    return rechecks.report_alteration(actor, figure, note)


@route("POST figures/<figure>/recall/", NoteBody, FigureReply, 200)
def recall_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    """Calls the figure back for a spot check."""
    return rechecks.recall_figure(actor, figure, note)


@route("POST figures/<figure>/disqualify/", NoteBody, FigureReply, 200)
def disqualify_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    return rechecks.disqualify_figure(actor, figure, note)


@route("POST figures/<figure>/reinstate/", NoteBody, FigureReply, 200)
def reinstate_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    """Lifts a disqualification, or a bar for undeclared metal. The figure then needs a recheck."""
    return rechecks.reinstate_figure(actor, figure, note)
