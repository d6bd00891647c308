from collections.abc import Sequence
from datetime import date

from django.utils import timezone

from inspections.models import Figure, Item, Waiver
from inspections.models.inspections import about
from inspections.rules.catalogue import CHECKS
from inspections.rules.limits import (
    AT_FAULT,
    Reading,
    allowed,
    checks_for,
    measures_for,
)
from inspections.services.station.inspections import read
from inspections.services.station.items import check_in_use
from inspections.services.waivers.expiry import LONGEST_SEASON
from inspections.services.waivers.petitions import lodge
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.words import day
from league.services.changes import Change, changing
from tournaments.models import Entry


def request_waiver(
    actor: Actor,
    item: Item,
    rule: str,
    value: str,
    reason: str,
    season_ends: date | None = None,
    photos: Sequence[bytes] = (),
) -> Waiver:
    with changing(actor, Action.REQUEST_WAIVER, item) as (change, item):
        return _request(change, item, rule, value, reason, season_ends, photos)


def request_for_failures(actor: Actor, item: Item, reason: str) -> list[Waiver]:
    """A request for each rule that the item fails, at the value found."""
    with changing(actor, Action.REQUEST_WAIVER, item) as (change, item):
        pending = item.waivers.filter(status=Waiver.Status.PENDING)
        asked = set(pending.values_list("rule", flat=True))
        found = {
            failure.rule: failure.decimal
            for failure in item.verdict.failures
            if failure.rule not in asked
        }
        if not found:
            raise Conflict(
                f"{item} has no failure on record that still needs a request."
            )
        return [
            _request(change, item, rule, value, reason) for rule, value in found.items()
        ]


def _request(
    change: Change,
    item: Item,
    rule: str,
    value: str,
    reason: str,
    season_ends: date | None = None,
    photos: Sequence[bytes] = (),
) -> Waiver:
    asked = _asked(item, rule, value)
    check_in_use(item)
    if item.entry and item.entry.status == Entry.Status.WITHDRAWN:
        raise Conflict(f"{item.entry} has withdrawn, so it needs no waiver.")
    if pending := item.waivers.filter(rule=rule, status=Waiver.Status.PENDING).first():
        raise Conflict(f"A request is already waiting for a decision: {pending.terms}.")
    if season_ends:
        _check_season(item, season_ends)
    waiver = Waiver(
        tournament=item.tournament,
        team_figure=item.team_figure if isinstance(item, Figure) else None,
        rule=rule,
        value=asked.value,
        under=not asked.over,
        season_ends=season_ends,
        **about(item),
    )
    return lodge(change, waiver, reason, photos)


def _asked(item: Item, rule: str, value: str) -> Reading:
    rules = item.tournament.rules
    if rule in checks_for(item.sort, rules):
        if not CHECKS[rule].waivable:
            raise Invalid(
                f"“{CHECKS[rule].label}” is unsafe and cannot be waived.", "rule"
            )
        return Reading(rule, AT_FAULT, limit=0)
    asked = read(
        item, rule, value, "value" if rule in measures_for(item.sort) else "rule"
    )
    if not asked.failed:
        raise Invalid(
            f"That needs no waiver. The rule allows {allowed(rule, item.sort, rules)}.",
            "value",
        )
    return asked


def _check_season(item: Item, ends: date) -> None:
    if not isinstance(item, Figure):
        raise Invalid("A waiver for equipment lasts for one tournament.", "season_ends")
    today = timezone.localdate(timezone=item.tournament.zone)
    first = max(today, item.tournament.starts_on or today)
    if not first <= ends <= first + LONGEST_SEASON:
        raise Invalid(f"Choose a day from {day(first)} to a year later.", "season_ends")
