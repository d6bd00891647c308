"""What a ruling does to a waiver, an inspection or a figure.

The caller holds the lock and has authorized.
"""

from uuid import uuid4

from inspections.models import Figure, Inspection, Item, Waiver
from inspections.models.inspections import about
from inspections.rules.verdicts import Act
from inspections.services.station.items import check_in_use, update_board
from inspections.services.station.rechecks import put_on_record
from league.errors import Conflict
from league.rules.phrases import say
from league.services.changes import Change

BARS = (Act.UNDECLARED_METAL, Act.DISQUALIFIED)


def failing_records(item: Item) -> list[Inspection]:
    """Those that keep it from being used, oldest first."""
    verdict, history = item.verdict, list(item.inspections.all())
    undone = {record.undoes for record in history}
    standing = [record for record in history if record.client_id not in undone]
    if verdict.barred:
        return [record for record in standing if record.act in BARS][-1:]
    failing = {failure.rule for failure in verdict.failures}
    return [record for record in standing if failing & _rules_failed(record)]


def _rules_failed(record: Inspection) -> set[str]:
    failed = {reading.rule for reading in record.findings.readings if reading.failed}
    return failed.union(record.faults)


def check_still_counts(item: Item, appealed: Inspection) -> None:
    if appealed not in failing_records(item):
        raise Conflict(
            f"{item} has been inspected again since the appeal, "
            "so that inspection no longer counts."
        )


def set_inspection_aside(
    change: Change, item: Item, appealed: Inspection, cause: str
) -> None:
    """It passes nothing: the item is inspected again."""
    records = failing_records(item)
    note = f"Set aside by {cause}."
    if appealed.act == Act.INSPECTED:
        for record in records[: records.index(appealed) + 1]:
            undo = Inspection(
                client_id=uuid4(),
                edition=record.edition,
                inspector=change.person,
                **about(item),
            )
            undo.save_checked(undoes=record.client_id, note=note)
    if isinstance(item, Figure):
        put_on_record(
            change, item, Act.REINSTATED if appealed.act in BARS else Act.RECALLED, note
        )
    update_board(change, item)


def restore_inspection(
    change: Change, item: Item, appealed: Inspection, cause: str
) -> None:
    """Puts its findings back on record, in place of any made since."""
    found = {
        name: getattr(appealed, name)
        for name in ("edition", "inspector", "act", "readings", "attested", "faults")
    }
    Inspection(client_id=uuid4(), **found, **about(item)).save_checked(
        supersedes=[str(record.client_id) for record in item.inspections.all()],
        note=f"{appealed.note} Restored by {cause}.".strip(),
    )
    update_board(change, item)


def settle_waiver(change: Change, waiver: Waiver, granted: bool) -> None:
    """The chair's refusal and its reasons stay on the waiver, beside the appeal."""
    waiver.save_checked(
        status=Waiver.Status.GRANTED if granted else Waiver.Status.REFUSED
    )
    status = waiver.get_status_display()
    change.audit(waiver, say("waiver.settled_on_appeal", status=status, waiver=waiver))
    update_board(change, waiver.item)


def check_may_be_barred(figure: Figure) -> None:
    if figure.barred_by:
        raise Conflict(
            f"{figure.barred_by} has already disqualified {figure.title}.", "figure"
        )
    check_in_use(figure)


def bar_figure(change: Change, figure: Figure, cause: str) -> None:
    put_on_record(
        change,
        figure.save_checked(barred_by=cause),
        Act.DISQUALIFIED,
        f"Disqualified by {cause}.",
    )


def lift_bar(change: Change, figure: Figure, cause: str) -> None:
    note = f"Reinstated by {cause}, once rechecked."
    put_on_record(change, figure.save_checked(barred_by=""), Act.REINSTATED, note)
