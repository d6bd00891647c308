"""Sets deadlines, and checks the clock against them.

`boardtime.dashboard.deadlines` sends the reminders and makes the to-dos.
"""

from datetime import datetime, timedelta
from typing import Any, TypedDict, Unpack

from django.utils import timezone

from league.errors import Invalid
from league.models import Actor
from league.models.records import Record
from league.rules.access import Action, Parties
from league.rules.phrases import Phrase, local_time, say
from league.rules.words import count
from league.services.changes import Change, changing
from league.services.notices.notices import notify
from tournaments.models import Deadline, DeadlineKind, TimeLimit, Tournament
from tournaments.models.deadlines import DATES
from tournaments.queries.deadlines import check_open, deadline_settings, windows
from tournaments.rules.reminders import next_alarm

YEARS = range(2000, 2200)
# What `with_due_time` sets.
TIMING_FIELDS = ["set_at", "due_at", "alarm_at", "settled"]


class DeadlineSettings(TypedDict, total=False):
    registration: datetime | None
    roster_lock: datetime | None
    waiver_requests: datetime | None
    waiver_decision_hours: int | None
    confirmation_hours: int | None
    protest_hours: int | None
    appeal_hours: int | None
    error_report_hours: int | None


def with_due_time(
    deadline: Deadline, due_at: datetime, counts_from: datetime | None = None
) -> Deadline:
    """Starts it afresh, without saving: it will remind and expire again."""
    if due_at.year not in YEARS:
        raise Invalid(f"The year {due_at.year} cannot be right.", "due_at")
    now = timezone.now()
    deadline.set_at = max(now, counts_from or now)
    deadline.due_at = due_at
    deadline.alarm_at = next_alarm(deadline.set_at, due_at, now)
    deadline.settled = False
    return deadline


def set_deadline(
    tournament: Tournament, kind: str, subject: Record, due_at: datetime
) -> Deadline:
    """Sets it or moves it. The caller holds the lock."""
    deadline = tournament.deadlines.filter(kind=kind, subject_id=subject.id).first()
    if deadline is None:
        deadline = Deadline(tournament=tournament, kind=kind, subject_id=subject.id)
    with_due_time(deadline, due_at).save()
    return deadline


def start_window(tournament: Tournament, kind: DeadlineKind, subject: Record) -> None:
    """Starts the hours that are allowed for something. The caller holds the lock."""
    hours = windows(tournament)[kind]
    if hours:
        set_deadline(tournament, kind, subject, timezone.now() + timedelta(hours=hours))
    else:
        tournament.deadlines.filter(kind=kind, subject_id=subject.id).delete()


def check_in_time(
    change: Change, kind: DeadlineKind, subject: Record, parties: Parties
) -> None:
    """A deadline binds the coaches concerned. Staff with no stake can act for them."""
    if change.actor.people().filter(id__in=[id for id in parties if id]).exists():
        check_open(kind, subject)


def change_deadline_settings(
    actor: Actor, tournament: Tournament, **changes: Unpack[DeadlineSettings]
) -> None:
    """Takes what `deadline_settings` gives. New hours apply to what starts later."""
    with changing(actor, Action.SET_DEADLINE, tournament) as (change, tournament):
        old = deadline_settings(tournament)
        values: dict[str, Any] = dict(changes)
        for name, value in values.items():
            if value == old[name]:
                continue
            kind = DeadlineKind(name.removesuffix("_hours"))
            if kind in DATES:
                _set_date(change, tournament, kind, value)
            else:
                _set_time_limit(change, tournament, kind, value)


def _set_time_limit(
    change: Change, tournament: Tournament, kind: DeadlineKind, hours: int | None
) -> None:
    tournament.time_limits.filter(kind=kind).delete()
    TimeLimit(tournament=tournament, kind=kind).save_checked(hours=hours)
    length = count(hours, "hour") if hours else "no limit"
    phrase = say("deadline.time_limit_set", kind=kind.label.lower(), length=length)
    change.audit(tournament, phrase)


def _set_date(
    change: Change, tournament: Tournament, kind: DeadlineKind, due_at: datetime | None
) -> None:
    if due_at:
        set_deadline(tournament, kind, tournament, due_at)
    else:
        tournament.deadlines.filter(kind=kind, subject_id=tournament.id).delete()
    change.audit(tournament, deadline_audit_line(tournament, kind, tournament, due_at))

    if kind == DeadlineKind.REGISTRATION:
        return
    # The reminder that rosters have locked is about to go out, so this would repeat it.
    if kind == DeadlineKind.ROSTER_LOCK and due_at and due_at <= timezone.now():
        return
    what = say("deadline.for_kind", kind=kind.label.lower())
    coaches = tournament.entries.playing().values_list("coach", flat=True)
    notify(
        coaches, "deadline_set", deadline_notice(tournament, what, due_at), tournament
    )


def deadline_audit_line(
    tournament: Tournament, kind: DeadlineKind, subject: Record, due_at: datetime | None
) -> Phrase:
    label = kind.label.lower()
    if due_at is None:
        return say("deadline.removed", subject=subject, kind=label)
    time = local_time(due_at, tournament.zone)
    return say("deadline.set", subject=subject, kind=label, time=time)


def deadline_notice(
    tournament: Tournament, what: Phrase, due_at: datetime | None
) -> Phrase:
    if due_at is None:
        return say("deadline.lifted", tournament=tournament, what=what)
    time = local_time(due_at, tournament.zone)
    return say("deadline.announced", tournament=tournament, what=what, time=time)
