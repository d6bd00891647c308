"""The dates by which games must be played."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import groupby
from statistics import median_low

from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid
from league.models import Actor, AuditEntry
from league.rules.access import Action
from league.rules.phrases import joined, local_time, say
from league.rules.words import count
from league.services.changes import Change, changing
from league.services.notices.notices import Message, notify, notify_all
from tournaments.models import Deadline, DeadlineKind, Match, Stage, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.deadlines import play_by_dates
from tournaments.services.deadlines import (
    TIMING_FIELDS,
    deadline_audit_line,
    deadline_notice,
    with_due_time,
)

PLAY_BY = DeadlineKind.PLAY_BY


class LaterRounds(StrEnum):
    """How a round's date carries over to the rounds after it."""

    WEEKLY = "weekly"
    SAME = "same"


def set_play_by(actor: Actor, match: Match, due_at: datetime | None) -> Match:
    with changing(actor, Action.SET_DEADLINE, match, parties=()) as (change, match):
        if due_at and match.status in OVER:
            raise Conflict(
                f"{match} is not waiting to be played, so it needs no deadline."
            )
        _set_dates(change, match.tournament, [match], due_at)
    return match


def set_round_play_by(
    actor: Actor,
    stage: Stage,
    round: int,
    due_at: datetime | None,
    later: str = "",
    days_apart: int = 7,
) -> None:
    """`days_apart` is for `LaterRounds.WEEKLY`, which need not be a week."""
    with changing(actor, Action.SET_DEADLINE, stage) as (change, stage):
        unplayed = stage.matches.exclude(status__in=OVER).with_teams()
        matches = list(unplayed.filter(round=round))
        if not matches:
            raise Invalid(
                f"{stage} has no games left to play in round {round}.", "round"
            )
        _set_dates(change, stage.tournament, matches, due_at)
        if later:
            _carry_over(change, stage, round, due_at, LaterRounds(later), days_apart)


def allow_until(
    change: Change, tournament: Tournament, matches: Sequence[Match], due_at: datetime
) -> None:
    """Puts off those of the games' play-by dates that come sooner."""
    dates = play_by_dates(matches)
    sooner = [match for match in matches if dates.get(match.id, due_at) < due_at]
    _set_dates(change, tournament, sooner, due_at)


def _set_dates(
    change: Change,
    tournament: Tournament,
    matches: Sequence[Match],
    due_at: datetime | None,
) -> None:
    old_dates = play_by_dates(matches)
    changed = [match for match in matches if old_dates.get(match.id) != due_at]
    if due_at is None:
        _delete(changed)
    else:
        deadlines = []
        for match in changed:
            deadline = with_due_time(_new_deadline(match), due_at)
            if not match.published:
                # Its coaches are then reminded as soon as the draw is published.
                deadline.alarm_at = timezone.now()
            deadlines.append(deadline)
        _save(deadlines)
    AuditEntry.objects.bulk_create(
        change.audit_entry(
            match, deadline_audit_line(tournament, PLAY_BY, match, due_at)
        )
        for match in changed
    )
    # A date that has passed is about to be announced as missed, so once is enough.
    if due_at is None or due_at > timezone.now():
        notify_all(
            _message(tournament, match, due_at) for match in changed if match.published
        )


def _message(tournament: Tournament, match: Match, due_at: datetime | None) -> Message:
    phrase = deadline_notice(tournament, say("play_by.of_game", game=match), due_at)
    if due_at and match.starts_at and match.starts_at >= due_at:
        phrase = joined([phrase, say("play_by.before_kickoff")], " ")
    return Message(match.parties, "deadline_set", phrase, match)


def _carry_over(
    change: Change,
    stage: Stage,
    round: int,
    due_at: datetime | None,
    how: LaterRounds,
    days_apart: int,
) -> None:
    """Each coach is told once, and not of every game."""
    tournament = stage.tournament
    later = stage.matches.filter(round__gt=round).exclude(status__in=OVER)
    matches = list(later.with_teams().order_by("round"))
    if not matches:
        return
    if due_at is None:
        _delete(matches)
        phrase = say("play_by.later_lifted", stage=stage)
    elif how is LaterRounds.WEEKLY:
        first = due_at.astimezone(tournament.zone)
        deadlines = list(_spaced(matches, round, first, timedelta(days=days_apart)))
        _save(deadlines)
        last = local_time(deadlines[-1].due_at, tournament.zone)
        phrase = say(
            "play_by.later_spaced",
            stage=stage,
            days=count(days_apart, "day"),
            time=last,
        )
    else:
        _save([with_due_time(_new_deadline(match), due_at) for match in matches])
        time = local_time(due_at, tournament.zone)
        phrase = say("play_by.later_same", stage=stage, time=time)

    change.audit(stage, phrase)
    coaches = {coach for match in matches if match.published for coach in match.parties}
    news = joined([tournament, phrase], ": ")
    url = reverse("deadlines", args=[tournament.id])
    notify(coaches, "deadline_set", news, tournament, url)


def _spaced(
    matches: Sequence[Match], round: int, due_at: datetime, gap: timedelta
) -> Iterator[Deadline]:
    """A `gap` for each round after `round`. Reminders wait for a round's own."""
    for number, group in groupby(matches, lambda match: match.round):
        games = list(group)
        due_at += gap * (number - round)
        round = number
        # A week with no play puts the rest off.
        kickoffs = [game.starts_at for game in games if game.starts_at]
        while kickoffs and due_at <= median_low(kickoffs):
            due_at += gap
        for game in games:
            yield with_due_time(_new_deadline(game), due_at, counts_from=due_at - gap)


def _new_deadline(match: Match) -> Deadline:
    return Deadline(
        tournament_id=match.tournament_id, kind=PLAY_BY, subject_id=match.id
    )


def _save(deadlines: Sequence[Deadline]) -> None:
    Deadline.objects.bulk_create(
        deadlines,
        update_conflicts=True,
        unique_fields=["subject_id", "kind"],
        update_fields=TIMING_FIELDS,
    )


def _delete(matches: Sequence[Match]) -> None:
    ids = [match.id for match in matches]
    Deadline.objects.filter(kind=PLAY_BY, subject_id__in=ids).delete()
