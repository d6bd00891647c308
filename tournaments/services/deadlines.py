"""Sets deadlines and checks the clock against them. `boardtime.deadlines` reminds people and makes tasks."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import groupby
from statistics import median_low
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid
from league.models import Actor
from league.models.records import Record
from league.rules.access import Action, Parties
from league.rules.words import count
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from league.times import when
from tournaments.models import (
    Deadline,
    DeadlineKind,
    Match,
    Stage,
    TimeLimit,
    Tournament,
)
from tournaments.models.deadlines import DATES
from tournaments.models.matches import OVER
from tournaments.queries.deadlines import (
    check_open,
    deadline_settings,
    play_by_dates,
    windows,
)
from tournaments.rules.reminders import next_alarm
from tournaments.services.locks import lock_tournament

YEARS = range(2000, 2200)
WEEK = timedelta(weeks=1)


class LaterRounds(StrEnum):
    """How a round's date carries over to the rounds after it."""

    WEEKLY = "weekly"
    SAME = "same"


def set_deadline(
    tournament: Tournament,
    kind: str,
    subject: Record,
    due_at: datetime,
    counts_from: datetime | None = None,
) -> Deadline:
    """Sets it or moves it, after which it reminds and expires anew. The caller holds the lock."""
    if due_at.year not in YEARS:
        raise Invalid(f"The year {due_at.year} cannot be right.", "due_at")
    now = timezone.now()
    start = max(now, counts_from or now)
    fields = {
        "set_at": start,
        "due_at": due_at,
        "alarm_at": next_alarm(start, due_at, now),
        "settled": False,
    }
    return tournament.deadlines.update_or_create(
        kind=kind, subject_id=subject.id, defaults=fields
    )[0]


def start_window(tournament: Tournament, kind: DeadlineKind, subject: Record) -> None:
    """Starts the hours that the tournament allows for something. The caller holds the lock."""
    if hours := windows(tournament)[kind]:
        set_deadline(tournament, kind, subject, timezone.now() + timedelta(hours=hours))
    else:
        tournament.deadlines.filter(kind=kind, subject_id=subject.id).delete()


def check_in_time(
    change: Change, kind: DeadlineKind, subject: Record, parties: Parties
) -> None:
    """A deadline binds the coaches concerned. Staff with no stake can still act for them."""
    if change.actor.people().filter(id__in=[id for id in parties if id]).exists():
        check_open(kind, subject)


def check_protest_window(change: Change, match: Match) -> None:
    # A game that is being replayed is no longer bound by the window of its old result.
    if match.result:
        check_in_time(change, DeadlineKind.PROTEST, match, match.parties)


@transaction.atomic
def change_deadline_settings(
    actor: Actor, tournament: Tournament, **changes: Any
) -> None:
    """Takes what `deadline_settings` gives. A new length applies to windows that start from now on."""
    lock_tournament(tournament)
    change, old = (
        begin_change(actor, Action.SET_DEADLINE, tournament),
        deadline_settings(tournament),
    )
    for name, value in changes.items():
        if value == old[name]:
            continue
        kind = DeadlineKind(name.removesuffix("_hours"))
        if kind in DATES:
            _move(change, tournament, kind, tournament, value)
            coaches = tournament.entries.playing().values_list("coach", flat=True)
            if kind == DeadlineKind.WAIVER_REQUESTS or (
                kind == DeadlineKind.ROSTER_LOCK and not _gone(value)
            ):
                _announce(
                    coaches,
                    tournament,
                    f"the deadline for {kind.label.lower()}",
                    tournament,
                    value,
                )
        else:
            tournament.time_limits.filter(kind=kind).delete()
            TimeLimit(tournament=tournament, kind=kind).save_checked(hours=value)
            length = count(value, "hour") if value else "no limit"
            change.audit(
                tournament, f"Set the time for {kind.label.lower()} to {length}."
            )


@transaction.atomic
def set_play_by(actor: Actor, match: Match, due_at: datetime | None) -> Match:
    lock_tournament(match.tournament, match)
    change = begin_change(actor, Action.SET_DEADLINE, match.tournament)
    if due_at and match.status in OVER:
        raise Conflict(f"{match} is not waiting to be played, so it needs no deadline.")
    _play_by(change, match, due_at)
    return match


@transaction.atomic
def set_round_play_by(
    actor: Actor, stage: Stage, round: int, due_at: datetime | None, later: str = ""
) -> None:
    lock_tournament(stage.tournament, stage)
    change = begin_change(actor, Action.SET_DEADLINE, stage.tournament)
    matches = stage.matches.filter(round=round).exclude(status__in=OVER).with_teams()
    if not matches:
        raise Invalid(f"{stage} has no games left to play in round {round}.", "round")
    for match in matches:
        match.tournament = stage.tournament
        _play_by(change, match, due_at)
    if later:
        _carry_over(change, stage, round, due_at, LaterRounds(later))


def _carry_over(
    change: Change, stage: Stage, round: int, due_at: datetime | None, how: LaterRounds
) -> None:
    """Each coach is told once, and not of every game."""
    tournament = stage.tournament
    matches = list(
        stage.matches.filter(round__gt=round)
        .exclude(status__in=OVER)
        .with_teams()
        .order_by("round")
    )
    if not matches:
        return
    if due_at is None:
        tournament.deadlines.filter(
            kind=DeadlineKind.PLAY_BY, subject_id__in=[m.id for m in matches]
        ).delete()
        said = "have no play-by dates"
    else:
        weekly = how is LaterRounds.WEEKLY
        due = due_at.astimezone(tournament.zone)
        for number, group in groupby(matches, lambda match: match.round):
            games = list(group)
            if weekly:
                due += WEEK * (number - round)
                round, kickoffs = (
                    number,
                    [game.starts_at for game in games if game.starts_at],
                )
                # A week with no play puts the rest off.
                while kickoffs and due <= median_low(kickoffs):
                    due += WEEK
            for game in games:
                set_deadline(
                    tournament,
                    DeadlineKind.PLAY_BY,
                    game,
                    due,
                    due - WEEK if weekly else None,
                )
        said = f"are due {'a week apart, the last ' * weekly}by {when(due, tournament.zone)}"
    text = f"The later rounds of {stage} {said}."
    change.audit(stage, text)
    coaches = {coach for match in matches if match.published for coach in match.parties}
    notify(
        coaches,
        "deadline_set",
        f"{tournament}: {text}",
        tournament,
        reverse("deadlines", args=[tournament.id]),
    )


def _play_by(change: Change, match: Match, due_at: datetime | None) -> None:
    if play_by_dates([match]).get(match.id) == due_at:
        return
    deadline = _move(change, match.tournament, DeadlineKind.PLAY_BY, match, due_at)
    if match.published and not _gone(due_at):
        late = due_at and match.starts_at and match.starts_at >= due_at
        also = (
            " Your kickoff is later than that, so it needs a new time." if late else ""
        )
        _announce(
            match.parties,
            match.tournament,
            f"the play-by date of {match}",
            match,
            due_at,
            also,
        )
    elif deadline and not match.published:
        # A draft's alarm waits until it is published, so its coaches are reminded as soon as they are paired.
        deadline.save_checked(alarm_at=timezone.now())


def _gone(due_at: datetime | None) -> bool:
    """Its alarm is about to say that it has passed, so announcing it too would tell the coaches twice."""
    return due_at is not None and due_at <= timezone.now()


def _move(
    change: Change,
    tournament: Tournament,
    kind: DeadlineKind,
    subject: Record,
    due_at: datetime | None,
) -> Deadline | None:
    if due_at is None:
        tournament.deadlines.filter(kind=kind, subject_id=subject.id).delete()
        change.audit(subject, f"Removed a deadline of {subject}: {kind.label.lower()}.")
        return None
    deadline = set_deadline(tournament, kind, subject, due_at)
    change.audit(
        subject,
        f"Set a deadline of {subject}: {kind.label.lower()}, {when(due_at, tournament.zone)}.",
    )
    return deadline


def _announce(
    people: Iterable[str | None],
    tournament: Tournament,
    what: str,
    subject: Record,
    due_at: datetime | None,
    also: str = "",
) -> None:
    notify(
        people,
        "deadline_set",
        lambda own: (
            f"{tournament}: {what} is {when(due_at, own or tournament.zone) if due_at else 'lifted'}.{also}"
        ),
        subject,
    )
