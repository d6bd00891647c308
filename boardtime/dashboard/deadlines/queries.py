"""The deadlines that still matter, and the to-dos for those that have passed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from zoneinfo import ZoneInfo

from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.deadlines.kinds import POLICIES, DeadlinePolicy
from league.errors import Conflict
from league.models import Actor
from league.models.wording import sentences
from league.queries.access import authorize, rights_in
from league.queries.todos import Todo
from league.rules.access import Action, Parties, Rights
from league.rules.phrases import Phrase, local_time, say
from league.times import when
from tournaments.models import Deadline, Tournament

# Of one kind in one tournament. More than this are shown as one.
MOST_TODOS = 3


@dataclass(frozen=True)
class PendingDeadline:
    """A deadline that still matters, with its subject."""

    deadline: Deadline
    subject: Any

    @property
    def policy(self) -> DeadlinePolicy:
        return POLICIES[self.deadline.kind]

    @property
    def parties(self) -> Parties:
        return getattr(self.subject, "parties", ())

    @property
    def draft(self) -> bool:
        return not getattr(self.subject, "published", True)

    def may_follow_up(self, rights: Rights) -> bool:
        return rights.may(self.policy.followed_up_by, self.parties)

    def right_to_open(self, rights: Rights) -> Action:
        if self.policy.public and not self.may_follow_up(rights):
            return Action.SET_DEADLINE
        return self.policy.followed_up_by

    def is_open_to(self, rights: Rights) -> bool:
        return rights.may(self.right_to_open(rights), self.parties)

    def as_phrase(self, passed: bool) -> Phrase:
        """For a notice or an audit line."""
        time = local_time(self.deadline.due_at, self.deadline.tournament.zone)
        return say(self._sentence(passed), subject=self.subject, time=time)

    def said(self, zone: ZoneInfo | None = None) -> str:
        """For a page. It needs no query, so a list can show many."""
        deadline = self.deadline
        time = when(deadline.due_at, zone or deadline.tournament.zone)
        sentence = sentences()[self._sentence(deadline.passed)]
        return sentence.format(subject=self.subject, time=time)

    def _sentence(self, passed: bool) -> str:
        kind = self.deadline.kind
        return f"deadline_missed.{kind}" if passed else f"deadline_reminder.{kind}"


def pending(deadlines: Iterable[Deadline]) -> list[PendingDeadline]:
    """Takes a query or two for each kind, however many there are."""
    deadlines = list(deadlines)
    ids_by_kind = defaultdict(list)
    for deadline in deadlines:
        ids_by_kind[deadline.kind].append(deadline.subject_id)
    subjects = {}
    for kind, ids in ids_by_kind.items():
        for subject in POLICIES[kind].pending(ids):
            subjects[kind, subject.id] = subject
    return [
        PendingDeadline(deadline, subjects[deadline.kind, deadline.subject_id])
        for deadline in deadlines
        if (deadline.kind, deadline.subject_id) in subjects
    ]


def visible_deadlines(actor: Actor, tournament: Tournament) -> list[PendingDeadline]:
    rights = rights_in(actor, tournament)
    return [
        each
        for each in pending(tournament.deadlines.all())
        if (each.policy.public or rights.may(Action.SEE_RECORDS, each.parties))
        and (not each.draft or rights.may(Action.DRAW))
    ]


def open_deadline(actor: Actor, deadline: Deadline) -> PendingDeadline:
    """For whoever may extend it or must act on it."""
    tournament = deadline.tournament
    for found in pending([deadline]):
        action = found.right_to_open(rights_in(actor, tournament))
        authorize(actor, action, tournament, found.parties)
        return found
    authorize(actor, Action.SEE_RECORDS, tournament)
    raise Conflict("This deadline no longer matters: what it was for has been done.")


def passed_alike(actor: Actor, deadline: Deadline) -> list[PendingDeadline]:
    """The caller's to-dos of this kind in this tournament."""
    rights = rights_in(actor, deadline.tournament)
    passed = deadline.tournament.deadlines.filter(
        kind=deadline.kind, settled=False, due_at__lte=timezone.now()
    )
    return [
        each
        for each in pending(passed)
        if not each.draft and each.may_follow_up(rights)
    ]


def deadline_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    """These follow from the clock, and so appear even while no worker runs."""
    running = [tournament for tournament in tournaments if not tournament.closed_at]
    passed = Deadline.objects.filter(
        tournament__in=running, settled=False, due_at__lte=timezone.now()
    )
    groups = defaultdict(list)
    for each in pending(passed.prefetch_related("tournament")):
        if not each.draft and each.is_open_to(rights[each.deadline.tournament_id]):
            groups[each.deadline.tournament, str(each.deadline)].append(each)
    for (tournament, label), group in groups.items():
        if len(group) > MOST_TODOS:
            text = f"{label}: {len(group)} deadlines have passed."
            url = reverse("deadlines", args=[tournament.id])
            yield Todo(tournament.name, text, "See them", url)
        else:
            for each in group:
                url = each.deadline.get_absolute_url()
                yield Todo(tournament.name, each.said(), "Decide", url)
