"""Proposals, questions, feedback and reports: each is raised, discussed and closed in the same way."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from django.db import transaction
from django.utils import timezone

from league.errors import Conflict, Forbidden
from league.models import Actor, Comment, CommitteeItem, League
from league.queries.access import deciders
from league.queries.committee import Kind, Status, changes_from
from league.rules.access import Action
from league.rules.rulebook import Base
from league.services.changes import Change, begin_change
from league.services.committee.comments import add_comment
from league.services.leagues import lock_league
from league.services.notices.notices import notify

ENDS_AS = {Kind.PROPOSAL.value: Status.DECLINED, Kind.FEEDBACK.value: Status.REPORTED}


def authorize_member(actor: Actor, league: League) -> Change:
    own = list(actor.people().filter(league=league).values_list("id", flat=True))
    if actor.known and not own:
        raise Forbidden(
            f"Only members of {league} may ask its committee. Ask the league for an invitation."
        )
    return begin_change(actor, Action.ADDRESS_COMMITTEE, league, own)


@transaction.atomic
def propose(
    actor: Actor,
    league: League,
    title: str,
    text: str,
    changes: Mapping[str, str],
    base: str = Base.ADVANCED,
) -> CommitteeItem:
    """`changes` are as typed, by setting. With none, it proposes a guideline that is only words."""
    lock_league(league)
    change = begin_change(actor, Action.PROPOSE, league)
    values = (
        changes_from(league.editions.newest(base).rules, changes) if changes else {}
    )
    return raise_item(change, Kind.PROPOSAL, title, text, base=base, changes=values)


@transaction.atomic
def ask_question(actor: Actor, league: League, title: str, text: str) -> CommitteeItem:
    lock_league(league)
    return raise_item(authorize_member(actor, league), Kind.QUESTION, title, text)


@transaction.atomic
def send_report(actor: Actor, league: League, title: str, text: str) -> CommitteeItem:
    lock_league(league)
    return raise_item(
        begin_change(actor, Action.PROPOSE, league), Kind.REPORT, title, text
    )


def raise_item(
    change: Change,
    kind: str,
    title: str,
    text: str,
    invited: Sequence[str] = (),
    **details: Any,
) -> CommitteeItem:
    """The caller holds the league's lock and has authorized."""
    league, author = change.scope.league, change.person
    matter = CommitteeItem(league=league, author=author).save_checked(
        kind=kind, title=title, text=text, **details
    )
    matter.invited.set(league.people.filter(id__in=invited))
    change.audit(matter, f"Raised the {matter}.")
    notify(
        _circle(matter) - {author.id},
        f"{kind}_raised",
        f"{author} raised the {matter}.",
        matter,
    )
    return matter


@transaction.atomic
def comment(actor: Actor, matter: CommitteeItem, text: str) -> Comment:
    change = take_up(actor, Action.ADDRESS_COMMITTEE, matter)
    return add_comment(change, matter, text, _circle(matter))


@transaction.atomic
def conclude(actor: Actor, matter: CommitteeItem, answer: str) -> CommitteeItem:
    """Publishes a question's answer, declines a proposal, reports on feedback or replies to a report."""
    change = take_up(actor, matter.closing, matter)
    if matter.kind == Kind.FEEDBACK:
        # The report is a matter of its own, since the directors are not party to it.
        raise_item(change, Kind.REPORT, matter.title, answer, scope_id=matter.scope_id)
        answer = "The committee has reported to the commissioner."
    return close(change, matter, ENDS_AS.get(matter.kind, Status.ANSWERED), answer)


@transaction.atomic
def withdraw(actor: Actor, matter: CommitteeItem) -> CommitteeItem:
    return close(
        take_up(actor, Action.WITHDRAW_MATTER, matter, [matter.author_id]),
        matter,
        Status.WITHDRAWN,
        "",
    )


def take_up(
    actor: Actor,
    action: Action,
    matter: CommitteeItem,
    parties: Sequence[str] | None = None,
) -> Change:
    """Takes the lock, rereads the matter and authorizes."""
    lock_league(matter.league)
    matter.refresh_from_db()
    change = begin_change(actor, action, matter.league, parties or matter.parties)
    if matter.status != Status.OPEN:
        raise Conflict(f"The {matter} was already {matter.status}.")
    return change


def close(
    change: Change,
    matter: CommitteeItem,
    status: str,
    answer: str,
    announced: bool = False,
) -> CommitteeItem:
    """If it is `announced` to the whole league by the caller, its own circle need not hear twice."""
    matter.save_checked(
        status=status, answer=answer, closed_by=change.person, closed_at=timezone.now()
    )
    matter.votes.exclude(id__in=matter.votes.seated().values("id")).delete()
    text = f"The {matter} was {status}."
    change.audit(matter, text)
    if not announced:
        readers = _circle(matter)
        # Any member may read how a proposal ended, so its author hears even after leaving the committee.
        if matter.kind == Kind.PROPOSAL:
            readers.add(matter.author_id)
        notify(
            readers - {change.person.id},
            f"{matter.kind}_closed",
            f"{text} {answer}".strip(),
            matter,
        )
    return matter


def _circle(matter: CommitteeItem) -> set[str]:
    """Who hears of it: the committee, whoever is to answer it, and its parties."""
    staff = (
        deciders(matter.league, action, ())
        for action in (Action.PROPOSE, Action.ANSWER, matter.closing)
    )
    return {person for person in chain(*staff, matter.parties) if person}
