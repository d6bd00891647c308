from collections.abc import Collection
from uuid import UUID

from django.db import transaction

from inspections.models import Figure, MetalCheck
from inspections.rules.verdicts import Act
from inspections.services.items import credited
from inspections.services.rechecks import put_on_record
from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.rules.access import Action
from league.rules.words import listed
from league.services.access import Authority, authorize, deciders
from league.services.notices import notify
from tournaments.models import Entry
from tournaments.services.locks import lock_tournament


def figures_of(entry: Entry, ids: Collection[str]) -> list[Figure]:
    figures = list(entry.figures.filter(id__in=ids).select_related("team_figure"))
    if len(figures) != len(set(ids)):
        raise Invalid(f"Name only figures on the roster of {entry}.", "figures")
    return figures


@transaction.atomic
def record_metal(
    actor: Actor,
    entry: Entry,
    client_id: UUID,
    step: str,
    figures: Collection[str],
    note: str = "",
    inspector: Person | None = None,
) -> MetalCheck:
    lock_tournament(entry.tournament, entry)
    authority = authorize(actor, Action.INSPECT, entry.tournament, entry.parties)
    named = set(figures_of(entry, figures))
    if sent := MetalCheck.objects.filter(client_id=client_id).first():
        if (sent.entry_id, sent.step, set(sent.figures.all()), sent.note) != (entry.id, step, named, note):
            raise Conflict("A metal check with this id was already recorded with other findings.", "id")
        return sent
    declaration = entry.metal_checks.filter(step=MetalCheck.Step.DECLARED).last()
    if step == MetalCheck.Step.DETECTED and not declaration:
        raise Conflict("Record what the coach declares before using the detector.", "step")
    if step == MetalCheck.Step.DECLARED and named and not note:
        raise Invalid("Say what the metal is and where, such as “lead tape under the base”.", "note")
    check = MetalCheck(client_id=client_id, entry=entry, inspector=credited(authority, entry, inspector))
    check.save_checked(step=step, note=note).figures.set(named)
    authority.audit(entry, f"Metal check of {entry}. {check}")
    if declaration and step == MetalCheck.Step.DETECTED:
        _compare(authority, entry, set(declaration.figures.all()), named)
    return check


def _compare(authority: Authority, entry: Entry, declared: set[Figure], found: set[Figure]) -> None:
    if declared == found:
        return
    text = f"The metal check of {entry} does not match the declaration."
    for label, figures in (("Found but not declared", found - declared), ("Not found", declared - found)):
        if figures:
            text += f" {label}: {listed(sorted(map(str, figures)))}."
    for figure in found - declared:
        if not figure.verdict.barred:
            put_on_record(authority, figure, Act.UNDECLARED_METAL, "Undeclared metal. The director decides.")
    directors = deciders(entry.tournament, Action.REINSTATE, entry.parties)
    notify([*directors, *entry.parties], "metal_mismatch", text, entry)
