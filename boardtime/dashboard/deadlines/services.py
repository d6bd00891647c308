"""Runs every kind of deadline alike: remind, expire once, make a task, extend. It decides nothing itself."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.deadlines.kinds import WATCHES, Watch
from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import authorize, deciders, rights_in
from league.queries.todos import Todo
from league.rules.access import Action, Parties, Rights
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from league.times import when
from tournaments.models import Deadline, Match, Tournament
from tournaments.rules.reminders import next_alarm
from tournaments.services.deadlines import set_deadline
from tournaments.services.locks import lock_tournament

log = logging.getLogger(__name__)

BATCH = 500
MOST_TASKS = 3  # Of one kind in one tournament. More are put as one.


@dataclass(frozen=True)
class Pending:
    """A deadline that still matters, with its subject."""

    deadline: Deadline
    subject: Any

    @property
    def watch(self) -> Watch:
        return WATCHES[self.deadline.kind]

    @property
    def parties(self) -> Parties:
        return getattr(self.subject, "parties", ())

    @property
    def draft(self) -> bool:
        return not getattr(self.subject, "published", True)

    @property
    def extender(self) -> Action:
        return Action.SET_DEADLINE if self.watch.public else self.watch.keeper

    def is_open_to(self, rights: Rights) -> bool:
        return any(
            rights.may(action, self.parties)
            for action in (self.watch.keeper, self.extender)
        )

    def said(self, zone: ZoneInfo | None = None, passed: bool | None = None) -> str:
        deadline = self.deadline
        words = (
            self.watch.missed
            if (deadline.passed if passed is None else passed)
            else self.watch.reminder
        )
        return words.format(
            self.subject, when(deadline.due_at, zone or deadline.tournament.zone)
        )


def pending(deadlines: Iterable[Deadline]) -> list[Pending]:
    """Takes a query or two for each kind, however many there are."""
    deadlines, ids = list(deadlines), defaultdict(list)
    for deadline in deadlines:
        ids[deadline.kind].append(deadline.subject_id)
    subjects = {
        (kind, each.id): each
        for kind in ids
        for each in WATCHES[kind].pending(ids[kind])
    }
    return [
        Pending(d, subjects[key])
        for d in deadlines
        if (key := (d.kind, d.subject_id)) in subjects
    ]


def visible_deadlines(actor: Actor, tournament: Tournament) -> list[Pending]:
    rights = rights_in(actor, tournament)
    return [
        each
        for each in pending(tournament.deadlines.all())
        if (each.watch.public or rights.may(Action.SEE_RECORDS, each.parties))
        and (not each.draft or rights.may(Action.DRAW))
    ]


def send_reminders(now: datetime) -> None:
    drafts = Match.objects.filter(published=False).values("id")
    running = Deadline.objects.filter(
        tournament__closed_at=None, tournament__archived=False
    )
    due = running.filter(alarm_at__lte=now).exclude(subject_id__in=drafts)
    for deadline in due.select_related("tournament").order_by("alarm_at")[:BATCH]:
        try:
            _sound(deadline, now)
        except Exception:
            log.exception(
                "Deadline %s failed; it will be tried at the next tick", deadline.id
            )


@transaction.atomic
def _sound(deadline: Deadline, now: datetime) -> None:
    """The notices and the next alarm are saved together, under the lock, so each alarm sounds just once."""
    tournament = deadline.tournament
    lock_tournament(tournament, deadline)
    if deadline.alarm_at is None or deadline.alarm_at > now:
        return
    passed, found = deadline.due_at <= now, next(iter(pending([deadline])), None)
    deadline.alarm_at = (
        None if passed else next_alarm(deadline.set_at, deadline.due_at, now)
    )
    already_settled, deadline.settled = (
        deadline.settled,
        passed and (deadline.settled or not found),
    )
    deadline.save()
    if not found or already_settled:
        return
    watch, subject = found.watch, found.subject
    told = set(watch.owed_by(subject)) if watch.tells_them or not passed else set()
    keepers = (
        set(deciders(tournament, watch.keeper, found.parties)) if passed else set()
    )
    kind = "deadline_missed" if passed else "deadline_reminder"
    for people, path in ((told - keepers, ""), (keepers, deadline.get_absolute_url())):
        notify(people, kind, lambda own: found.said(own, passed), subject, path)


def deadline_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    """These follow from the clock, and so appear even while no worker runs."""
    running = [tournament for tournament in tournaments if not tournament.closed_at]
    passed = Deadline.objects.filter(
        tournament__in=running, settled=False, due_at__lte=timezone.now()
    )
    alike = defaultdict(list)
    for each in pending(passed.select_related("tournament")):
        if not each.draft and each.is_open_to(rights[each.deadline.tournament_id]):
            alike[each.deadline.tournament, str(each.deadline)].append(each)
    for (tournament, label), group in alike.items():
        if len(group) > MOST_TASKS:
            text = f"{label}: {len(group)} deadlines have passed."
            yield Todo(
                tournament.name,
                text,
                "See them",
                reverse("deadlines", args=[tournament.id]),
            )
        else:
            yield from (
                Todo(tournament.name, e.said(), "Decide", e.deadline.get_absolute_url())
                for e in group
            )


def open_deadline(actor: Actor, deadline: Deadline) -> Pending:
    """For whoever may extend it or must act on it."""
    found = next(iter(pending([deadline])), None)
    if found is None:
        authorize(actor, Action.SEE_RECORDS, deadline.tournament)
        raise Conflict(
            "This deadline no longer matters: what it was for has been done."
        )
    if not rights_in(actor, deadline.tournament).may(found.watch.keeper, found.parties):
        authorize(actor, found.extender, deadline.tournament, found.parties)
    return found


def _change(actor: Actor, deadline: Deadline) -> tuple[Pending, Change]:
    lock_tournament(deadline.tournament, deadline)
    found = open_deadline(actor, deadline)
    keeps = rights_in(actor, deadline.tournament).may(found.watch.keeper, found.parties)
    action = found.watch.keeper if keeps else found.extender
    return found, begin_change(actor, action, deadline.tournament, found.parties)


@transaction.atomic
def extend_deadline(
    actor: Actor, deadline: Deadline, due_at: datetime, reason: str = ""
) -> Pending:
    found, change = _change(actor, deadline)
    tournament, subject = deadline.tournament, found.subject
    if due_at <= (least := max(deadline.due_at, timezone.now())):
        raise Invalid(f"Choose a time after {when(least, tournament.zone)}.", "due_at")
    if found.watch.extend:
        due_at = found.watch.extend(change, subject, due_at)
    moved = Pending(set_deadline(tournament, deadline.kind, subject, due_at), subject)
    why = f" Reason: {reason}" if reason else ""
    change.audit(subject, f"Extended a deadline. {moved.said()}{why}")
    if not moved.draft:
        told = found.watch.owed_by(subject)
        notify(
            told,
            "deadline_extended",
            lambda own: f"More time: {moved.said(own)}{why}",
            subject,
        )
    return moved


def passed_alike(actor: Actor, deadline: Deadline) -> list[Pending]:
    """The caller's tasks of this kind in this tournament."""
    rights = rights_in(actor, deadline.tournament)
    passed = deadline.tournament.deadlines.filter(
        kind=deadline.kind, settled=False, due_at__lte=timezone.now()
    )
    return [
        each
        for each in pending(passed)
        if not each.draft and rights.may(each.watch.keeper, each.parties)
    ]


@transaction.atomic
def settle_deadline(actor: Actor, deadline: Deadline, alike: bool = False) -> None:
    """Ends its task, or with `alike` all of its kind. The deadlines themselves stay passed."""
    found, _ = _change(actor, deadline)
    if not deadline.passed:
        raise Conflict("This deadline has not passed yet.")
    for each in passed_alike(actor, deadline) if alike else [found]:
        change = begin_change(
            actor, each.watch.keeper, deadline.tournament, each.parties
        )
        Deadline.objects.filter(id=each.deadline.id).update(settled=True)
        change.audit(each.subject, f"Marked as dealt with: {each.said()}")
