"""Extends a deadline of any kind, or marks one that has passed as dealt with."""

from datetime import datetime

from django.utils import timezone

from boardtime.dashboard.deadlines.queries import (
    PendingDeadline,
    open_deadline,
    passed_alike,
)
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.phrases import say
from league.services.changes import changing
from league.services.notices.notices import notify
from league.times import when
from tournaments.models import Deadline
from tournaments.services.deadlines import set_deadline


def extend_deadline(
    actor: Actor, deadline: Deadline, due_at: datetime, reason: str = ""
) -> PendingDeadline:
    found = open_deadline(actor, deadline)
    with changing(
        actor, lambda rights, _: found.right_to_open(rights), deadline, found.parties
    ) as (change, deadline):
        # What it was for may have been done while this waited for the lock.
        subject = open_deadline(actor, deadline).subject
        tournament = deadline.tournament
        earliest = max(deadline.due_at, timezone.now())
        if due_at <= earliest:
            raise Invalid(
                f"Choose a time after {when(earliest, tournament.zone)}.", "due_at"
            )
        if found.policy.extend:
            due_at = found.policy.extend(change, subject, due_at)
        deadline = set_deadline(tournament, deadline.kind, subject, due_at)
        extended = PendingDeadline(deadline, subject)

        phrase = extended.as_phrase(deadline.passed)
        if reason:
            phrase = say("deadline.with_reason", deadline=phrase, reason=reason)
        change.audit(subject, say("deadline.extended", deadline=phrase))
        if not extended.draft:
            news = say("deadline.more_time", deadline=phrase)
            notify(found.policy.owed_by(subject), "deadline_extended", news, subject)
    return extended


def settle_deadline(actor: Actor, deadline: Deadline, alike: bool = False) -> None:
    """Ends its to-do, or with `alike` all of its kind. The deadlines stay passed."""
    found = open_deadline(actor, deadline)
    with changing(
        actor, lambda rights, _: found.right_to_open(rights), deadline, found.parties
    ) as (change, deadline):
        settling = [open_deadline(actor, deadline)]
        if not deadline.passed:
            raise Conflict("This deadline has not passed yet.")
        if alike:
            settling = passed_alike(actor, deadline)
        for each in settling:
            follow_up = change.require(each.policy.followed_up_by, each.parties)
            Deadline.objects.filter(id=each.deadline.id).update(settled=True)
            phrase = say("deadline.settled", deadline=each.as_phrase(passed=True))
            follow_up.audit(each.subject, phrase)
