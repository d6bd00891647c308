"""Two coaches agree on when and where to play, and that the game counts."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Arrangement
from games.queries.online.arrangements import (
    Kind,
    authorize_coach,
    may_arrange,
    open_proposals,
    own_entries,
    vouching_entries,
)
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import joined, local_time, say
from league.services.changes import Change, changing, locked
from league.services.notices.notices import notify
from league.times import when
from tournaments.models import Match
from tournaments.models.matches import OVER
from tournaments.queries.deadlines import play_by_dates

MOST_OPEN = 10
FARTHEST = timedelta(days=366)


@contextmanager
def as_coach(actor: Actor, match: Match) -> Iterator[tuple[Change, Match]]:
    """`changing`, for one of the game's own coaches."""
    with locked(match) as match:
        authorize_coach(actor, match)
        with changing(actor, Action.PLAY_ONLINE, match) as (change, match):
            yield change, match


def propose_time(
    actor: Actor, match: Match, starts_at: datetime, note: str = "", venue: str = ""
) -> Arrangement:
    """With no `venue`, the game stays where it was to be."""
    with as_coach(actor, match) as (change, match):
        entry = own_entries(actor, match)[0]
        _check_time(actor, match, starts_at)
        waiting = open_proposals(match).filter(entry=entry)
        if repeat := waiting.filter(starts_at=starts_at, venue=venue).first():
            return repeat
        if waiting.count() >= MOST_OPEN:
            raise Conflict(
                f"You have {MOST_OPEN} times waiting for an answer. Withdraw one first."
            )
        step = Arrangement(
            kind=Kind.PROPOSED, entry=entry, starts_at=starts_at, note=note, venue=venue
        )
        return _log(change, match, step)


def answer_proposal(
    actor: Actor, proposal: Arrangement, accept: bool, note: str = ""
) -> Arrangement:
    """The opponent accepts or declines. Its own coach withdraws it by declining."""
    with as_coach(actor, proposal.match) as (change, match):
        is_open = open_proposals(match).filter(id=proposal.id).exists()
        if not (proposal.starts_at and is_open):
            raise Conflict(
                "That time has been answered, withdrawn or replaced, or has gone by. "
                "Propose another."
            )
        own = own_entries(actor, match)
        opponent = next((entry for entry in own if entry != proposal.entry), None)
        step = Arrangement(
            entry=opponent or proposal.entry,
            starts_at=proposal.starts_at,
            note=note,
            proposal=proposal,
        )
        if not accept:
            step.kind = Kind.DECLINED if opponent else Kind.WITHDRAWN
            return _log(change, match, step)
        if opponent is None:
            raise Forbidden("Only your opponent can accept a time that you proposed.")
        _check_time(actor, match, proposal.starts_at)
        match.put(None, proposal.starts_at, proposal.venue or match.venue).save()
        step.kind = Kind.ACCEPTED
        step.venue = proposal.venue
        return _log(change, match, step)


def mark_official(actor: Actor, match: Match) -> Match:
    """Says that this game counts, so that neither coach can later call it practice."""
    with as_coach(actor, match) as (change, match):
        if match.status in OVER:
            raise Conflict(f"{match} is over.")
        for entry in set(own_entries(actor, match)) - set(vouching_entries(match)):
            _log(change, match, Arrangement(kind=Kind.OFFICIAL, entry=entry))
        return match


def _check_time(actor: Actor, match: Match, starts_at: datetime) -> None:
    if not may_arrange(match):
        why = (
            "The director has given it a board"
            if match.board_id
            else f"It is {match.state.lower()}"
        )
        raise Conflict(f"{why}, so its coaches cannot choose a time for this game.")
    now, due = timezone.now(), play_by_dates([match]).get(match.id)
    if not now < starts_at < now + FARTHEST:
        raise Invalid("Choose a time in the coming year.", "starts_at")
    if due and starts_at >= due:
        by = when(due, actor.zone(match.tournament.zone))
        raise Invalid(
            f"This game must be played by {by}. Only the director can extend that.",
            "starts_at",
        )


def _log(change: Change, match: Match, step: Arrangement) -> Arrangement:
    step.save_checked(match=match, attempt=match.attempt, author=change.person)
    time = step.starts_at and local_time(step.starts_at, match.tournament.zone)
    details = joined([joined([step, time], " "), step.venue], ", ")
    sentence = "arrangement.logged_with_note" if step.note else "arrangement.logged"
    phrase = say(sentence, game=match, details=details, note=step.note)
    change.audit(match, phrase)
    told = set(match.parties)
    # Both hear of an agreed time, so that both get it for their calendars.
    if step.kind != Kind.ACCEPTED:
        told.discard(step.entry.coach_id)
    notify(told, f"game_{step.kind}", phrase, match, step.get_absolute_url())
    return step
