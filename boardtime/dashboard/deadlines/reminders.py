"""Reminds people of a deadline, and tells them once when it has passed."""

import logging
from datetime import datetime

from boardtime.dashboard.deadlines.queries import PendingDeadline, pending
from league.queries.access import deciders
from league.services.changes import locked, publish
from league.services.notices.notices import notify
from tournaments.models import Deadline, Match
from tournaments.rules.reminders import next_alarm

log = logging.getLogger(__name__)

BATCH = 500


def send_reminders(now: datetime) -> None:
    """A part of `tick`."""
    drafts = Match.objects.filter(published=False).values("id")
    running = Deadline.objects.filter(
        tournament__closed_at=None, tournament__archived=False
    )
    due = running.filter(alarm_at__lte=now).exclude(subject_id__in=drafts)
    for deadline in due.select_related("tournament").order_by("alarm_at")[:BATCH]:
        try:
            _send(deadline, now)
        except Exception:
            log.exception(
                "Deadline %s failed; it will be tried at the next tick", deadline.id
            )


def _send(deadline: Deadline, now: datetime) -> None:
    """The notices and the next time are saved together, so each goes out just once."""
    with locked(deadline) as deadline:
        if deadline.alarm_at is None or deadline.alarm_at > now:
            return
        still_pending = pending([deadline])
        passed = deadline.due_at <= now
        if still_pending and not deadline.settled:
            if passed:
                _announce_expiry(still_pending[0])
            else:
                _remind(still_pending[0])
        if passed:
            deadline.alarm_at = None
            deadline.settled = deadline.settled or not still_pending
        else:
            deadline.alarm_at = next_alarm(deadline.set_at, deadline.due_at, now)
            deadline.settled = False
        deadline.save()
        publish(deadline.tournament)


def _remind(found: PendingDeadline) -> None:
    people = found.policy.owed_by(found.subject)
    notify(people, "deadline_reminder", found.as_phrase(passed=False), found.subject)


def _announce_expiry(found: PendingDeadline) -> None:
    deadline = found.deadline
    policy = found.policy
    phrase = found.as_phrase(passed=True)
    staff = set(deciders(deadline.tournament, policy.followed_up_by, found.parties))
    if policy.announces_expiry:
        others = set(policy.owed_by(found.subject)) - staff
        notify(others, "deadline_missed", phrase, found.subject)
    notify(staff, "deadline_missed", phrase, found.subject, deadline.get_absolute_url())
