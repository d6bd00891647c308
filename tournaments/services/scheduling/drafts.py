"""Changes to the schedule wait in a draft. Publishing it tells only the people whose games moved."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor
from league.rules.access import Action
from league.rules.words import count
from league.services.changes import Change, begin_change
from league.services.notices.notices import Message, notify, notify_all
from tournaments.models import Duty, Match, Move, Timetable, Tournament
from tournaments.models.matches import OVER, Status
from tournaments.queries.results.playable import check_board, check_not_closed
from tournaments.queries.scheduling.drafts import Place, check_year, place_of
from tournaments.queries.scheduling.planning import (
    ScheduleSnapshot,
    pending_moves,
    schedule_snapshot,
)
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.rules.scheduling.problem import Schedule
from tournaments.rules.scheduling.replanning import with_officials
from tournaments.services.locks import lock_tournament

# A replan may start a game at once, and its director needs a while to look it over.
TIME_TO_CHECK = timedelta(minutes=10)
PLACE_FIELDS = ["board", "starts_at", "ends_at", "venue", "status", "interrupted_at"]


def check_place(match: Match, place: Place) -> None:
    if match.status == Status.SKIPPED:
        raise Conflict("This game is not played, so it needs no board or time.")
    if place.board and place.board.tournament_id != match.tournament_id:
        raise Invalid(f"{place.board} belongs to another tournament.", "board")
    check_year(place.starts_at, "starts_at")
    if match.status not in OVER:
        check_not_closed(match.tournament)
        boards = WayOut(
            "Hours and boards", reverse("hours", args=[match.tournament_id])
        )
        now = timezone.now()
        check_board(place.board, max(now, place.starts_at or now), boards)


def open_schedule(actor: Actor, tournament: Tournament, *records: Any) -> Change:
    """Locks and authorizes a change. A search under way would undo it, so that is called off."""
    lock_tournament(tournament, *records)
    change = begin_change(actor, Action.SCHEDULE, tournament)
    Timetable.objects.filter(tournament=tournament).update(
        search=Timetable.Search.NONE, advice=[]
    )
    return change


def write_draft(tournament: Tournament, places: Mapping[str, Place]) -> None:
    """By match id. A game whose draw is unpublished is already private, so it moves at once."""
    matches = (
        tournament.matches.filter(id__in=places)
        .select_related("board")
        .prefetch_related("stage")
    )
    moved = [match for match in matches if place_of(match) != places[match.id]]
    Move.objects.filter(match__in=places).delete()
    now = timezone.now()
    due = at_boards(tournament, now)
    Move.objects.bulk_create(
        Move(
            match=match,
            created_at=now,
            not_begun=match.id in due,
            **places[match.id]._asdict(),
        )
        for match in moved
        if match.published
    )
    save_places(
        [match.put(*places[match.id]) for match in moved if not match.published]
    )


def save_places(matches: Sequence[Match]) -> None:
    Match.objects.save_all(matches, PLACE_FIELDS)


def draft_plan(state: ScheduleSnapshot, bookings: Schedule) -> None:
    """Drafts a plan's place for each game still to play, or no place where it has none."""
    tournament = state.timetable.tournament
    boards = {board.id: board for board in tournament.boards.all()}
    places = {
        match.id: Place(boards.get(at.board or ""), at.starts_at, match.venue)
        if (at := bookings.get(key))
        else Place()
        for key, match in state.matches.items()
        if match.to_play and key not in state.begun
    }
    write_draft(tournament, places)


@transaction.atomic
def move_in_draft(
    actor: Actor, match: Match, pinned: bool | None = None, **changes: Any
) -> Match:
    """Sets any of `board`, `starts_at` and `venue`. Planning leaves a pinned game where it is."""
    change = open_schedule(
        actor, match.tournament, match, *filter(None, [changes.get("board")])
    )
    place = place_of(Move.objects.filter(match=match).first() or match)._replace(
        **changes
    )
    check_place(match, place)
    if not match.to_play:
        raise Conflict(f"{match} has begun, so it can no longer be moved here.")
    if pinned and not (place.starts_at and (place.board or place.venue)):
        raise Invalid("Only a game with a place and a time can be pinned.", "pinned")
    change.update(
        match,
        {"pinned": match.pinned if pinned is None else pinned},
        check=lambda _: None,
    )
    write_draft(match.tournament, {match.id: place})
    return match


@transaction.atomic
def discard_draft(actor: Actor, tournament: Tournament) -> None:
    change = open_schedule(actor, tournament)
    if Move.objects.filter(match__tournament=tournament).delete()[0]:
        change.audit(tournament, "Discarded the draft schedule.")


def _stale_moves(tournament: Tournament) -> int:
    """How many drafted times have gone by since. One that was past when it was given is only a record."""
    passed = pending_moves(tournament).filter(
        starts_at__lt=timezone.now() - TIME_TO_CHECK
    )
    return passed.filter(starts_at__gt=F("created_at") - TIME_TO_CHECK).count()


@transaction.atomic
def publish_draft(actor: Actor, tournament: Tournament) -> None:
    change = open_schedule(actor, tournament)
    if stale := _stale_moves(tournament):
        raise Conflict(
            f"This draft has waited too long: the new time of {count(stale, 'game')} has passed. "
            "Replan from now, or discard it."
        )
    before, after = (
        schedule_snapshot(tournament, draft=False),
        schedule_snapshot(tournament),
    )
    moved = [match for key, match in after.matches.items() if key in after.drafted]
    # A game that stays where it is may have a new length, but one under way keeps the end that it has.
    to_come = [
        match
        for key, match in after.matches.items()
        if match.to_play and key not in after.begun
    ]
    save_places([match.put(*place_of(match)) for match in to_come])
    if moved:
        _release_officials(change, before, after)
        change.audit(
            tournament,
            f"Published the schedule, with {count(len(moved), 'game')} changed.",
        )
        tell_of_moves(moved)
    Move.objects.filter(match__tournament=tournament).delete()


def _release_officials(
    change: Change, before: ScheduleSnapshot, after: ScheduleSnapshot
) -> None:
    staffed = with_officials(after.problem, after.bookings, before.bookings)
    for key in before.bookings.keys() & after.bookings.keys():
        match = after.matches[key]
        for person in set(after.bookings[key].officials) - set(staffed[key].officials):
            match.duties.filter(person=person).delete()
            change.audit(
                match,
                f"Released {after.problem.name(person)} from {match} after a move.",
            )
            notify(
                [person],
                "duty",
                f"Change: you are no longer needed for {match}.",
                match,
            )


def tell_of_moves(matches: Sequence[Match], why: str = "") -> None:
    """One message for each coach and official, about the soonest of their games."""
    told = {
        match.id: match
        for match in matches
        if match.published and match.status not in OVER
    }
    games = defaultdict(list)
    crews = Duty.objects.filter(match__in=told).values_list("person", "match")
    for person, id in {
        *crews,
        *((coach, id) for id, match in told.items() for coach in match.parties),
    }:
        games[person].append(told[id])
    messages = []
    for person, own in games.items():
        first = min(
            own,
            key=lambda match: (not match.starts_at, match.starts_at, match.position),
        )
        messages.append(
            Message(
                [person], "game_moved", partial(_moved, why, first, len(own) - 1), first
            )
        )
    notify_all(messages)


def _moved(why: str, match: Match, others: int, zone: ZoneInfo | None) -> str:
    text = (
        f"Change: {match} now has {match.where_and_when_in(zone) or 'no board or time'}"
    )
    if why and match.starts_at and not match.board:
        text += ", but no board. You will be told when it has one"
    more = f" {others} more of your games changed too." if others else ""
    return f"{why} {text}.{more}".strip()
