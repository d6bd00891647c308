from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from uuid import UUID, uuid5

from inspections.models import Figure, Inspection, Item, QueuePlace
from inspections.models.inspections import about
from inspections.rules.catalogue import MEASURES, WEIGHT
from inspections.rules.limits import Reading, checks_for, judge, measures_for
from inspections.rules.verdicts import Act, Verdict
from inspections.services.station.items import (
    check_in_use,
    credited,
    inspecting,
    update_board,
)
from inspections.services.station.queue import leave_queue_if_done
from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.rules.measures import BadMeasure
from league.rules.phrases import Phrase, say
from league.services.changes import Change
from league.services.notices.notices import Message, notify, notify_all, retract
from tournaments.models import Entry


@dataclass(frozen=True)
class Observation:
    """What an official saw. With no `supersedes`, it follows all that is on record."""

    readings: Mapping[str, str]
    attested: bool = False
    faults: Collection[str] = ()
    note: str = ""
    supersedes: Collection[UUID | str] | None = None
    undoes: UUID | str | None = None
    scale: str = ""


def read(item: Item, rule: str, text: str, field: str) -> Reading:
    known = measures_for(item.sort)
    if rule not in known:
        names = ", ".join(known) or "none"
        raise Invalid(f"{item} has no reading called “{rule}”. It has: {names}.", field)
    try:
        value = MEASURES[rule].unit.parse(text)
    except BadMeasure as error:
        raise Invalid(str(error), field) from None
    return judge(rule, value, item.sort, item.tournament.rules)


def draft(item: Item, client_id: UUID, seen: Observation) -> Inspection:
    """Judges what was seen, without saving it."""
    checks = checks_for(item.sort, item.tournament.rules)
    if unknown := [rule for rule in seen.faults if rule not in checks]:
        raise Invalid(
            f"{item} has no check called “{unknown[0]}”. It has: {', '.join(checks)}.",
            "faults",
        )
    has_findings = seen.readings or seen.attested or seen.faults
    if has_findings and seen.undoes:
        raise Invalid("An undo carries nothing else.", "readings")
    if not has_findings and not seen.undoes:
        raise Invalid(
            "There is nothing to record. "
            "Give a reading or a fault, or attest that all is in order.",
            "readings",
        )
    supersedes = seen.supersedes
    if supersedes is None:
        supersedes = list(item.inspections.values_list("client_id", flat=True))
    return Inspection(
        client_id=client_id,
        edition=item.tournament.edition_in_force,
        readings=[
            asdict(read(item, rule, text, "readings"))
            for rule, text in sorted(seen.readings.items())
        ],
        scale=seen.scale if WEIGHT in seen.readings else "",
        attested=seen.attested,
        faults=sorted(set(seen.faults)),
        note=seen.note,
        supersedes=[str(id) for id in supersedes if str(id) != str(client_id)],
        undoes=UUID(str(seen.undoes)) if seen.undoes else None,
        **about(item),
    )


def inspect_figure(
    actor: Actor,
    item: Item,
    client_id: UUID,
    readings: Mapping[str, str],
    attested: bool = False,
    inspector: Person | None = None,
    faults: Collection[str] = (),
    note: str = "",
    supersedes: Collection[UUID | str] | None = None,
    undoes: UUID | str | None = None,
    scale: str = "",
) -> Inspection:
    """Inspects a figure or equipment. `inspector` did the work, if it is on paper."""
    seen = Observation(readings, attested, faults, note, supersedes, undoes, scale)
    with inspecting(actor, item) as (change, item):
        return save_inspection(change, item, client_id, seen, inspector)


def save_inspection(
    change: Change,
    item: Item,
    client_id: UUID,
    seen: Observation,
    inspector: Person | None = None,
) -> Inspection:
    """The caller holds the lock and has authorized."""
    inspection = draft(item, client_id, seen)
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
    change.audit(item, audit_phrase(item, inspection))
    after = item.verdict
    if inspection.undoes:
        before = _take_back_notices(item, inspection.undoes, before)
    notify_all(failure_messages(item, inspection, before, after))
    if isinstance(item, Figure) and seen.attested:
        QueuePlace.objects.filter(entry=item.entry_id).delete()
    elif isinstance(item, Figure) and after.eligible:
        leave_queue_if_done(item.entry)
    update_board(change, item)
    return inspection


def failure_messages(
    item: Item, inspection: Inspection, known: Collection[str], after: Verdict
) -> list[Message]:
    """For the coach, if the item has a problem beyond those already `known`."""
    new = [problem for problem in after.problems if problem not in known]
    if not new:
        return []
    phrase = say("inspection.failed", item=str(item), problems=" ".join(new))
    return [Message(item.parties, "figure_failed", phrase, item, cause=inspection)]


def audit_phrase(item: Item, inspection: Inspection) -> Phrase:
    findings = str(inspection)
    if inspection.typed_by:
        return say(
            "inspection.from_paper",
            item=item,
            findings=findings,
            inspector=inspection.inspector,
        )
    return say("inspection.recorded", item=item, findings=findings)


def _take_back_notices(item: Item, undone: UUID, told: list[str]) -> list[str]:
    """Retracts a mistaken failure. Returns the problems that the coach still knows."""
    mistake = item.inspections.get(client_id=undone)
    failed = any(reading.failed for reading in mistake.findings.readings)
    if not (failed or mistake.faults):
        return told
    later = list(item.inspections.filter(sequence__gt=mistake.sequence))
    if retract([mistake, *later]):
        phrase = say("inspection.taken_back", item=str(item))
        notify(item.parties, "inspection_corrected", phrase, item)
    # The notices of any later failure went too, so those are told again.
    if any(not record.undoes for record in later):
        return []
    return item.verdict.problems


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
    with inspecting(actor, entry) as (change, entry):
        fresh = {
            figure.id: figure for figure in entry.figures.select_related("team_figure")
        }
        inspections = []
        for typed_for, typed in readings.items():
            figure = fresh[typed_for.id]
            found = [*figure.verdict.faults, *(faults or {}).get(figure, ())]
            seen = Observation(typed, attested, found)
            id = uuid5(client_id, figure.id)
            inspections.append(save_inspection(change, figure, id, seen, inspector))
        return inspections


def _content(inspection: Inspection) -> object:
    values = {reading["rule"]: reading["value"] for reading in inspection.readings}
    fields = ("figure_id", "equipment_id", "attested", "faults", "undoes", "note")
    return values, [getattr(inspection, name) for name in fields]
