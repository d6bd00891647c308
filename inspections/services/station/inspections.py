from collections.abc import Collection, Mapping
from dataclasses import asdict
from typing import Any
from uuid import UUID, uuid5

from django.db import transaction

from inspections.models import Figure, Inspection, Item, QueuePlace
from inspections.models.inspections import about
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import Reading, checks_for, judge, measures_for
from inspections.rules.verdicts import Act
from inspections.services.station.items import (
    check_in_use,
    credited,
    open_item,
    update_board,
)
from inspections.services.station.queue import leave_queue_if_done
from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.rules.access import Action
from league.rules.measures import BadMeasure
from league.services.changes import Change
from league.services.notices.notices import Message, notify, notify_all, retract
from tournaments.models import Entry


def read(item: Item, rule: str, text: str, field: str) -> Reading:
    if rule not in (known := measures_for(item.sort)):
        raise Invalid(
            f"{item} has no reading called “{rule}”. It has: {', '.join(known) or 'none'}.",
            field,
        )
    try:
        return judge(
            rule, MEASURES[rule].unit.parse(text), item.sort, item.tournament.rules
        )
    except BadMeasure as error:
        raise Invalid(str(error), field) from None


def draft(
    item: Item,
    client_id: UUID,
    readings: Mapping[str, str],
    attested: bool = False,
    faults: Collection[str] = (),
    note: str = "",
    supersedes: Collection[UUID | str] | None = None,
    undoes: UUID | str | None = None,
) -> Inspection:
    """Judges what was seen, without saving it. With no `supersedes`, it follows all that is on record."""
    checks = checks_for(item.sort, item.tournament.rules)
    if unknown := [rule for rule in faults if rule not in checks]:
        raise Invalid(
            f"{item} has no check called “{unknown[0]}”. It has: {', '.join(checks)}.",
            "faults",
        )
    if bool(readings or attested or faults) == bool(undoes):
        nothing = "There is nothing to record. Give a reading or a fault, or attest that all is in order."
        raise Invalid(
            "An undo carries nothing else." if undoes else nothing, "readings"
        )
    if supersedes is None:
        supersedes = list(item.inspections.values_list("client_id", flat=True))
    return Inspection(
        client_id=client_id,
        edition=item.tournament.edition_in_force,
        readings=[
            asdict(read(item, rule, text, "readings"))
            for rule, text in sorted(readings.items())
        ],
        attested=attested,
        faults=sorted(set(faults)),
        note=note,
        supersedes=[str(id) for id in supersedes if str(id) != str(client_id)],
        undoes=UUID(str(undoes)) if undoes else None,
        **about(item),
    )


@transaction.atomic
def inspect_figure(
    actor: Actor,
    item: Item,
    client_id: UUID,
    readings: Mapping[str, str],
    attested: bool = False,
    inspector: Person | None = None,
    **more: Any,
) -> Inspection:
    """Inspects a figure or a piece of equipment. `inspector` did the work, if this is from paper."""
    change = open_item(actor, Action.INSPECT, item)
    return save_inspection(
        change, item, client_id, readings, attested, inspector, **more
    )


def save_inspection(
    change: Change,
    item: Item,
    client_id: UUID,
    readings: Mapping[str, str],
    attested: bool = False,
    inspector: Person | None = None,
    **more: Any,
) -> Inspection:
    """The caller holds the lock and has authorized."""
    inspection = draft(item, client_id, readings, attested, **more)
    if sent := Inspection.objects.filter(client_id=client_id).first():
        if _content(sent) != _content(inspection):
            raise Conflict(
                "An inspection with this id was already recorded with other readings.",
                "id",
            )
        return sent
    check_in_use(item)
    if inspection.undoes and not item.inspections.filter(
        client_id=inspection.undoes, act=Act.INSPECTED
    ):
        raise Conflict(f"{item} has no such inspection to take back.", "undoes")
    inspection.inspector = credited(change, item, inspector)
    if inspection.inspector != change.person:
        inspection.typed_by = change.person
    before = item.verdict.problems
    inspection.save()
    paper = f" From the paper of {inspector}." if inspection.typed_by else ""
    change.audit(item, f"Inspected {item.title}: {inspection}{paper}")
    after = item.verdict
    if inspection.undoes:
        before = _take_back_notices(item, inspection.undoes, before)
    if new := [problem for problem in after.problems if problem not in before]:
        text = f"{item} failed inspection. {' '.join(new)}"
        notify_all(
            [Message(item.parties, "figure_failed", text, item, cause=inspection)]
        )
    if isinstance(item, Figure) and attested:
        QueuePlace.objects.filter(entry=item.entry_id).delete()
    elif isinstance(item, Figure) and after.eligible:
        leave_queue_if_done(item.entry)
    update_board(change, item)
    return inspection


def _take_back_notices(item: Item, undone: UUID, told: list[str]) -> list[str]:
    """Removes what the coach was told of a mistaken failure. Returns the problems that they still know of."""
    mistake = item.inspections.get(client_id=undone)
    if not mistake.faults and not any(
        reading.failed for reading in mistake.findings.readings
    ):
        return told
    later = list(item.inspections.filter(sequence__gt=mistake.sequence))
    if retract([mistake, *later]):
        text = f"The official took back a mistaken entry for {item}. Please ignore the notice about it."
        notify(item.parties, "inspection_corrected", text, item)
    # The notices of any later failure went too, so those are told again.
    if any(not record.undoes for record in later):
        return []
    return item.verdict.problems


@transaction.atomic
def inspect_tray(
    actor: Actor,
    entry: Entry,
    client_id: UUID,
    readings: Mapping[Figure, Mapping[str, str]],
    attested: bool,
    inspector: Person | None = None,
    faults: Mapping[Figure, Collection[str]] | None = None,
) -> list[Inspection]:
    """A whole team in one step. Faults already on record stay there."""
    if not readings:
        raise Invalid("Type at least one reading.")
    if strangers := [figure for figure in readings if figure.entry_id != entry.id]:
        raise Invalid(f"{strangers[0].title} is not on the roster of {entry}.")
    return [
        inspect_figure(
            actor,
            figure,
            uuid5(client_id, figure.id),
            typed,
            attested,
            inspector,
            faults=[*figure.verdict.faults, *(faults or {}).get(figure, ())],
        )
        for figure, typed in readings.items()
    ]


def _content(inspection: Inspection) -> object:
    values = {reading["rule"]: reading["value"] for reading in inspection.readings}
    fields = ("figure_id", "equipment_id", "attested", "faults", "undoes", "note")
    return values, [getattr(inspection, name) for name in fields]
