from collections.abc import Iterable
from datetime import datetime
from typing import Any

from league.errors import Conflict
from league.models.records import Record
from league.times import when
from tournaments.models import Deadline, DeadlineKind, Match, Tournament
from tournaments.models.deadlines import DATES, WINDOWS


def windows(tournament: Tournament) -> dict[str, int | None]:
    return {kind.value: hours for kind, hours in WINDOWS.items()} | dict(
        tournament.time_limits.values_list("kind", "hours")
    )


def deadline_of(kind: str, subject: Record) -> Deadline | None:
    return Deadline.objects.filter(kind=kind, subject_id=subject.id).first()


def play_by_dates(matches: Iterable[Match]) -> dict[str, datetime]:
    held = Deadline.objects.filter(
        kind=DeadlineKind.PLAY_BY, subject_id__in=[match.id for match in matches]
    )
    return dict(held.order_by().values_list("subject_id", "due_at"))


def has_passed(kind: str, subject: Record) -> bool:
    deadline = deadline_of(kind, subject)
    return bool(deadline and deadline.passed)


def check_open(kind: DeadlineKind, subject: Record) -> None:
    """Reads the clock itself, so a worker that is down gives nobody more time."""
    deadline = deadline_of(kind, subject)
    if deadline and deadline.passed:
        closed = when(deadline.due_at, deadline.tournament.zone)
        raise Conflict(
            f"The deadline for {kind.label.lower()} passed on {closed}. "
            "Ask the director to extend it."
        )


def deadline_settings(tournament: Tournament) -> dict[str, Any]:
    dates = dict(
        tournament.deadlines.filter(kind__in=DATES).values_list("kind", "due_at")
    )
    hours = {f"{kind}_hours": length for kind, length in windows(tournament).items()}
    return {kind.value: dates.get(kind) for kind in DATES} | hours
