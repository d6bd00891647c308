"""What a cell of the chart does to the ball, and how long that takes."""

from dataclasses import dataclass
from typing import Any

from games.rules.football.ball import GOAL, Ball, after_play
from games.rules.football.penalties import enforce
from games.rules.online.kicks import Logged
from games.rules.sheets.events import Event
from games.rules.sheets.wording import DOWN_EFFECTS
from games.rules.strategy.cells import PENALTIES, Cell, Kind
from games.rules.strategy.state import Die
from games.rules.strategy.turns import to_goal
from league.rules.rulebook import Rulebook
from league.rules.rulebook.penalties import Cost
from tournaments.rules.outcomes import Side

DOWN_COSTS = {
    Kind.PENALTY: "same",
    Kind.PENALTY_AND_FIRST: "first",
    Kind.PENALTY_AND_DOWN: "loss",
}


@dataclass(frozen=True)
class Play:
    event: Logged
    ball: Ball  # Where the event leaves it.
    seconds: int
    text: str


def named(side: Side) -> str:
    """Names can change, so a stored line has a blank for each team."""
    return "{" + side + "}"


def logged_play(
    ball: Ball, event: Logged, text: str, rules: Rulebook, length: str = "short_play"
) -> Play:
    """The ball is moved by the score sheet's own rule, so the two cannot differ."""
    after = after_play(ball, Event("", *event), rules)
    return Play(event, after, rules.number(f"strategy.{length}_s"), text)


def long_gain(die: Die, rules: Rulebook) -> Cell:
    yards, roll = rules.number("strategy.long_gain_yards"), die()
    if roll == 1:
        yards += die() * rules.number("strategy.long_gain_bonus_yards")
    else:
        yards -= (roll - 2) * rules.number("strategy.long_gain_step_yards")
    return Cell(Kind.GAIN, yards)


def fouled(cell: Cell, offense: Side) -> Side:
    return offense if cell.yards > 0 else offense.other


def foul(cell: Cell, offense: Side, **fields: Any) -> Logged:
    return "penalty", {
        "side": fouled(cell, offense).other,
        "foul": "other",
        "note": "from the chart",
        "when": "between",
        **fields,
    }


def play_from(cell: Cell, ball: Ball, is_pass: bool, rules: Rulebook) -> Play:
    """A Long Gain must have been rolled already. A penalty is accepted."""
    side = ball.side or Side.HOME
    if cell.kind in PENALTIES:
        return _penalty(cell, ball, side, rules)
    if cell.kind is Kind.INTERCEPTION:
        return _interception(cell, ball, side, rules)
    if cell.kind is Kind.INCOMPLETE:
        return _incomplete(ball, "Incomplete.", rules)
    if cell.kind is Kind.FUMBLE:
        fields = {"side": side, "result": "fumble", "spot": to_goal(ball)}
        text = f"Fumble! Recovered by {named(side.other)}."
        return logged_play(ball, ("turnover", fields), text, rules)
    return _carry(cell, ball, is_pass, rules)


def _carry(cell: Cell, ball: Ball, is_pass: bool, rules: Rulebook) -> Play:
    yards = max(to_goal(ball) - GOAL, min(cell.yards, to_goal(ball)))
    fields: dict[str, Any] = {"side": ball.side, "yards": yards}
    if cell.kind is Kind.SACK:
        fields["result"] = "sack"
        text = f"Sacked for a loss of {-yards}."
        return logged_play(ball, ("pass", fields), text, rules, "play")

    text, length = "Pass" if is_pass else "Run", "play"
    if yards > 0:
        text += f" for a gain of {yards}"
    elif yards < 0:
        text += f" for a loss of {-yards}"
    else:
        text += " for no gain"
    if cell.kind is Kind.OUT_OF_BOUNDS:
        fields["out_of_bounds"] = True
        text, length = f"{text}, out of bounds", "short_play"
    elif yards >= rules.number("strategy.long_play_yards"):
        length = "long_play"
    event = ("pass", {**fields, "result": "complete"}) if is_pass else ("run", fields)
    return logged_play(ball, event, f"{text}.", rules, length)


def _incomplete(ball: Ball, text: str, rules: Rulebook) -> Play:
    event = ("pass", {"side": ball.side, "result": "incomplete"})
    return logged_play(ball, event, text, rules)


def _interception(cell: Cell, ball: Ball, side: Side, rules: Rulebook) -> Play:
    spot = to_goal(ball) + cell.yards
    if spot < -rules.number("strategy.end_zone_yards"):
        return _incomplete(ball, "Thrown beyond the end zone. Incomplete.", rules)
    text = f"Intercepted by {named(side.other)}!"
    if spot <= 0:
        text += " Touchback."
    fields = {"side": side, "result": "interception", "spot": max(0, min(spot, GOAL))}
    return logged_play(ball, ("turnover", fields), text, rules, "play")


def _penalty(cell: Cell, ball: Ball, offense: Side, rules: Rulebook) -> Play:
    offender = fouled(cell, offense).other
    cost = Cost(abs(cell.yards), down=DOWN_COSTS[cell.kind])
    after, words = enforce(ball, offender, cost, None, rules)
    return Play(
        foul(cell, offense, yards=cost.yards, down=cost.down),
        after,
        rules.number("strategy.short_play_s"),
        f"Flag on {named(offender)}: {words}{DOWN_EFFECTS[cost.down]}.",
    )
