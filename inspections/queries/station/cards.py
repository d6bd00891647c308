from collections import defaultdict
from collections.abc import Collection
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
    """What officials wrote or failed at other events, and which failed figures these may stand in for.

    The key is the id of the team's figure.
    """
    entries, own = (
        {figure.entry_id for figure in figures},
        {figure.team_figure_id for figure in figures},
    )
    teams = {figure.team_figure.team_id for figure in figures}
    elsewhere = list(
        Entry.objects.filter(team__in=teams)
        .exclude(id__in=entries)
        .values_list("id", flat=True)
    )
    earlier = Inspection.objects.filter(
        figure__entry__in=elsewhere, figure__team_figure__in=own
    )
    records = (
        list(earlier.select_related("figure__entry__tournament")) if elsewhere else []
    )
    notes, undone = defaultdict(list), {record.undoes for record in records}
    for record in records:
        remarkable = (
            record.note
            or record.faults
            or any(r.failed for r in record.findings.readings)
        )
        if record.figure and remarkable and record.client_id not in undone:
            notes[record.figure.team_figure_id].append(
                f"{record.figure.tournament}: {record}"
            )
    gone = Figure.objects.filter(entry__in=entries, withdrawn=True).select_related(
        "entry__tournament"
    )
    for old in gone.with_history():
        if problems := " ".join(old.standing.problems):
            since = max(record.sequence for record in old.inspections.all())
            for new in figures:
                if (new.entry_id, new.sort) == (
                    old.entry_id,
                    old.sort,
                ) and new.sequence > since:
                    notes[new.team_figure_id].append(
                        f"May replace {old}, now off the roster. {problems}"
                    )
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
        "history": [str(record.client_id) for record in figure.inspections.all()],
        "records": [record_for_tablet(findings) for findings in figure.history],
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
