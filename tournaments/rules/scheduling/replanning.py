"""Mending a schedule when the day slips. No game is ever brought forward, since coaches plan around it."""

from dataclasses import replace

from tournaments.rules.scheduling.bound import lower_bound
from tournaments.rules.scheduling.checker import Kind, check
from tournaments.rules.scheduling.placing import Wish, place
from tournaments.rules.scheduling.plan import Plan, plan_of, seats_of
from tournaments.rules.scheduling.problem import MINUTE, Problem, Schedule, Span
from tournaments.rules.scheduling.timeline import NEVER, Timeline

# How much later the day may end for the sake of moving fewer games.
WORTH_WAITING = 30 * MINUTE


def running_late(problem: Problem, current: Schedule, minutes: int) -> Problem:
    """The problem to `replan` when the games under way, or else the next due, are this much behind.

    Slack absorbs what it can, so tomorrow stays as it is. Pinned games stay too.
    """
    if minutes < 0:
        raise ValueError("A delay cannot be negative.")
    delay = minutes * MINUTE
    games = tuple(
        replace(game, fixed=replace(game.fixed, ends_at=game.fixed.ends_at + delay))
        if game.fixed and game.state == "begun"
        else game
        for game in problem.games
    )
    bookings = {**current, **problem.fixed}
    due = [
        bookings[game.key].starts_at
        for game in games
        if game.state != "finished" and game.key in bookings
    ]
    resumes = min(due, default=problem.starts_at) + delay
    return replace(problem, games=games, starts_at=max(problem.starts_at, resumes))


def board_out(problem: Problem, board: str, out: Span) -> Problem:
    """The problem to `replan` without a board. Games pinned to it then are unpinned.

    A game under way stays where it is: to move one, fix it on its new board first.
    """
    boards = tuple(
        replace(old, out=(*old.out, out)) if old.key == board else old
        for old in problem.boards
    )
    games = tuple(
        replace(game, fixed=None)
        if game.to_play
        and game.fixed
        and game.fixed.board == board
        and game.fixed.overlaps(out)
        else game
        for game in problem.games
    )
    return replace(problem, boards=boards, games=games)


def replan(problem: Problem, current: Schedule) -> Plan:
    """Of a few ways to mend `current`, one that fits, ends soon and moves few games. A sound one is kept.

    Games with no booking yet are fitted in. Officials stay with their games, unless they would now clash.
    """
    line = Timeline(problem)
    seats, tasks = seats_of(line, current), range(len(line.tasks))
    out = {
        clash.game for clash in check(problem, current) if clash.kind is Kind.BOARD_OUT
    }
    housed = {
        n
        for n, (_, board) in seats.items()
        if board >= 0 and line.tasks[n].game.key not in out
    }
    # Games that lost their board either keep their turn, or take the gaps that the others leave.
    in_turn = [
        seats[n][0] + (n not in housed) / 2 if n in seats else NEVER for n in tasks
    ]
    in_gaps = [in_turn[n] + NEVER * (n not in housed) for n in tasks]
    bound = lower_bound(line)
    plans = []
    for insist in (True, False):
        wishes = {
            n: Wish(start, board, insist and n in housed)
            for n, (start, board) in seats.items()
        }
        for order in (in_turn, in_gaps):
            bookings = line.bookings(place(line, order, wishes))
            plans.append(
                plan_of(line, with_officials(problem, bookings, current), bound)
            )
    fewest = min(len(plan.clashes) for plan in plans)
    sound = [plan for plan in plans if len(plan.clashes) == fewest]
    latest = min(plan.finish for plan in sound) + WORTH_WAITING
    timely = [plan for plan in sound if plan.finish <= latest]
    return min(
        timely, key=lambda plan: (len(moved(current, plan.bookings)), plan.finish)
    )


def moved(before: Schedule, after: Schedule) -> list[str]:
    """The games whose start or board differs, or which only one of the two has: whose people to tell."""
    was, now = (
        {(key, at.starts_at, at.board) for key, at in each.items()}
        for each in (before, after)
    )
    return sorted({key for key, _, _ in was ^ now})


def with_officials(problem: Problem, bookings: Schedule, current: Schedule) -> Schedule:
    """The new bookings with the current officials, less those who would now clash.

    Someone already at two games at once is roving on purpose, and stays.
    """
    movable = bookings.keys() - problem.fixed.keys()
    staffed = dict(bookings) | {
        key: replace(
            bookings[key],
            referee=current[key].referee,
            timekeeper=current[key].timekeeper,
        )
        for key in movable & current.keys()
    }
    changed = set(moved(current, bookings))
    crews = {
        (key, person)
        for key, booking in current.items()
        for person in booking.officials
    }
    if not crews:
        return staffed
    roving = {
        (clash.person, frozenset((clash.game, clash.other)))
        for clash in check(problem, current)
        if {(clash.game, clash.person), (clash.other, clash.person)} <= crews
    }
    for clash in check(problem, staffed):
        duties = [
            k
            for k in (clash.game, clash.other)
            if k in movable and clash.person in staffed[k].officials
        ]
        if (
            duties
            and (clash.person, frozenset((clash.game, clash.other))) not in roving
        ):
            # Of two duties at once, the one that moved gives way.
            key = max(duties, key=changed.__contains__)
            referee, timekeeper = (
                None if who == clash.person else who
                for who in (staffed[key].referee, staffed[key].timekeeper)
            )
            staffed[key] = replace(staffed[key], referee=referee, timekeeper=timekeeper)
    return staffed
