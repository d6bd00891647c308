"""Raising, discussing and closing proposals, questions, feedback and reports."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils import timezone

from league.errors import Conflict
from league.models import Actor, Comment, CommitteeItem, League
from league.queries.access import deciders
from league.queries.committee import changes_from, members_asking
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.rulebook import Base
from league.services.changes import Change, changing
from league.services.committee.comments import add_comment
from league.services.notices.notices import notify

Kind = CommitteeItem.Kind
Status = CommitteeItem.Status
ENDS_AS = {Kind.PROPOSAL.value: Status.DECLINED, Kind.FEEDBACK.value: Status.REPORTED}


def propose(
    actor: Actor,
    league: League,
    title: str,
    text: str,
    changes: Mapping[str, str],
    base: str = Base.ADVANCED,
) -> CommitteeItem:
    """`changes` are as typed, by setting. With none, it proposes only a guideline."""
    with changing(actor, Action.PROPOSE, league) as (change, league):
        values = {}
        if changes:
            values = changes_from(league.editions.newest(base).rules, changes)
        return raise_item(change, Kind.PROPOSAL, title, text, base=base, changes=values)


def ask_question(actor: Actor, league: League, title: str, text: str) -> CommitteeItem:
    askers = members_asking(actor, league)
    with changing(actor, Action.ADDRESS_COMMITTEE, league, askers) as (change, league):
        return raise_item(change, Kind.QUESTION, title, text)


def send_report(actor: Actor, league: League, title: str, text: str) -> CommitteeItem:
    with changing(actor, Action.PROPOSE, league) as (change, league):
        return raise_item(change, Kind.REPORT, title, text)


def comment(actor: Actor, item: CommitteeItem, text: str) -> Comment:
    with changing(actor, Action.ADDRESS_COMMITTEE, item) as (change, item):
        check_open(item)
        return add_comment(change, item, text, _followers(item))


def conclude(actor: Actor, item: CommitteeItem, answer: str) -> CommitteeItem:
    """Answers a question or a report, declines a proposal, or reports on feedback."""
    with changing(actor, item.closing, item) as (change, item):
        check_open(item)
        if item.kind == Kind.FEEDBACK:
            # The report is an item of its own, which the directors cannot read.
            raise_item(change, Kind.REPORT, item.title, answer, scope_id=item.scope_id)
            answer = "The committee has reported to the commissioner."
        return close(change, item, ENDS_AS.get(item.kind, Status.ANSWERED), answer)


def withdraw(actor: Actor, item: CommitteeItem) -> CommitteeItem:
    author = [item.author_id]
    with changing(actor, Action.WITHDRAW_MATTER, item, author) as (change, item):
        check_open(item)
        return close(change, item, Status.WITHDRAWN, "")


def check_open(item: CommitteeItem) -> None:
    if item.status != Status.OPEN:
        raise Conflict(f"The {item} was already {item.status}.")


def raise_item(
    change: Change,
    kind: str,
    title: str,
    text: str,
    invited: Sequence[str] = (),
    **details: Any,
) -> CommitteeItem:
    league = change.scope.league
    author = change.person
    item = CommitteeItem(league=league, author=author)
    item.save_checked(kind=kind, title=title, text=text, **details)
    item.invited.set(league.people.filter(id__in=invited))
    change.audit(item, say("committee.raised", item=item))
    notify(
        _followers(item) - {author.id},
        f"{kind}_raised",
        say("committee.raised_by", author=author, item=item),
        item,
    )
    return item


def close(
    change: Change,
    item: CommitteeItem,
    status: str,
    answer: str,
    announced: bool = False,
) -> CommitteeItem:
    """`announced` means that the caller tells the whole league, so this need not."""
    item.save_checked(
        status=status, answer=answer, closed_by=change.person, closed_at=timezone.now()
    )
    item.votes.exclude(id__in=item.votes.seated().values("id")).delete()
    phrase = say("committee.closed", item=item, status=status)
    change.audit(item, phrase)
    if announced:
        return item

    readers = _followers(item)
    # A proposal's author hears how it ended, even after leaving the committee.
    if item.kind == Kind.PROPOSAL:
        readers.add(item.author_id)
    if answer:
        phrase = say(
            "committee.closed_with_answer", item=item, status=status, answer=answer
        )
    notify(readers - {change.person.id}, f"{item.kind}_closed", phrase, item)
    return item


def _followers(item: CommitteeItem) -> set[str]:
    """Who hears of it: its parties, the committee, and whoever is to answer it."""
    people = {person for person in item.parties if person}
    for action in (Action.PROPOSE, Action.ANSWER, item.closing):
        people.update(deciders(item.league, action, ()))
    return people
