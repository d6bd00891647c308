"""When a deadline next needs attention."""

from datetime import datetime, timedelta

FIRST_AFTER = timedelta(days=7)
LAST_BEFORE = timedelta(days=2)
LEAST_GAP = timedelta(days=1)


def next_alarm(set_at: datetime, due_at: datetime, now: datetime) -> datetime:
    """The first reminder after `now`, or else the deadline. Missed ones are dropped."""
    last = due_at - min(LAST_BEFORE, (due_at - set_at) / 2)
    first = set_at + FIRST_AFTER
    reminders = [first, last] if first + LEAST_GAP <= last else [last]
    return next((moment for moment in reminders if now < moment < due_at), due_at)
