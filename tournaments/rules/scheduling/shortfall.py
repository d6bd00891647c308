"""Why the games do not fit, and what would help."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from league.rules.words import count, when
from tournaments.rules.scheduling.checker import Kind
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.plan import Plan
from tournaments.rules.scheduling.problem import MINUTE, Board, Problem, Span

RESTARTS = 10
MORE_BOARDS = (1, 2, 3, 4, 6, 8)
FEWER_MINUTES = (5, 10, 15, 20, 30)
# Beyond this, what is missing is another day.
MOST_MINUTES_LONGER = 8 * 60

Change = Literal["boards", "game", "rest", "hours"]


@dataclass(frozen=True)
class Reason:
    kind: Literal["unplaced", "pinned", "too_long", "hours"]
    games: tuple[str, ...]
    words: str


@dataclass(frozen=True)
class Remedy:
    change: Change
    # Boards to add; minutes off each game; minutes off the rest; or minutes on the last day.
    amount: int
    # `first_plan(problem, restarts=RESTARTS)` reaches this, so a full search may do better.
    finish: datetime
    fits: bool
    words: str


@dataclass(frozen=True)
class Shortfall:
    reasons: tuple[Reason, ...]
    # Those that make it fit come first.
    remedies: tuple[Remedy, ...]


def explain(problem: Problem, plan: Plan) -> Shortfall:
    """Of each kind of change, the least that fits, or else the least that helps as much as any tried.

    It makes up to 14 quick plans. A plan that fits has no reasons and no remedies.
    """
    if plan.fits:
        return Shortfall((), ())
    hours = problem.open_hours()
    if hours and hours[-1].ends_at <= problem.starts_at:
        words = (
            f"The playing hours end on {when(hours[-1].ends_at, problem.zone)}, before the first kickoff. "
            "Add the hours of the day itself under Hours and boards."
        )
        return Shortfall(
            (Reason("hours", tuple(clash.game for clash in plan.clashes), words),), ()
        )
    remedies = []
    for change, amounts in _amounts(problem, plan).items():
        best, helps = _distance(plan), None
        for amount in amounts:
            changed, words = _changed(problem, change, amount)
            tried = first_plan(changed, restarts=RESTARTS)
            if _distance(tried) < best:
                words += f", play finishes by {when(tried.finish, problem.zone)}."
                best, helps = (
                    _distance(tried),
                    Remedy(change, amount, tried.finish, tried.fits, words),
                )
            if tried.fits:
                break
        remedies += [helps] if helps else []
    return Shortfall(
        tuple(_reasons(problem, plan)),
        tuple(sorted(remedies, key=lambda r: not r.fits)),
    )


def _distance(plan: Plan) -> tuple[int, int, datetime]:
    """How far a plan is from fitting. Once it is only a matter of hours, sooner is nearer."""
    others = sum(clash.kind is not Kind.HOURS for clash in plan.clashes)
    return (
        others,
        not plan.fits,
        plan.finish if not others else datetime.max.replace(tzinfo=plan.finish.tzinfo),
    )


def _amounts(problem: Problem, plan: Plan) -> dict[Change, list[int]]:
    shortest = min((game.minutes for game in problem.games if game.movable), default=0)
    over = [
        -((hours.ends_at - plan.finish) // MINUTE)
        for hours in problem.open_hours()[-1:]
    ]
    return {
        "boards": list(MORE_BOARDS),
        "game": [minutes for minutes in FEWER_MINUTES if 2 * minutes <= shortest],
        "rest": sorted({problem.rest_minutes // 2, problem.rest_minutes} - {0}),
        "hours": [minutes for minutes in over if 0 < minutes <= MOST_MINUTES_LONGER],
    }


def _changed(problem: Problem, change: Change, amount: int) -> tuple[Problem, str]:
    minutes = count(amount, "minute")
    if change == "boards":
        boards = (*problem.boards, *(Board(f"extra board {n}") for n in range(amount)))
        return replace(problem, boards=boards), f"With {count(amount, 'more board')}"
    if change == "game":
        games = (
            replace(game, minutes=game.minutes - amount) if game.movable else game
            for game in problem.games
        )
        return replace(problem, games=tuple(games)), f"With games {minutes} shorter"
    if change == "rest":
        return replace(
            problem, rest_minutes=problem.rest_minutes - amount
        ), f"With {minutes} less rest"
    close = problem.open_hours()[-1].ends_at
    hours = (*problem.hours, Span(close, close + amount * MINUTE))
    return replace(problem, hours=hours), f"With the last day {minutes} longer"


def _reasons(problem: Problem, plan: Plan) -> Iterator[Reason]:
    pinned = problem.fixed
    unplaced = [clash.game for clash in plan.clashes if clash.kind is Kind.UNPLACED]
    late = [
        clash.game
        for clash in plan.clashes
        if clash.kind is Kind.HOURS and clash.game not in pinned
    ]
    for clash in plan.clashes:
        if clash.game in pinned:
            yield Reason(
                "pinned", (clash.game,), f"{clash.words} Move or unpin the pinned game."
            )
    if unplaced:
        words = f"{count(len(unplaced), 'game')} cannot be placed while a board or a coach is missing."
        yield Reason("unplaced", tuple(unplaced), words)
    if late:
        hours = problem.open_hours()
        longest = max(span.ends_at - span.starts_at for span in hours) // MINUTE
        if too_long := tuple(
            game.key
            for game in problem.games
            if game.movable and game.minutes > longest
        ):
            words = f"The longest stretch of play is {count(longest, 'minute')}, too short for a game."
            yield Reason("too_long", too_long, words)
        words = (
            f"Play ends at {when(hours[-1].ends_at, problem.zone)} "
            f"with {count(len(late), 'game')} unfinished. "
            f"No schedule can finish before {when(plan.lower_bound, problem.zone)}."
        )
        yield Reason("hours", tuple(late), words)
