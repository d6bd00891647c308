"""What a format would mean for the day, quickly enough to compare several."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from tournaments.rules.brackets.slots import (
    Bracket,
    Entrant,
    LoserOf,
    Place,
    Source,
    Survivor,
    WinnerOf,
)
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.problem import Problem
from tournaments.rules.scheduling.stages import Stage, games_of

RESTARTS = 20

# The least and the most games.
Range = tuple[int, int]


@dataclass(frozen=True)
class Forecast:
    # A possible reset final counts here, and in `most_games`.
    games: int
    least_games: int
    most_games: int
    # The solver may shorten this.
    finish: datetime
    fits: bool


def forecast(stages: Sequence[Stage], setting: Problem) -> Forecast:
    """The entrants may be made up. All but the games comes from `setting`."""
    games = games_of(stages)
    plan = first_plan(replace(setting, games=games), restarts=RESTARTS)
    return Forecast(len(games), *_games_per_coach(stages), plan.finish, plan.fits)


def _either(ranges: Iterable[Range]) -> Range:
    every = list(ranges) or [(0, 0)]
    return min(least for least, _ in every), max(most for _, most in every)


def _both(a: Range, b: Range) -> Range:
    return a[0] + b[0], a[1] + b[1]


def _games_per_coach(stages: Sequence[Stage]) -> Range:
    """Works back from the last game, counting the games ahead of each source."""
    totals: dict[Source, Range] = {}
    for stage in reversed(stages):
        ahead = _within(stage)
        places = {
            p: games
            for p, games in totals.items()
            if isinstance(p, Place) and p.stage == stage.key
        }
        field = {
            source: games
            for source, games in ahead.items()
            if isinstance(source, Entrant | Place)
        }
        # Unless everyone goes through, someone plays no more.
        onward = _either(
            [*places.values(), *([(0, 0)] if len(places) < len(field) else [])]
        )
        for source, games in field.items():
            totals[source] = _both(_both(games, onward), totals.get(source, (0, 0)))
    return _either(
        games for source, games in totals.items() if isinstance(source, Entrant)
    )


def _within(stage: Stage) -> dict[Source, Range]:
    if stage.swiss_rounds:
        byes = any(slot.visitor is None for slot in stage.slots)
        sides = (side for slot in stage.slots for side in (slot.home, slot.visitor))
        return dict.fromkeys(sides, (stage.swiss_rounds - byes, stage.swiss_rounds))
    ahead: defaultdict[Source, Range] = defaultdict(lambda: (0, 0))
    reseeded: defaultdict[int, list[Range]] = defaultdict(list)
    matches = stage.matches()
    for slot in reversed(stage.slots):
        games = ahead[WinnerOf(slot.key)]
        if slot.bracket == Bracket.MAIN and slot.round in reseeded:
            games = _either(reseeded[slot.round])
        if matches[slot.key].state != "skipped":
            games = _both(
                (not slot.reset, 1), _either([games, ahead[LoserOf(slot.key)]])
            )
        for source in (slot.home, slot.visitor):
            ahead[source] = _both(ahead[source], games)
            if isinstance(source, Survivor):
                reseeded[source.round].append(games)
    return ahead
