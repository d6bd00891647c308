"""The life of a waiver or a substance, from the request to the chair's decision and after."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from inspections.models import Item, Petition, Waiver
from inspections.queries.petitions import P, Status
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import allowed
from inspections.services.station.inspections import read
from inspections.services.station.items import update_board
from inspections.services.waivers.expiry import watch_expiry
from league.errors import Conflict, Invalid
from league.models import Actor, Comment, Photo
from league.queries.access import deciders
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.committee.comments import add_comment
from league.services.notices.notices import notify
from league.services.photos import attach_photos
from tournaments.models import DeadlineKind
from tournaments.services.deadlines import check_in_time, start_window
from tournaments.services.locks import lock_tournament


def lodge(change: Change, petition: P, reason: str, photos: Sequence[bytes]) -> P:
    """The caller holds the lock and has authorized."""
    petition.save_checked(requested_by=change.person, reason=reason)
    check_in_time(
        change, DeadlineKind.WAIVER_REQUESTS, petition.tournament, petition.parties
    )
    start_window(petition.tournament, DeadlineKind.WAIVER_DECISION, petition)
    change.audit(petition, f"Asked for a {petition.noun}: {petition}. Reason: {reason}")
    attach_photos(change, petition, photos)
    chairs = deciders(petition.tournament, Action.DECIDE_WAIVER, petition.parties)
    text = f"A {petition.noun} needs your decision: {petition}."
    notify(chairs, f"{petition.noun}_requested", text, petition)
    return petition


@transaction.atomic
def decide(
    actor: Actor,
    petition: P,
    grant: bool,
    reason: str,
    conditions: str = "",
    value: str = "",
) -> P:
    """A `value` grants a waiver for less than was asked."""
    change = _open(actor, Action.DECIDE_WAIVER, petition)
    _check_pending(petition)
    _check_reason(reason)
    if grant and value and isinstance(petition, Waiver):
        _grant_only(petition, value)
    petition.conditions = conditions if grant else ""
    petition.decision_reason, petition.decided_by = reason, change.person
    petition.decided_at = timezone.now()
    said = f" Reason: {reason}" + (
        f" Conditions: {conditions}" if petition.conditions else ""
    )
    if grant and isinstance(petition, Waiver):
        if petition.asked_value is not None:
            said = f" The request was for {petition.asked_terms}.{said}"
        said = " ".join(["", *petition.warnings]) + said
    if grant:
        watch_expiry(petition)
    elif isinstance(petition, Waiver):
        start_window(petition.tournament, DeadlineKind.APPEAL, petition)
    return _move(change, petition, Status.GRANTED if grant else Status.REFUSED, said)


@transaction.atomic
def withdraw(actor: Actor, petition: P) -> P:
    change = _open(actor, Action.REQUEST_WAIVER, petition)
    _check_pending(petition)
    return _move(change, petition, Status.WITHDRAWN, "")


def close_requests(change: Change, item: Item, why: str) -> None:
    """Withdraws what is still asked for an item that has left the event. The caller holds the lock."""
    for waiver in item.waivers.filter(status=Status.PENDING):
        _move(change, waiver, Status.WITHDRAWN, f" {why}")


@transaction.atomic
def revoke(actor: Actor, petition: P, reason: str) -> P:
    change = _open(actor, Action.DECIDE_WAIVER, petition)
    if petition.status != Status.GRANTED:
        raise Conflict(
            f"Only a granted {petition.noun} can be revoked. This one is {petition.status}."
        )
    if isinstance(petition, Waiver) and petition.appeals.exists():
        raise Conflict(
            "A ruling granted this waiver on appeal. Only a further ruling can take it away."
        )
    _check_reason(reason)
    petition.revocation_reason = reason
    return _move(change, petition, Status.REVOKED, f" Reason: {reason}")


@transaction.atomic
def add_photos(
    actor: Actor, petition: Petition, photos: Sequence[bytes]
) -> list[Photo]:
    change = _open(actor, Action.REQUEST_WAIVER, petition)
    _check_pending(petition)
    return attach_photos(change, petition, photos)


@transaction.atomic
def comment(actor: Actor, petition: Petition, text: str) -> Comment:
    change = _open(actor, Action.DISCUSS, petition)
    scope, parties = petition.tournament, petition.parties
    readers = deciders(scope, Action.DISCUSS, parties) + deciders(
        scope, Action.DECIDE_WAIVER, parties
    )
    return add_comment(change, petition, text, readers)


def _open(actor: Actor, action: Action, petition: Petition) -> Change:
    lock_tournament(petition.tournament, petition)
    return begin_change(actor, action, petition.tournament, petition.parties)


def _check_pending(petition: Petition) -> None:
    if petition.status != Status.PENDING:
        raise Conflict(f"This request was already {petition.status}.")


def _check_reason(reason: str) -> None:
    if not reason.strip():
        raise Invalid("Give your reason. The coach will read it.", "reason")


def _grant_only(waiver: Waiver, value: str) -> None:
    if waiver.rule not in MEASURES:
        raise Invalid(
            "A fault has no measurement. Grant it or refuse it as it is.", "value"
        )
    item = waiver.item
    granted = read(item, waiver.rule, value, "value")
    if granted.value == waiver.value:
        return
    if not granted.failed:
        rule = allowed(waiver.rule, item.sort, item.tournament.rules)
        raise Invalid(
            f"That needs no waiver, since the rule allows {rule}. Refuse it instead.",
            "value",
        )
    if not waiver.allowance.covers(granted):
        raise Invalid(f"You can grant no more than was asked: {waiver.terms}.", "value")
    waiver.asked_value, waiver.value = waiver.value, granted.value


def _move(change: Change, petition: P, status: Status, said: str) -> P:
    petition.save_checked(status=status)
    change.audit(petition, f"{status.label} a {petition.noun}: {petition}.{said}")
    told = {*petition.parties, petition.requested_by_id} - {change.person.id}
    text = f"{petition.noun.capitalize()} {status}: {petition}.{said}"
    notify(told, f"{petition.noun}_decided", text, petition)
    if isinstance(petition, Waiver):
        update_board(change, petition.item)
    return petition
