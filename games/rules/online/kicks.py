"""Resolves Football Strategy's kicks from dice and charts, into events for the score
sheet.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from games.rules.football.ball import GOAL
from games.rules.online.kick_charts import Call, Charts
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import Side

Dice = Callable[[], tuple[int, int]]
Logged = tuple[str, dict[str, Any]]

PENALTY_YARDS = 10
HALF_DISTANCE_INSIDE = 20
# Where the kickers take over a fumble on a return that would have scored, from their
# own goal line.
RECOVERED_SCORE_SPOT = 20


@dataclass
class Resolution:
    rolls: list[tuple[int, int]] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    events: list[Logged] = field(default_factory=list)
    # The house rules leave this case open, so the outcome is Boardtime's reading of
    # them.
    interpreted: bool = False


def back_for_penalty(spot: int) -> int:
    """Half of an odd distance is rounded in the receivers' favour."""
    return (spot + 1) // 2 if spot < HALF_DISTANCE_INSIDE else spot - PENALTY_YARDS


def brought_back(
    play: str, kickers: Side, spot: int, kept: bool = False
) -> list[Logged]:
    """`spot` is from the goal line of whoever ends with the ball."""
    events: list[Logged] = [
        (
            play,
            {"side": kickers, "result": "kept" if kept else "returned", "spot": spot},
        )
    ]
    return events + [("touchdown", {"side": kickers.other})] * (spot == GOAL)


class Resolver:
    """One kick. Each method rolls what it needs and gives the outcome."""

    def __init__(
        self, kickers: Side, charts: Charts, rules: Rulebook, dice: Dice
    ) -> None:
        self.kickers, self.charts, self.rules, self.dice = kickers, charts, rules, dice
        self.outcome = Resolution()

    def kickoff(self) -> Resolution:
        again: Counter[int | Call] = Counter()
        while (call := self._call()) in (Call.FUMBLE, Call.PENALTY):
            again[call] += 1
        fumbles, penalised = again[Call.FUMBLE], again[Call.PENALTY] == 1
        kept, say = fumbles % 2 == 1, self.outcome.steps.append
        self.outcome.interpreted = bool(fumbles) or (
            penalised and call is Call.LONG_GAIN
        )
        if fumbles:
            say(
                "Each fumble turns the ball over, so the "
                f"{'kickers' if kept else 'receivers'} have it."
            )
        if again[Call.PENALTY] > 1:
            say("The penalties cancel out.")
        if call is Call.TOUCHBACK and not (kept or penalised):
            return self._ends(
                ("kickoff", {"side": self.kickers, "result": "touchback"})
            )
        spot = self._spot(call)
        if kept and spot == GOAL:
            spot = GOAL - RECOVERED_SCORE_SPOT
            say(
                "The return would have scored, so the kickers recover on their own "
                f"{RECOVERED_SCORE_SPOT}."
            )
        if penalised:
            spot, before = back_for_penalty(spot), spot
            say(f"The penalty costs the receivers {before - spot} yards.")
        return self._ends(
            *brought_back("kickoff", self.kickers, GOAL - spot if kept else spot, kept)
        )

    def field_goal(self, distance: int) -> Resolution:
        good = distance in self.charts.field_goal[self._roll()]
        self._reads("good" if good else "no good")
        return self._ends(
            ("field_goal" if good else "missed_field_goal", {"side": self.kickers})
        )

    def extra_point(self) -> Resolution:
        good = self.charts.extra_point[self._roll()]
        self._reads("good" if good else "no good")
        return self._ends(("try", {"side": self.kickers, "points": int(good)}))

    def punt(
        self, distance: int, yards: int, returned: int = 0, long_gain: bool = False
    ) -> Resolution:
        """The play's own chart gives the punt's length and its return.

        Only a Long Gain needs dice.
        """
        lands = distance - yards
        if lands <= 0 and not long_gain:
            self.outcome.steps.append("The punt reaches the end zone.")
            return self._ends(("punt", {"side": self.kickers, "result": "touchback"}))
        spot = max(lands, 0) + (self._long_gain() if long_gain else returned)
        return self._ends(*brought_back("punt", self.kickers, min(spot, GOAL)))

    def _call(self) -> int | Call:
        call = self.charts.kickoff[self._roll()]
        self._reads(call if isinstance(call, Call) else f"the {call}-yard line")
        return call

    def _spot(self, call: int | Call) -> int:
        if call is Call.LONG_GAIN:
            return self._long_gain()
        if call is Call.TOUCHBACK:
            return self.rules.number("spot.kickoff_touchback")
        return GOAL if isinstance(call, Call) else call

    def _long_gain(self) -> int:
        yards = self.charts.long_gain[self._roll()]
        self._reads("all the way" if yards == GOAL else f"a return of {yards} yards")
        return yards

    def _roll(self) -> int:
        self.outcome.rolls.append(self.dice())
        return sum(self.outcome.rolls[-1])

    def _reads(self, result: str) -> None:
        one, other = self.outcome.rolls[-1]
        self.outcome.steps.append(f"Rolled {one} + {other} = {one + other}: {result}.")

    def _ends(self, *events: Logged) -> Resolution:
        self.outcome.events = list(events)
        return self.outcome
