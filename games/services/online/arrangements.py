"""Two coaches agree on when and where to play, and that the game counts."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from games.models import Arrangement
from games.queries.online.arrangements import (
    Kind,
    may_arrange,
    open_proposals,
    own_entries,
    vouching_entries,
)
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from league.times import when
from tournaments.models import Entry, Match
from tournaments.models.matches import OVER
from tournaments.queries.deadlines import play_by_dates
from tournaments.queries.results.playable import check_playable
from tournaments.services.locks import lock_tournament

MOST_OPEN = 10
FARTHEST = timedelta(days=366)


def authorize_coach(actor: Actor, match: Match) -> Change:
    """These steps are a coach's own word. A director sets times and enters results in their own name."""
    if actor.known and not own_entries(actor, match):
        raise Forbidden("Only this game's coaches may do this.")
    change = begin_change(actor, Action.PLAY_ONLINE, match.tournament, match.parties)
    check_playable(match)
    return change


def open_as_coach(actor: Actor, match: Match) -> Change:
    lock_tournament(match.tournament, match)
    return authorize_coach(actor, match)


@transaction.atomic
def propose_time(
    actor: Actor, match: Match, starts_at: datetime, note: str = "", venue: str = ""
) -> Arrangement:
    """With no `venue`, the game stays where it was to be."""
    change, entry = open_as_coach(actor, match), own_entries(actor, match)[0]
    _check_time(actor, match, starts_at)
    waiting = open_proposals(match).filter(entry=entry)
    if repeat := waiting.filter(starts_at=starts_at, venue=venue).first():
        return repeat
    if waiting.count() >= MOST_OPEN:
        raise Conflict(
            f"You have {MOST_OPEN} times waiting for an answer. Withdraw one first."
        )
    return _log(change, match, entry, Kind.PROPOSED, starts_at, note, venue=venue)


@transaction.atomic
def answer_proposal(
    actor: Actor, proposal: Arrangement, accept: bool, note: str = ""
) -> Arrangement:
    """The opponent accepts or declines. Its own coach, by not accepting, withdraws it."""
    match = proposal.match
    change, own = open_as_coach(actor, match), own_entries(actor, match)
    if not (
        proposal.starts_at and open_proposals(match).filter(id=proposal.id).exists()
    ):
        raise Conflict(
            "That time has been answered, withdrawn or replaced, or has gone by. Propose another."
        )
    other = next((entry for entry in own if entry != proposal.entry), None)
    if not accept:
        kind = Kind.DECLINED if other else Kind.WITHDRAWN
        return _log(
            change,
            match,
            other or proposal.entry,
            kind,
            proposal.starts_at,
            note,
            proposal,
        )
    if other is None:
        raise Forbidden("Only your opponent can accept a time that you proposed.")
    _check_time(actor, match, proposal.starts_at)
    match.put(None, proposal.starts_at, proposal.venue or match.venue).save()
    return _log(
        change,
        match,
        other,
        Kind.ACCEPTED,
        proposal.starts_at,
        note,
        proposal,
        proposal.venue,
    )


@transaction.atomic
def mark_official(actor: Actor, match: Match) -> Match:
    """Says before playing that this game counts, so that neither coach can later call it practice."""
    change = open_as_coach(actor, match)
    if match.status in OVER:
        raise Conflict(f"{match} is over.")
    for entry in set(own_entries(actor, match)) - set(vouching_entries(match)):
        _log(change, match, entry, Kind.OFFICIAL)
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


def _log(
    change: Change,
    match: Match,
    entry: Entry,
    kind: Kind,
    starts_at: datetime | None = None,
    note: str = "",
    proposal: Arrangement | None = None,
    venue: str = "",
) -> Arrangement:
    step = Arrangement(
        match=match, attempt=match.attempt, entry=entry, author=change.person
    )
    step.save_checked(
        kind=kind, starts_at=starts_at, note=note, proposal=proposal, venue=venue
    )

    def words(zone: ZoneInfo | None) -> str:
        time = f" {when(starts_at, zone or match.tournament.zone)}" if starts_at else ""
        return f"{match}: {step}{time}{venue and f', {venue}'}.{f' “{note}”' if note else ''}"

    change.audit(match, words(None))
    # Both hear of an agreed time, so that both get it for their calendars.
    told = [
        coach
        for coach in match.parties
        if kind is Kind.ACCEPTED or coach != entry.coach_id
    ]
    notify(told, f"game_{kind}", words, match, reverse("arrange", args=[match.id]))
    return step
