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
from inspections.rules.verdicts import Act, Findings
from inspections.services.queue import progress
from inspections.services.summaries import remembered
from inspections.services.tablets import REVOKED
from league.errors import Forbidden
from league.models import Actor
from league.rules.access import Action
from league.rules.rulebook import Rulebook
from league.services.access import authorize, rights_in
from league.times import when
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
    metal, covers = defaultdict(list), defaultdict(list)
    checks = MetalCheck.objects.filter(entry__tournament=tournament)
    for check_id, figure_id in checks.exclude(covers=None).values_list("id", "covers"):
        covers[check_id].append(figure_id)
    for check in checks.prefetch_related("figures"):
        named = [figure.id for figure in check.figures.all()]
        metal[check.entry_id].append(
            {"step": check.step, "figures": named, "covers": covers[check.id], "note": check.note}
        )
    teams = [
        {
            "id": row.entry.id,
            "name": row.entry.name,
            "coach": row.entry.coach_id,
            "place": row.place,
            "called": row.called,
            "kickoff": when(row.kickoff, tournament.zone) if row.kickoff else "",
            "cleared": row.cleared,
            "metal": metal[row.entry.id],
            "figures": trays[row.entry.id],
        }
        for row in rows
    ]
    return {
        "teams": teams,
        "metal_check": tournament.metal_check,
        "small_club": rights.small_club,
        "minimums": [
            {"kind": sort.kind, "uniform": sort.uniform, "least": least, "noun": noun(sort)}
            for sort, least in missing([], tournament.rules).items()
        ],
        "kinds": {kind.value: _rules_for(kind, tournament.rules) for kind in Kind},
        "substances": [each.with_conditions for each in Substance.objects.approved_for(tournament)],
    }


def _trays(entries: Collection[Entry]) -> dict[str, list[dict[str, Any]]]:
    trays: dict[str, list[dict[str, Any]]] = {entry.id: [] for entry in entries}
    by_id = {entry.id: entry for entry in entries}
    figures = list(Figure.objects.filter(entry__in=entries, withdrawn=False).with_history())
    for figure in figures:
        figure.entry = by_id[figure.entry_id]
    for card in cards(figures):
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
    gone = Figure.objects.filter(entry__in=entries, withdrawn=True).select_related("entry__tournament")
    for old in gone.with_history():
        if problems := " ".join(old.standing.problems):
            since = max(record.sequence for record in old.inspections.all())
            for new in figures:
                if (new.entry_id, new.sort) == (old.entry_id, old.sort) and new.sequence > since:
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
        "number": figure.number,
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
        "asked": [{"rule": a.rule, "value": a.value} for a in figure.allowances if not a.granted],
        "swept": figure.swept,
        "notes": waivers + notes,
        "history": [str(record.client_id) for record in figure.inspections.all()],
        "records": [record_for_tablet(record.findings) for record in figure.inspections.all()],
    }


def record_for_tablet(findings: Findings) -> dict[str, Any]:
    """What the tablet needs to reach the server's verdict. Empty fields are left out to save room."""
    record = {
        "id": findings.id,
        "readings": [vars(reading) for reading in findings.readings],
        "attested": findings.attested,
        "faults": findings.faults,
        "supersedes": findings.supersedes,
        "undoes": findings.undoes,
    }
    if findings.act is not Act.INSPECTED:
        record |= {"act": findings.act, "note": findings.note}
    return {name: value for name, value in record.items() if value}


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
