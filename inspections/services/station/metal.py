from collections.abc import Collection, Sequence
from uuid import UUID

from inspections.models import Figure, Inspection, MetalCheck
from inspections.rules.verdicts import Act
from inspections.services.station.items import credited
from inspections.services.station.queue import leave_queue_if_done
from inspections.services.station.rechecks import put_on_record
from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.phrases import joined, say
from league.services.changes import Change, changing
from league.services.notices.notices import notify
from tournaments.models import Entry


def figures_of(
    entry: Entry, ids: Collection[str], field: str = "figures"
) -> list[Figure]:
    figures = list(entry.figures.filter(id__in=ids).select_related("team_figure"))
    if len(figures) != len(set(ids)):
        raise Invalid(f"Name only figures on the roster of {entry}.", field)
    return figures


def record_metal(
    actor: Actor,
    entry: Entry,
    client_id: UUID,
    step: str,
    figures: Collection[str],
    note: str = "",
    inspector: Person | None = None,
    covers: Collection[str] | None = None,
    knew_of: Collection[UUID | str] | None = None,
) -> MetalCheck:
    """`figures` hold metal, out of those that it `covers`: by default, all.

    A check that is sent late lists the inspection records that it `knew_of`, so that
    it does not count for a figure that was changed or called back meanwhile.
    """
    with changing(actor, Action.INSPECT, entry) as (change, entry):
        named = set(figures_of(entry, figures))
        if sent := MetalCheck.objects.filter(client_id=client_id).first():
            recorded = (sent.entry_id, sent.step, set(sent.figures.all()), sent.note)
            if recorded != (entry.id, step, named, note):
                raise Conflict(
                    "A metal check with this id was already recorded with other "
                    "findings.",
                    "id",
                )
            return sent
        declarations = list(entry.metal_checks.filter(step=MetalCheck.Step.DECLARED))
        if step == MetalCheck.Step.DETECTED and not declarations:
            raise Conflict(
                "Record what the coach declares before using the detector.", "step"
            )
        if step == MetalCheck.Step.DECLARED and named and not note:
            raise Invalid(
                "Say what the metal is and where, such as “lead tape under the base”.",
                "note",
            )
        if covers is None:
            covered = named.union(entry.figures.filter(withdrawn=False))
        else:
            covered = named.union(figures_of(entry, covers, "covers"))
        inspector = credited(change, entry, inspector)
        check = MetalCheck(client_id=client_id, entry=entry, inspector=inspector)
        check.save_checked(step=step, note=note)
        check.figures.set(named)
        check.covers.set(covered)
        change.audit(entry, say("metal.checked", team=entry, findings=str(check)))
        if step == MetalCheck.Step.DETECTED:
            _mark_swept(check, knew_of)
            _compare(change, entry, _declared(declarations) & covered, named)
            leave_queue_if_done(entry)
        return check


def _mark_swept(check: MetalCheck, knew_of: Collection[UUID | str] | None) -> None:
    figures = check.covers.all()
    if knew_of is not None:
        recalls = Inspection.objects.filter(figure__entry=check.entry, act=Act.RECALLED)
        figures = figures.exclude(
            id__in=recalls.exclude(client_id__in=knew_of).values("figure")
        )
    figures.update(swept=True)


def _declared(declarations: Sequence[MetalCheck]) -> set[Figure]:
    """For each figure, the coach's latest word about it stands."""
    declared: set[Figure] = set()
    for declaration in declarations:
        declared -= set(declaration.covers.all())
        declared |= set(declaration.figures.all())
    return declared


def _compare(
    change: Change, entry: Entry, declared: set[Figure], found: set[Figure]
) -> None:
    if declared == found:
        return
    undeclared, not_found = found - declared, declared - found
    note = "Undeclared metal. The director decides."
    for figure in undeclared:
        if not figure.verdict.barred:
            put_on_record(change, figure, Act.UNDECLARED_METAL, note)
    differences = []
    if undeclared:
        differences.append(
            say("metal.undeclared", figures=sorted(map(str, undeclared)))
        )
    if not_found:
        differences.append(say("metal.not_found", figures=sorted(map(str, not_found))))
    phrase = say("metal.mismatch", team=entry, differences=joined(differences, " "))
    directors = deciders(entry.tournament, Action.REINSTATE, entry.parties)
    notify([*directors, *entry.parties], "metal_mismatch", phrase, entry)
