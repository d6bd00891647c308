"""The tables of rosters, readings and waivers."""

from collections.abc import Sequence
from decimal import Decimal

from django.db.models import Q

from boardtime.exports.table_requests import Rows, TableRequest
from inspections.models import Figure, Inspection, Waiver
from inspections.rules.catalogue import CHECKS, MEASURES
from league.rules.measures import GRAMS


def roster_rows(request: TableRequest) -> Rows:
    figures = Figure.objects.filter(
        entry__tournament=request.tournament, withdrawn=False
    ).with_history()
    yield (
        "Team",
        "Number",
        "Uniform",
        "Kind",
        "Position",
        "Weight (g)",
        "Inspected weight (g)",
        "Status",
        "Name",
    )
    figures = figures.select_related("entry__tournament")
    for figure in figures.order_by("entry__name", "position"):
        lasting = figure.team_figure
        verdict = figure.verdict
        yield (
            figure.entry.name,
            figure.number,
            lasting.uniform,
            lasting.get_kind_display(),
            lasting.get_plays_display(),
            _grams(lasting.stated_mg),
            _grams(verdict.weight),
            verdict.label,
            lasting.name,
        )


def _grams(milligrams: int | None) -> Decimal | None:
    if milligrams is None:
        return None
    return Decimal(GRAMS.decimal(milligrams))


def reading_rows(request: TableRequest) -> Rows:
    tournament = request.tournament
    here = Q(figure__entry__tournament=tournament) | Q(equipment__tournament=tournament)
    items = ("figure__entry", "figure__team_figure", "equipment__entry", "inspector")
    records = list(Inspection.objects.filter(here).select_related(*items))
    undone = {record.undoes for record in records}
    when = f"When ({request.tournament.zone})"
    yield (
        when,
        "Team",
        "Item",
        "Inspector",
        "Rule",
        "Value",
        "Limit",
        "Unit",
        "In order",
        "Taken back",
        "Note",
        "Scale",
    )
    for record in records:
        item = record.figure or record.equipment
        assert item
        for finding in _findings(record):
            yield (
                request.local(record.created_at),
                str(item.entry or ""),
                str(item),
                str(record.inspector),
                *finding,
                record.client_id in undone,
                record.note,
                record.scale,
            )


def _findings(record: Inspection) -> list[Sequence[object]]:
    """Each is a rule, a value, its limit and unit, and whether it is in order."""
    found: list[Sequence[object]] = []
    for reading in record.findings.readings:
        measure = MEASURES[reading.rule]
        value = Decimal(reading.decimal)
        limit = reading.limit and Decimal(measure.unit.decimal(reading.limit))
        in_order = not reading.failed
        found.append((measure.label, value, limit, measure.unit.symbol, in_order))
    for rule in record.faults:
        found.append((CHECKS[rule].label, None, None, "", False))
    if record.attested:
        found.append(("Visual and gauge checks", None, None, "", True))
    if not found:
        act = "Undo" if record.undoes else record.get_act_display()
        found.append((act, None, None, "", None))
    return found


def waiver_rows(request: TableRequest) -> Rows:
    waivers = (
        Waiver.objects.filter(tournament=request.tournament)
        .with_items()
        .select_related("decided_by")
    )
    when = f"Asked ({request.tournament.zone})"
    yield (
        when,
        "Item",
        "Terms",
        "Period",
        "Reason",
        "Status",
        "Decided by",
        "Decision",
        "Conditions",
    )
    for waiver in waivers:
        yield (
            request.local(waiver.created_at),
            waiver.item.title,
            waiver.terms,
            waiver.period,
            waiver.reason,
            waiver.state,
            str(waiver.decided_by or ""),
            waiver.revocation_reason or waiver.decision_reason,
            waiver.conditions,
        )
