"""Why the games do not fit, and what would help."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from math import ceil
from typing import Literal

from league.rules.words import count, when
from tournaments.rules.scheduling.checker import Kind
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.plan import Plan
from tournaments.rules.scheduling.problem import FOREVER, MINUTE, Board, Problem, Span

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
    # Boards to add, or minutes: off each game, off the rest or onto the last day.
    amount: int
    # A quick plan reaches this, so a full search may do better.
    finish: datetime
    fits: bool
    words: str


@dataclass(frozen=True)
class Shortfall:
    reasons: tuple[Reason, ...]
    # Those that make it fit come first.
    remedies: tuple[Remedy, ...]


def explain(problem: Problem, plan: Plan) -> Shortfall:
    """For each kind of change, the smallest that fits, or else that helps most.

    It makes up to 14 quick plans. A plan that fits has no reasons and no remedies.
    """
    if plan.fits:
        return Shortfall((), ())
    hours = problem.open_hours()
    if hours and hours[-1].ends_at <= problem.starts_at:
        closing = when(hours[-1].ends_at, problem.zone)
        words = (
            f"The playing hours end on {closing}, before the first kickoff. "
            "Add the hours of the day itself under Hours and boards."
        )
        games = tuple(clash.game for clash in plan.clashes)
        return Shortfall((Reason("hours", games, words),), ())
    remedies = []
    for change, amounts in _amounts(problem, plan).items():
        remedy = _best_remedy(problem, plan, change, amounts)
        if remedy:
            remedies.append(remedy)
    remedies.sort(key=lambda remedy: not remedy.fits)
    return Shortfall(tuple(_reasons(problem, plan)), tuple(remedies))


def _best_remedy(
    problem: Problem, plan: Plan, change: Change, amounts: list[int]
) -> Remedy | None:
    best = plan
    remedy = None
    for amount in amounts:
        changed, words = _changed(problem, change, amount)
        tried = first_plan(changed, restarts=RESTARTS)
        if _distance(tried) < _distance(best):
            best = tried
            words += f", play finishes by {when(tried.finish, problem.zone)}."
            remedy = Remedy(change, amount, tried.finish, tried.fits, words)
        if tried.fits:
            break
    return remedy


def _distance(plan: Plan) -> tuple[int, bool, datetime]:
    """How far a plan is from fitting. If only the hours clash, sooner is nearer."""
    others = sum(clash.kind is not Kind.HOURS for clash in plan.clashes)
    return others, not plan.fits, FOREVER if others else plan.finish


def _amounts(problem: Problem, plan: Plan) -> dict[Change, list[int]]:
    shortest = min((game.minutes for game in problem.games if game.movable), default=0)
    over = [
        ceil((plan.finish - hours.ends_at) / MINUTE)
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
        rest = problem.rest_minutes - amount
        return replace(problem, rest_minutes=rest), f"With {minutes} less rest"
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
        words = (
            f"{count(len(unplaced), 'game')} cannot be placed "
            "while a board or a coach is missing."
        )
        yield Reason("unplaced", tuple(unplaced), words)
    if late:
        hours = problem.open_hours()
        longest = max(span.ends_at - span.starts_at for span in hours) // MINUTE
        too_long = tuple(
            game.key
            for game in problem.games
            if game.movable and game.minutes > longest
        )
        if too_long:
            words = (
                f"The longest stretch of play is {count(longest, 'minute')}, "
                "too short for a game."
            )
            yield Reason("too_long", too_long, words)
        words = (
            f"Play ends at {when(hours[-1].ends_at, problem.zone)} "
            f"with {count(len(late), 'game')} unfinished. "
            f"No schedule can finish before {when(plan.lower_bound, problem.zone)}."
        )
        yield Reason("hours", tuple(late), words)
