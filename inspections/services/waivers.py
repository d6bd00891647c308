from django.db import transaction
from django.utils import timezone

from inspections.models import Figure, Waiver
from inspections.rules.limits import MEASURES, limit
from inspections.rules.rosters import Kind
from inspections.services.inspections import read_value
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.services.access import authorize, deciders
from league.services.notices import notify
from tournaments.services.locks import lock_tournament


@transaction.atomic
def request_waiver(actor: Actor, figure: Figure, rule: str, value: str, reason: str) -> Waiver:
    entry, tournament = figure.entry, figure.entry.tournament
    lock_tournament(tournament, figure, entry)
    authority = authorize(actor, Action.REQUEST_WAIVER, tournament, entry.parties)
    most = read_value(rule, value, "value" if rule in MEASURES else "rule")
    allowed = limit(rule, Kind(figure.team_figure.kind), tournament.rules)
    if most <= allowed:
        raise Invalid(f"No waiver is needed up to the limit of {MEASURES[rule].unit.show(allowed)}.", "value")
    if figure.withdrawn:
        raise Conflict(f"{figure} has been taken off the roster.")
    if pending := figure.waivers.filter(rule=rule, status=Waiver.Status.PENDING).first():
        raise Conflict(f"A request for {pending.terms} is already waiting for a decision.")
    waiver = Waiver(figure=figure, requested_by=authority.person).save_checked(
        rule=rule, value=most, reason=reason
    )
    authority.audit(waiver, f"Asked for a waiver: {waiver}. Reason: {reason}")
    chairs = deciders(tournament, Action.DECIDE_WAIVER, entry.parties)
    notify(chairs, "waiver_requested", f"A waiver needs your decision: {waiver}.", waiver)
    return waiver


@transaction.atomic
def decide_waiver(actor: Actor, waiver: Waiver, grant: bool, reason: str) -> Waiver:
    entry = waiver.figure.entry
    lock_tournament(entry.tournament, waiver, entry)
    authority = authorize(actor, Action.DECIDE_WAIVER, entry.tournament, entry.parties)
    if waiver.status != Waiver.Status.PENDING:
        raise Conflict(f"{waiver.decided_by} has already {waiver.status} this waiver.")
    status = Waiver.Status.GRANTED if grant else Waiver.Status.REFUSED
    waiver.save_checked(
        status=status, decision_reason=reason, decided_by=authority.person, decided_at=timezone.now()
    )
    authority.audit(waiver, f"{status.label} a waiver: {waiver}. Reason: {reason}")
    notify(entry.parties, "waiver_decided", f"Waiver {status}: {waiver}. Reason: {reason}", waiver)
    return waiver
