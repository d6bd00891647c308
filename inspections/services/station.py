"""All that a station needs in order to go on without the network."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import prefetch_related_objects
from django.utils import timezone

from inspections.models import Figure, Inspection, MetalCheck, Shift, Substance, Tablet
from inspections.models.figures import HISTORY
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import allowed, checks_for, judge, measures_for
from inspections.rules.rosters import Kind, missing, noun
from inspections.services.queue import progress
from inspections.services.summaries import remembered
from inspections.services.tablets import REVOKED
from league.errors import Forbidden
from league.models import Actor
from league.rules.access import Action
from league.rules.rulebook import Rulebook
from league.services.access import authorize, rights_in
from tournaments.models import Entry, Tournament


def check_station(actor: Actor, shift: Shift | None, tournament: Tournament) -> None:
    if shift and shift.tablet.revoked:
        raise Forbidden(REVOKED)
    authorize(actor, Action.INSPECT, tournament)


def station(actor: Actor, shift: Shift | None, tournament: Tournament) -> dict[str, Any]:
    check_station(actor, shift, tournament)
    if shift:
        Tablet.objects.filter(id=shift.tablet_id).update(heard_at=timezone.now())
    rights, rows = rights_in(actor, tournament), progress(tournament)
    trays = remembered([row.entry for row in rows], _trays)
    metal = defaultdict(list)
    for check in MetalCheck.objects.filter(entry__tournament=tournament).prefetch_related("figures"):
        named = [figure.id for figure in check.figures.all()]
        metal[check.entry_id].append({"step": check.step, "figures": named, "note": check.note})
    teams = [
        {
            "id": row.entry.id,
            "name": row.entry.name,
            "coach": row.entry.coach_id,
            "place": row.place,
            "called": row.called,
            "cleared": row.cleared,
            "metal": metal[row.entry.id],
            "figures": trays[row.entry.id],
        }
        for row in rows
    ]
    return {
        "teams": teams,
        "small_club": rights.small_club,
        "minimums": [
            {"kind": sort.kind, "uniform": sort.uniform, "least": least, "noun": noun(sort)}
            for sort, least in missing([], tournament.rules).items()
        ],
        "kinds": {kind.value: _rules_for(kind, tournament.rules) for kind in Kind},
        "substances": [
            f"{substance} ({substance.conditions})" if substance.conditions else substance.name
            for substance in Substance.objects.approved_for(tournament)
        ],
    }


def _trays(entries: Collection[Entry]) -> dict[str, list[dict[str, Any]]]:
    trays: dict[str, list[dict[str, Any]]] = {entry.id: [] for entry in entries}
    for card in cards(list(Figure.objects.filter(entry__in=entries, withdrawn=False).with_history())):
        trays[card["entry"]].append(card)
    return trays


def cards(figures: list[Figure]) -> list[dict[str, Any]]:
    prefetch_related_objects(figures, *HISTORY)
    notes = earlier_notes(figures)
    return [_card(figure, notes[figure.team_figure_id]) for figure in figures]


def earlier_notes(figures: Collection[Figure]) -> dict[str, list[str]]:
    """What officials wrote or failed at other events, and which failed figures these may stand in for.

    The key is the id of the team's figure.
    """
    entries, own = {figure.entry_id for figure in figures}, {figure.team_figure_id for figure in figures}
    teams = {figure.team_figure.team_id for figure in figures}
    elsewhere = list(
        Entry.objects.filter(team__in=teams).exclude(id__in=entries).values_list("id", flat=True)
    )
    earlier = Inspection.objects.filter(figure__entry__in=elsewhere, figure__team_figure__in=own)
    records = list(earlier.select_related("figure__entry__tournament")) if elsewhere else []
    notes, undone = defaultdict(list), {record.undoes for record in records}
    for record in records:
        remarkable = record.note or record.faults or any(r.failed for r in record.findings.readings)
        if record.figure and remarkable and record.client_id not in undone:
            notes[record.figure.team_figure_id].append(f"{record.figure.tournament}: {record}")
    gone = Figure.objects.filter(entry__in=entries, withdrawn=True)
    for old in gone.with_history():
        if problems := " ".join(old.standing.problems):
            since = max(record.created_at for record in old.inspections.all())
            for new in figures:
                if (new.entry_id, new.sort) == (old.entry_id, old.sort) and new.created_at > since:
                    notes[new.team_figure_id].append(f"May replace {old}, now off the roster. {problems}")
    return notes


def _card(figure: Figure, notes: list[str]) -> dict[str, Any]:
    verdict = figure.verdict
    waivers = [
        f"Waiver {waiver.state_for(figure)}: {waiver.terms}, {waiver.period}. {waiver.conditions}".strip()
        for waiver in figure.team_figure.waivers.all()
    ]
    return {
        "id": figure.id,
        "entry": figure.entry_id,
        "name": str(figure),
        "number": figure.team_figure.number,
        "kind": figure.team_figure.kind,
        "uniform": figure.team_figure.uniform,
        "status": verdict.status,
        "barred": verdict.barred,
        "weighed": verdict.measured,
        "weight": verdict.weight,
        "failing": [failure.rule for failure in verdict.failures],
        "found": {failure.rule: failure.value for failure in verdict.failures},
        "faults": verdict.faults,
        "problems": verdict.problems,
        "waived": [{"rule": a.rule, "value": a.value} for a in figure.allowances if a.granted],
        "notes": waivers + notes,
        "history": [str(record.client_id) for record in figure.inspections.all()],
    }


def _rules_for(kind: Kind, rules: Rulebook) -> dict[str, Any]:
    measures = {}
    for rule in measures_for(kind):
        measure, bounds = MEASURES[rule], judge(rule, 0, kind, rules)
        measures[rule] = {
            "label": measure.label,
            "unit": measure.unit.symbol,
            "limit": bounds.limit,
            "least": bounds.least,
            "allowed": allowed(rule, kind, rules),
        }
    return {"measures": measures, "checks": checks_for(kind, rules)}
