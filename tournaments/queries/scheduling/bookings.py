"""The board, time and officials that each game takes up."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime

from tournaments.models import Duty, Match
from tournaments.models.matches import OVER, Status
from tournaments.queries.scheduling.rows import ScheduleRows
from tournaments.rules.scheduling.problem import MINUTE, Booking, Schedule, Span


def bookings_of(
    rows: ScheduleRows,
    matches: Mapping[str, Match],
    begun: Collection[str],
    now: datetime | None,
) -> dict[str, Booking]:
    """With `now`, games take the time that they really took or should take."""
    crew = {(duty.match_id, duty.post): duty.person_id for duty in rows.duties}
    bookings = {}
    for key, match in matches.items():
        referee = crew.get((match.id, Duty.Post.REFEREE))
        timekeeper = crew.get((match.id, Duty.Post.TIMEKEEPER))
        if now and match.status in OVER and match.id in rows.ended_at:
            end = rows.ended_at[match.id]
            bookings[key] = Booking(end - MINUTE, end, None, referee, timekeeper)
            continue
        span = _span_under_way(match, now) if key in begun else _span_to_come(match)
        if span:
            bookings[key] = Booking(
                span.starts_at, span.ends_at, match.board_id, referee, timekeeper
            )
    return bookings | _room_for_interrupted(rows, matches, begun, bookings)


def _span_to_come(match: Match) -> Span | None:
    if not (match.starts_at and match.to_play):
        return None
    return Span(match.starts_at, match.starts_at + match.stage.minutes * MINUTE)


def _span_under_way(match: Match, now: datetime | None) -> Span | None:
    began = match.starts_at
    if match.status == Status.LIVE and match.began_at:
        began = match.began_at
    if not began:
        return None
    usual_length = match.stage.minutes * MINUTE
    booked_length = usual_length
    if match.starts_at and match.ends_at:
        # A delay may have put its end back.
        booked_length = match.ends_at - match.starts_at
    start = min(began, match.starts_at or began)
    end = start + booked_length
    if now:
        end = max(end, began + usual_length, now + MINUTE)
    return Span(start, end)


def _room_for_interrupted(
    rows: ScheduleRows,
    matches: Mapping[str, Match],
    begun: Collection[str],
    bookings: Schedule,
) -> dict[str, Booking]:
    """Books the rest of each game that lost its board, on the next to come free."""
    now = rows.read_at
    waiting = [key for key in begun if matches[key].interrupted_at and key in bookings]
    if not waiting:
        return {}
    free_at = {board.id: now for board in rows.boards if not board.trouble(now)}
    if not free_at:
        return {}
    for key in begun:
        booking = bookings.get(key)
        if booking and booking.board in free_at:
            free_at[booking.board] = max(now, booking.ends_at)

    room = {}
    for key in sorted(waiting, key=lambda key: matches[key].position):
        match = matches[key]
        assert match.interrupted_at
        planned_end = match.ends_at or bookings[key].ends_at
        time_left = max(planned_end - match.interrupted_at, MINUTE)
        board = min(free_at, key=lambda board: free_at[board])
        start = free_at[board]
        free_at[board] = start + time_left
        room[key] = replace(
            bookings[key], board=board, starts_at=start, ends_at=free_at[board]
        )
    return room
