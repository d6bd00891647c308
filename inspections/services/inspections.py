from collections.abc import Mapping
from dataclasses import asdict
from uuid import UUID

from django.db import transaction

from inspections.models import Figure, Inspection
from inspections.rules.limits import MEASURES, judge
from inspections.rules.rosters import Kind
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.measures import BadMeasure
from league.services.access import authorize
from league.services.notices import notify
from tournaments.services.locks import lock_tournament


def read_value(rule: str, text: str, field: str) -> int:
    if rule not in MEASURES:
        raise Invalid(f"There is no reading called “{rule}”. Use one of: {', '.join(MEASURES)}.", field)
    try:
        return MEASURES[rule].unit.parse(text)
    except BadMeasure as error:
        raise Invalid(str(error), field) from None


@transaction.atomic
def inspect_figure(
    actor: Actor, figure: Figure, client_id: UUID, readings: Mapping[str, str], attested: bool = False
) -> Inspection:
    entry, tournament = figure.entry, figure.entry.tournament
    lock_tournament(tournament, figure, entry)
    authority = authorize(actor, Action.INSPECT, tournament, entry.parties)
    values = {rule: read_value(rule, text, "readings") for rule, text in readings.items()}
    if not values and not attested:
        raise Invalid("There is nothing to record. Give a reading, or attest the figure.", "readings")
    if sent := Inspection.objects.filter(client_id=client_id).first():
        before = (
            sent.figure_id,
            {reading.rule: reading.value for reading in sent.findings.readings},
            sent.attested,
        )
        if before != (figure.id, values, attested):
            raise Conflict("An inspection with this id was already recorded with other readings.", "id")
        return sent
    if figure.withdrawn:
        raise Conflict(f"{figure} has been taken off the roster.")
    judged = judge(values, Kind(figure.team_figure.kind), tournament.rules)
    inspection = Inspection.objects.create(
        client_id=client_id,
        figure=figure,
        edition=tournament.edition,
        inspector=authority.person,
        readings=[asdict(reading) for reading in judged],
        attested=attested,
    )
    authority.audit(figure, f"Inspected {figure} of {entry}: {inspection}.")
    if any(reading.failed for reading in judged) and (failures := figure.verdict.failures):
        notify(entry.parties, "figure_failed", f"{figure} failed inspection. {failures[0]}.", figure)
    return inspection
