"""A team's paper sheet, typed in afterward."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from uuid import UUID, uuid5

from django.db import transaction

from inspections.models import Figure, MetalCheck
from inspections.services.station.inspections import inspect_tray
from inspections.services.station.metal import record_metal
from league.models import Actor, Person
from tournaments.models import Entry


@dataclass(frozen=True)
class Metal:
    """The ids of the figures declared and detected, and where the metal is."""

    declared: Collection[str]
    detected: Collection[str]
    where: str
    # The ids of all the figures on the sheet, if that may not be the whole roster.
    covers: Collection[str] | None = None


@transaction.atomic
def record_sheet(
    actor: Actor,
    entry: Entry,
    client_id: UUID,
    readings: Mapping[Figure, Mapping[str, str]],
    faults: Mapping[Figure, Collection[str]],
    attested: bool,
    inspector: Person | None,
    metal: Metal | None,
) -> None:
    if metal:
        for step, figures, note in (
            (MetalCheck.Step.DECLARED, metal.declared, metal.where),
            (MetalCheck.Step.DETECTED, metal.detected, ""),
        ):
            record_metal(
                actor,
                entry,
                uuid5(client_id, step),
                step,
                figures,
                note,
                inspector,
                metal.covers,
            )
    if readings or not metal:
        inspect_tray(actor, entry, client_id, readings, attested, inspector, faults)
