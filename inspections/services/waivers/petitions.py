"""A waiver or a substance, from the request to the chair's decision and after."""

from collections.abc import Sequence

from django.utils import timezone

from inspections.models import Item, Petition, Waiver
from inspections.queries.waivers.petitions import P, Status
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import allowed
from inspections.services.station.inspections import read
from inspections.services.station.items import update_board
from inspections.services.waivers.expiry import watch_expiry
from league.errors import Conflict, Invalid
from league.models import Actor, Comment, Photo
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.phrases import joined, say
from league.services.changes import Change, changing
from league.services.committee.comments import add_comment
from league.services.notices.notices import notify
from league.services.photos import attach_photos
from tournaments.models import DeadlineKind
from tournaments.services.deadlines import check_in_time, start_window


def lodge(change: Change, petition: P, reason: str, photos: Sequence[bytes]) -> P:
    """The caller holds the lock and has authorized."""
    petition.save_checked(requested_by=change.person, reason=reason)
    check_in_time(
        change, DeadlineKind.WAIVER_REQUESTS, petition.tournament, petition.parties
    )
    start_window(petition.tournament, DeadlineKind.WAIVER_DECISION, petition)
    noun = petition.noun
    change.audit(
        petition, say("petition.asked", noun=noun, petition=petition, reason=reason)
    )
    attach_photos(change, petition, photos)
    chairs = deciders(petition.tournament, Action.DECIDE_WAIVER, petition.parties)
    phrase = say("petition.to_decide", noun=noun, petition=petition)
    notify(chairs, f"{noun}_requested", phrase, petition)
    return petition


def decide(
    actor: Actor,
    petition: P,
    grant: bool,
    reason: str,
    conditions: str = "",
    value: str = "",
) -> P:
    """A `value` grants a waiver for less than was asked."""
    with changing(actor, Action.DECIDE_WAIVER, petition) as (change, petition):
        _check_pending(petition)
        _check_reason(reason)
        petition.decision_reason = reason
        petition.decided_by = change.person
        petition.decided_at = timezone.now()
        if grant:
            return _grant(change, petition, conditions, value)
        if isinstance(petition, Waiver):
            start_window(petition.tournament, DeadlineKind.APPEAL, petition)
        return _move(change, petition, Status.REFUSED, [f"Reason: {reason}"])


def _grant(change: Change, petition: P, conditions: str, value: str) -> P:
    remarks = []
    if isinstance(petition, Waiver):
        if value:
            _grant_only(petition, value)
        remarks += petition.warnings
        if petition.asked_value is not None:
            remarks.append(f"The request was for {petition.asked_terms}.")
    remarks.append(f"Reason: {petition.decision_reason}")
    if conditions:
        remarks.append(f"Conditions: {conditions}")
    petition.conditions = conditions
    watch_expiry(petition)
    return _move(change, petition, Status.GRANTED, remarks)


def withdraw(actor: Actor, petition: P) -> P:
    with changing(actor, Action.REQUEST_WAIVER, petition) as (change, petition):
        _check_pending(petition)
        return _move(change, petition, Status.WITHDRAWN, [])


def close_requests(change: Change, item: Item, why: str) -> None:
    """Withdraws the requests of an item that has left. The caller holds the lock."""
    for waiver in item.waivers.filter(status=Status.PENDING):
        _move(change, waiver, Status.WITHDRAWN, [why])


def revoke(actor: Actor, petition: P, reason: str) -> P:
    with changing(actor, Action.DECIDE_WAIVER, petition) as (change, petition):
        if petition.status != Status.GRANTED:
            raise Conflict(
                f"Only a granted {petition.noun} can be revoked. "
                f"This one is {petition.status}."
            )
        if isinstance(petition, Waiver) and petition.appeals.exists():
            raise Conflict(
                "A ruling granted this waiver on appeal. "
                "Only a further ruling can take it away."
            )
        _check_reason(reason)
        petition.revocation_reason = reason
        return _move(change, petition, Status.REVOKED, [f"Reason: {reason}"])


def add_photos(
    actor: Actor, petition: Petition, photos: Sequence[bytes]
) -> list[Photo]:
    with changing(actor, Action.REQUEST_WAIVER, petition) as (change, petition):
        _check_pending(petition)
        return attach_photos(change, petition, photos)


def comment(actor: Actor, petition: Petition, text: str) -> Comment:
    with changing(actor, Action.DISCUSS, petition) as (change, petition):
        members = deciders(petition.tournament, Action.DISCUSS, petition.parties)
        chairs = deciders(petition.tournament, Action.DECIDE_WAIVER, petition.parties)
        return add_comment(change, petition, text, members + chairs)


def _check_pending(petition: Petition) -> None:
    if petition.status != Status.PENDING:
        raise Conflict(f"This request was already {petition.status}.")
    if not petition.awaits_decision:
        raise Conflict("This request was withdrawn along with its team.")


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


def _move(change: Change, petition: P, status: Status, remarks: Sequence[str]) -> P:
    petition.save_checked(status=status)
    noun = petition.noun
    decided = say("petition.decided", status=status.label, noun=noun, petition=petition)
    change.audit(petition, joined([decided, *remarks], " "))
    answered = say(
        "petition.answered", noun=noun.capitalize(), status=status, petition=petition
    )
    told = {*petition.parties, petition.requested_by_id} - {change.person.id}
    notify(told, f"{noun}_decided", joined([answered, *remarks], " "), petition)
    if isinstance(petition, Waiver):
        update_board(change, petition.item)
    return petition
