"""Proposals, questions, feedback and reports: each is raised, discussed and closed in the same way."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor, Comment, League, Matter, Person, Vote
from league.rules.access import Action, Rights
from league.rules.rulebook import BadRulebook, Base, Rulebook
from league.rules.rulebook.amendments import read_changes
from league.rules.rulebook.setting import Value
from league.services.access import Authority, authorize, deciders
from league.services.comments import add_comment
from league.services.leagues import lock_league
from league.services.notices import notify
from league.services.tasks import Task

Kind, Status = Matter.Kind, Matter.Status
ENDS_AS = {Kind.PROPOSAL.value: Status.DECLINED, Kind.FEEDBACK.value: Status.REPORTED}
VERBS = {
    "proposal": "Adopt or decline",
    "question": "Answer",
    "feedback": "Report on it",
    "report": "Read it",
}


def changes_from(rules: Rulebook, typed: Mapping[str, str]) -> dict[str, Value]:
    try:
        return read_changes(rules, typed)
    except BadRulebook as error:
        raise Invalid(str(error), error.key) from None


def authorize_member(actor: Actor, league: League) -> Authority:
    own = list(actor.people().filter(league=league).values_list("id", flat=True))
    if actor.known and not own:
        raise Forbidden(f"Only members of {league} may ask its committee. Ask the league for an invitation.")
    return authorize(actor, Action.ADDRESS_COMMITTEE, league, own)


@transaction.atomic
def propose(
    actor: Actor, league: League, title: str, text: str, changes: Mapping[str, str], base: str = Base.ADVANCED
) -> Matter:
    """`changes` are as typed, by setting. With none, it proposes a guideline that is only words."""
    lock_league(league)
    authority = authorize(actor, Action.PROPOSE, league)
    values = changes_from(league.editions.newest(base).rules, changes) if changes else {}
    return raise_matter(authority, Kind.PROPOSAL, title, text, base=base, changes=values)


@transaction.atomic
def ask_question(actor: Actor, league: League, title: str, text: str) -> Matter:
    lock_league(league)
    return raise_matter(authorize_member(actor, league), Kind.QUESTION, title, text)


@transaction.atomic
def send_report(actor: Actor, league: League, title: str, text: str) -> Matter:
    lock_league(league)
    return raise_matter(authorize(actor, Action.PROPOSE, league), Kind.REPORT, title, text)


def raise_matter(
    authority: Authority, kind: str, title: str, text: str, invited: Sequence[str] = (), **details: Any
) -> Matter:
    """The caller holds the league's lock and has authorized."""
    league, author = authority.scope.league, authority.person
    matter = Matter(league=league, author=author).save_checked(kind=kind, title=title, text=text, **details)
    matter.invited.set(league.people.filter(id__in=invited))
    authority.audit(matter, f"Raised the {matter}.")
    notify(_circle(matter) - {author.id}, f"{kind}_raised", f"{author} raised the {matter}.", matter)
    return matter


@transaction.atomic
def comment(actor: Actor, matter: Matter, text: str) -> Comment:
    authority = take_up(actor, Action.ADDRESS_COMMITTEE, matter)
    return add_comment(authority, matter, text, _circle(matter))


def discussion(actor: Actor, matter: Matter) -> QuerySet[Comment]:
    authorize(actor, Action.ADDRESS_COMMITTEE, matter.league, matter.parties)
    return Comment.on(matter)


@transaction.atomic
def conclude(actor: Actor, matter: Matter, answer: str) -> Matter:
    """Publishes a question's answer, declines a proposal, reports on feedback or replies to a report."""
    authority = take_up(actor, matter.closing, matter)
    if matter.kind == Kind.FEEDBACK:
        # The report is a matter of its own, since the directors are not party to it.
        raise_matter(authority, Kind.REPORT, matter.title, answer, scope_id=matter.scope_id)
        answer = "The committee has reported to the commissioner."
    return close(authority, matter, ENDS_AS.get(matter.kind, Status.ANSWERED), answer)


@transaction.atomic
def withdraw(actor: Actor, matter: Matter) -> Matter:
    return close(
        take_up(actor, Action.WITHDRAW_MATTER, matter, [matter.author_id]), matter, Status.WITHDRAWN, ""
    )


def take_up(actor: Actor, action: Action, matter: Matter, parties: Sequence[str] | None = None) -> Authority:
    """Takes the lock, rereads the matter and authorizes."""
    lock_league(matter.league)
    matter.refresh_from_db()
    authority = authorize(actor, action, matter.league, parties or matter.parties)
    if matter.status != Status.OPEN:
        raise Conflict(f"The {matter} was already {matter.status}.")
    return authority


def close(authority: Authority, matter: Matter, status: str, answer: str, announced: bool = False) -> Matter:
    """If it is `announced` to the whole league by the caller, its own circle need not hear twice."""
    matter.save_checked(status=status, answer=answer, closed_by=authority.person, closed_at=timezone.now())
    matter.votes.exclude(id__in=matter.votes.seated().values("id")).delete()
    text = f"The {matter} was {status}."
    authority.audit(matter, text)
    if not announced:
        readers = _circle(matter)
        # Any member may read how a proposal ended, so its author hears even after leaving the committee.
        if matter.kind == Kind.PROPOSAL:
            readers.add(matter.author_id)
        notify(readers - {authority.person.id}, f"{matter.kind}_closed", f"{text} {answer}".strip(), matter)
    return matter


def committee_tasks(leagues: Sequence[League], rights: Mapping[str, Rights]) -> Iterator[Task]:
    matters = Matter.objects.filter(league__in=leagues, status=Status.OPEN).select_related("league")
    waiting = list(matters.prefetch_related("invited").reverse())
    own = Person.objects.filter(id__in={person for held in rights.values() for person in held.people})
    said = Comment.objects.filter(author__in=own, subject_id__in=[matter.id for matter in waiting])
    spoken = set(said.values_list("subject_id", flat=True))
    voted = set(Vote.objects.filter(person__in=own, matter__in=waiting).values_list("matter", flat=True))
    for matter in waiting:
        mine, verb = rights[matter.league_id], ""
        asked = mine.has_stake([person.id for person in matter.invited.all()])
        if asked and matter.id not in spoken:
            verb = "Give your feedback"
        elif mine.roles & set(matter.closing.value.roles):
            verb = VERBS[matter.kind]
        elif matter.kind == Kind.PROPOSAL and mine.may(Action.VOTE) and matter.id not in voted:
            verb = "Vote"
        if verb:
            text = f"{matter.get_kind_display()}: {matter.title}"
            yield Task(matter.league.name, text, verb, matter.get_absolute_url())


def _circle(matter: Matter) -> set[str]:
    """Who hears of it: the committee, whoever is to answer it, and its parties."""
    staff = (
        deciders(matter.league, action, ()) for action in (Action.PROPOSE, Action.ANSWER, matter.closing)
    )
    return {person for person in chain(*staff, matter.parties) if person}
