from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import prefetch_related_objects

from inspections.models import Figure, Inspection
from inspections.models.figures import HISTORY
from inspections.rules.verdicts import Act, Findings
from tournaments.models import Entry


def cards(figures: list[Figure]) -> list[dict[str, Any]]:
    prefetch_related_objects(figures, *HISTORY)
    notes = earlier_notes(figures)
    return [_card(figure, notes[figure.team_figure_id]) for figure in figures]


def earlier_notes(figures: Collection[Figure]) -> dict[str, list[str]]:
    """Officials' notes from other events, and failed figures that these may replace.

    The key is the id of the team's figure.
    """
    notes: dict[str, list[str]] = defaultdict(list)
    for id, note in (*_notes_from_elsewhere(figures), *_possible_replacements(figures)):
        notes[id].append(note)
    return notes


def _notes_from_elsewhere(figures: Collection[Figure]) -> Iterator[tuple[str, str]]:
    teams = {figure.team_figure.team_id for figure in figures}
    others = Entry.objects.filter(team__in=teams).exclude(
        id__in={figure.entry_id for figure in figures}
    )
    elsewhere = list(others.values_list("id", flat=True))
    if not elsewhere:
        return
    records = Inspection.objects.filter(
        figure__entry__in=elsewhere,
        figure__team_figure__in={figure.team_figure_id for figure in figures},
    ).select_related("figure__entry__tournament")
    undone = {record.undoes for record in records}
    for record in records:
        failed = any(reading.failed for reading in record.findings.readings)
        remarkable = record.note or record.faults or failed
        if record.figure and remarkable and record.client_id not in undone:
            yield record.figure.team_figure_id, f"{record.figure.tournament}: {record}"


def _possible_replacements(figures: Collection[Figure]) -> Iterator[tuple[str, str]]:
    """Figures that were added after one of their sort failed and left the roster."""
    entries = {figure.entry_id for figure in figures}
    gone = Figure.objects.filter(entry__in=entries, withdrawn=True)
    for old in gone.select_related("entry__tournament").with_history():
        problems = " ".join(old.standing.problems)
        if not problems:
            continue
        since = max(record.sequence for record in old.records)
        note = f"May replace {old}, now off the roster. {problems}"
        for new in figures:
            alike = (new.entry_id, new.sort) == (old.entry_id, old.sort)
            if alike and new.sequence > since:
                yield new.team_figure_id, note


def _card(figure: Figure, notes: list[str]) -> dict[str, Any]:
    verdict = figure.verdict
    waivers = []
    for waiver in figure.waivers_anywhere:
        terms = f"{waiver.terms}, {waiver.period}. {waiver.conditions}"
        waivers.append(f"Waiver {waiver.state_for(figure)}: {terms}".strip())
    return {
        "id": figure.id,
        "entry": figure.entry_id,
        "name": str(figure),
        "number": figure.number,
        "kind": figure.team_figure.kind,
        "uniform": figure.team_figure.uniform,
        "status": verdict.status.value,
        "barred": verdict.barred,
        "weighed": verdict.measured,
        "weight": verdict.weight,
        "failing": [failure.rule for failure in verdict.failures],
        "found": {failure.rule: failure.value for failure in verdict.failures},
        "faults": verdict.faults,
        "problems": verdict.problems,
        "waived": [
            {"rule": a.rule, "value": a.value} for a in figure.allowances if a.granted
        ],
        "asked": [
            {"rule": a.rule, "value": a.value}
            for a in figure.allowances
            if not a.granted
        ],
        "swept": figure.swept,
        "notes": waivers + notes,
        "history": [str(record.client_id) for record in figure.records],
        "records": [record_for_tablet(findings) for findings in figure.history],
    }


def record_for_tablet(findings: Findings) -> dict[str, Any]:
    """What a tablet needs to reach the same verdict, without the empty fields."""
    record = {
        "id": findings.id,
        "readings": [vars(reading) for reading in findings.readings],
        "attested": findings.attested,
        "faults": findings.faults,
        "supersedes": findings.supersedes,
        "undoes": findings.undoes,
    }
    if findings.act is not Act.INSPECTED:
        record |= {"act": findings.act.value, "note": findings.note}
    return {name: value for name, value in record.items() if value}
