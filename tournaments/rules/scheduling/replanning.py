"""Mends a schedule. No game is brought forward, since coaches plan around it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from tournaments.rules.scheduling.bound import lower_bound
from tournaments.rules.scheduling.checker import Clash, check
from tournaments.rules.scheduling.placing import Wish, place
from tournaments.rules.scheduling.plan import Plan, plan_of, seats_of
from tournaments.rules.scheduling.problem import (
    MINUTE,
    Booking,
    Problem,
    Schedule,
    Span,
)
from tournaments.rules.scheduling.timeline import NEVER, Seat, Timeline

# How much later the day may end for the sake of moving fewer games.
WORTH_WAITING = 30 * MINUTE


def running_late(problem: Problem, current: Schedule, minutes: int) -> Problem:
    """The problem to `replan` when the games under way, or next due, are behind.

    Slack absorbs what it can, so tomorrow stays as it is. Pinned games stay too.
    """
    if minutes < 0:
        raise ValueError("A delay cannot be negative.")
    delay = minutes * MINUTE
    games = []
    for game in problem.games:
        if game.fixed and game.state == "begun":
            longer = replace(game.fixed, ends_at=game.fixed.ends_at + delay)
            games.append(replace(game, fixed=longer))
        else:
            games.append(game)
    bookings = {**current, **problem.fixed}
    due = [
        bookings[game.key].starts_at
        for game in games
        if game.state != "finished" and game.key in bookings
    ]
    resumes = min(due, default=problem.starts_at) + delay
    starts_at = max(problem.starts_at, resumes)
    return replace(problem, games=tuple(games), starts_at=starts_at)


def board_out(problem: Problem, board: str, out: Span) -> Problem:
    """The problem to `replan` without a board. Games pinned to it then are unpinned.

    A game under way stays where it is: to move one, fix it on its new board first.
    """
    boards = tuple(
        replace(old, out=(*old.out, out)) if old.key == board else old
        for old in problem.boards
    )
    games = []
    for game in problem.games:
        pin = game.fixed if game.to_play else None
        if pin and pin.board == board and pin.overlaps(out):
            games.append(replace(game, fixed=None))
        else:
            games.append(game)
    return replace(problem, boards=boards, games=tuple(games))


def replan(problem: Problem, current: Schedule) -> Plan:
    """Of a few ways to mend `current`, one that fits, ends soon and moves few games.

    A sound schedule is kept. Games with no booking yet are fitted in. Officials stay
    with their games, unless they would now clash.
    """
    timeline = Timeline(problem)
    bound = lower_bound(timeline)
    plans = []
    for seats in _attempts(timeline, current):
        bookings = with_officials(problem, timeline.bookings(seats), current)
        plan = plan_of(timeline, bookings, bound)
        if plan.fits and not moved(current, bookings):
            return plan
        plans.append(plan)

    fewest = min(len(plan.clashes) for plan in plans)
    sound = [plan for plan in plans if len(plan.clashes) == fewest]
    latest = min(plan.finish for plan in sound) + WORTH_WAITING
    timely = [plan for plan in sound if plan.finish <= latest]
    return min(
        timely, key=lambda plan: (len(moved(current, plan.bookings)), plan.finish)
    )


def _attempts(timeline: Timeline, current: Schedule) -> Iterator[list[Seat]]:
    """Games keep their boards or not, and those with none keep their turn or wait."""
    problem = timeline.problem
    seats = seats_of(timeline, current)
    has_board = set()
    for n, (_, board) in seats.items():
        booking = current[timeline.tasks[n].game.key]
        if board >= 0 and not problem.is_out(problem.boards[board].key, booking):
            has_board.add(n)

    in_turn: list[float] = []
    in_gaps: list[float] = []
    for n in range(len(timeline.tasks)):
        if n in has_board:
            in_turn.append(seats[n][0])
            in_gaps.append(seats[n][0])
        else:
            # Just after the games that were due at the same time.
            turn = seats[n][0] + 0.5 if n in seats else NEVER
            in_turn.append(turn)
            in_gaps.append(turn + NEVER)
    orders = [in_turn] if in_gaps == in_turn else [in_turn, in_gaps]

    for keep_boards in (True, False):
        wishes = {
            n: Wish(start, board, insist=keep_boards and n in has_board)
            for n, (start, board) in seats.items()
        }
        for order in orders:
            yield place(timeline, order, wishes)


def moved(before: Schedule, after: Schedule) -> list[str]:
    """The games whose start or board differs, or that only one of the two has."""
    differences = _places(before) ^ _places(after)
    return sorted({key for key, _, _ in differences})


def _places(schedule: Schedule) -> set[tuple[str, datetime, str | None]]:
    return {(key, at.starts_at, at.board) for key, at in schedule.items()}


def with_officials(problem: Problem, bookings: Schedule, current: Schedule) -> Schedule:
    """The new bookings with the current officials, less those who would now clash.

    Someone already at two games at once is roving on purpose, and stays.
    """
    crews = {
        (key, person)
        for key, booking in current.items()
        for person in booking.officials
    }
    if not crews:
        return bookings
    movable = bookings.keys() - problem.fixed.keys()
    staffed = dict(bookings)
    for key in movable & current.keys():
        old = current[key]
        staffed[key] = replace(
            bookings[key], referee=old.referee, timekeeper=old.timekeeper
        )

    roving = {
        _who_and_where(clash)
        for clash in check(problem, current)
        if {(clash.game, clash.person), (clash.other, clash.person)} <= crews
    }
    changed = set(moved(current, bookings))
    for clash in check(problem, staffed):
        duties = [
            key
            for key in (clash.game, clash.other)
            if key in movable and clash.person in staffed[key].officials
        ]
        if duties and _who_and_where(clash) not in roving:
            # Of two duties at once, the one that moved gives way.
            key = max(duties, key=lambda key: key in changed)
            staffed[key] = _without(clash.person, staffed[key])
    return staffed


def _who_and_where(clash: Clash) -> tuple[str | None, frozenset[str | None]]:
    return clash.person, frozenset((clash.game, clash.other))


def _without(person: str | None, booking: Booking) -> Booking:
    referee = None if booking.referee == person else booking.referee
    timekeeper = None if booking.timekeeper == person else booking.timekeeper
    return replace(booking, referee=referee, timekeeper=timekeeper)
