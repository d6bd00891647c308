"""The life of a waiver or a substance, from the request to the chair's decision and after."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from inspections.models import Equipment, Item, Petition, Waiver
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import allowed
from inspections.services.inspections import read
from inspections.services.items import update_board
from inspections.services.waiver_expiry import watch_expiry
from league.errors import Conflict, Invalid
from league.models import Actor, Comment, Photo
from league.rules.access import Action
from league.services.access import Authority, authorize, deciders
from league.services.comments import add_comment
from league.services.notices import notify
from league.services.photos import attach_photos
from tournaments.models import DeadlineKind, Match
from tournaments.models.matches import TO_PLAY
from tournaments.services.deadlines import check_in_time, start_window
from tournaments.services.locks import lock_tournament

P = TypeVar("P", bound=Petition)
Status = Petition.Status


def lodge(authority: Authority, petition: P, reason: str, photos: Sequence[bytes]) -> P:
    """The caller holds the lock and has authorized."""
    petition.save_checked(requested_by=authority.person, reason=reason)
    check_in_time(authority, DeadlineKind.WAIVER_REQUESTS, petition.tournament, petition.parties)
    start_window(petition.tournament, DeadlineKind.WAIVER_DECISION, petition)
    authority.audit(petition, f"Asked for a {petition.noun}: {petition}. Reason: {reason}")
    attach_photos(authority, petition, photos)
    chairs = deciders(petition.tournament, Action.DECIDE_WAIVER, petition.parties)
    text = f"A {petition.noun} needs your decision: {petition}."
    notify(chairs, f"{petition.noun}_requested", text, petition)
    return petition


@transaction.atomic
def decide(actor: Actor, petition: P, grant: bool, reason: str, conditions: str = "", value: str = "") -> P:
    """A `value` grants a waiver for less than was asked."""
    authority = _open(actor, Action.DECIDE_WAIVER, petition)
    _check_pending(petition)
    _check_reason(reason)
    if grant and value and isinstance(petition, Waiver):
        _grant_only(petition, value)
    petition.conditions = conditions if grant else ""
    petition.decision_reason, petition.decided_by = reason, authority.person
    petition.decided_at = timezone.now()
    said = f" Reason: {reason}" + (f" Conditions: {conditions}" if petition.conditions else "")
    if grant and isinstance(petition, Waiver):
        if petition.asked_value is not None:
            said = f" The request was for {petition.asked_terms}.{said}"
        said = " ".join(["", *petition.warnings]) + said
    if grant:
        watch_expiry(petition)
    elif isinstance(petition, Waiver):
        start_window(petition.tournament, DeadlineKind.APPEAL, petition)
    return _move(authority, petition, Status.GRANTED if grant else Status.REFUSED, said)


@transaction.atomic
def withdraw(actor: Actor, petition: P) -> P:
    authority = _open(actor, Action.REQUEST_WAIVER, petition)
    _check_pending(petition)
    return _move(authority, petition, Status.WITHDRAWN, "")


def close_requests(authority: Authority, item: Item, why: str) -> None:
    """Withdraws what is still asked for an item that has left the event. The caller holds the lock."""
    for waiver in item.waivers.filter(status=Status.PENDING):
        _move(authority, waiver, Status.WITHDRAWN, f" {why}")


@transaction.atomic
def revoke(actor: Actor, petition: P, reason: str) -> P:
    authority = _open(actor, Action.DECIDE_WAIVER, petition)
    if petition.status != Status.GRANTED:
        raise Conflict(f"Only a granted {petition.noun} can be revoked. This one is {petition.status}.")
    if isinstance(petition, Waiver) and petition.appeals.exists():
        raise Conflict("A ruling granted this waiver on appeal. Only a further ruling can take it away.")
    _check_reason(reason)
    petition.revocation_reason = reason
    return _move(authority, petition, Status.REVOKED, f" Reason: {reason}")


@transaction.atomic
def add_photos(actor: Actor, petition: Petition, photos: Sequence[bytes]) -> list[Photo]:
    authority = _open(actor, Action.REQUEST_WAIVER, petition)
    _check_pending(petition)
    return attach_photos(authority, petition, photos)


@transaction.atomic
def comment(actor: Actor, petition: Petition, text: str) -> Comment:
    authority = _open(actor, Action.DISCUSS, petition)
    scope, parties = petition.tournament, petition.parties
    readers = deciders(scope, Action.DISCUSS, parties) + deciders(scope, Action.DECIDE_WAIVER, parties)
    return add_comment(authority, petition, text, readers)


def discussion(actor: Actor, petition: Petition) -> QuerySet[Comment]:
    authorize(actor, Action.DISCUSS, petition.tournament, petition.parties)
    return Comment.on(petition)


def by_urgency(petitions: Iterable[P]) -> list[tuple[P, datetime | None]]:
    """Each with the next kickoff that hangs on it. Those undecided come first, the soonest at the top."""
    petitions = list(petitions)
    games = Match.objects.filter(
        tournament__in={p.tournament_id for p in petitions}, status__in=TO_PLAY, published=True
    ).exclude(starts_at=None)
    columns = ("starts_at", "tournament", "board", "home", "visitor", "home__coach", "visitor__coach")
    coming = list(games.order_by("starts_at").values_list(*columns, named=True))

    def kickoff(petition: Petition) -> datetime | None:
        item = petition.item if isinstance(petition, Waiver) else None
        for game in coming if petition.status == Status.PENDING else ():
            if isinstance(item, Equipment) and item.board_id:
                needs_it = game.board == item.board_id
            elif item:
                needs_it = bool(item.entry_id) and item.entry_id in (game.home, game.visitor)
            else:
                coaches = (game.home__coach, game.visitor__coach)
                needs_it = game.tournament == petition.tournament_id and petition.parties[0] in coaches
            if needs_it:
                starts_at: datetime = game.starts_at
                return starts_at
        return None

    def urgency(row: tuple[P, datetime | None]) -> tuple[bool, datetime, date]:
        petition, starts_at = row
        first_day = petition.tournament.starts_on or date.max
        return petition.status != Status.PENDING, starts_at or datetime.max.replace(tzinfo=UTC), first_day

    return sorted(((petition, kickoff(petition)) for petition in petitions), key=urgency)


def _open(actor: Actor, action: Action, petition: Petition) -> Authority:
    lock_tournament(petition.tournament, petition)
    return authorize(actor, action, petition.tournament, petition.parties)


def _check_pending(petition: Petition) -> None:
    if petition.status != Status.PENDING:
        raise Conflict(f"This request was already {petition.status}.")


def _check_reason(reason: str) -> None:
    if not reason.strip():
        raise Invalid("Give your reason. The coach will read it.", "reason")


def _grant_only(waiver: Waiver, value: str) -> None:
    if waiver.rule not in MEASURES:
        raise Invalid("A fault has no measurement. Grant it or refuse it as it is.", "value")
    item = waiver.item
    granted = read(item, waiver.rule, value, "value")
    if granted.value == waiver.value:
        return
    if not granted.failed:
        rule = allowed(waiver.rule, item.sort, item.tournament.rules)
        raise Invalid(f"That needs no waiver, since the rule allows {rule}. Refuse it instead.", "value")
    if not waiver.allowance.covers(granted):
        raise Invalid(f"You can grant no more than was asked: {waiver.terms}.", "value")
    waiver.asked_value, waiver.value = waiver.value, granted.value


def _move(authority: Authority, petition: P, status: Status, said: str) -> P:
    petition.save_checked(status=status)
    authority.audit(petition, f"{status.label} a {petition.noun}: {petition}.{said}")
    told = {*petition.parties, petition.requested_by_id} - {authority.person.id}
    text = f"{petition.noun.capitalize()} {status}: {petition}.{said}"
    notify(told, f"{petition.noun}_decided", text, petition)
    if isinstance(petition, Waiver):
        update_board(authority, petition.item)
    return petition
