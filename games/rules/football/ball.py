"""Possession, down, distance and spot, from one play to the next."""

from dataclasses import dataclass

from games.rules.sheets.events import Event
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import Side

GOAL = 100


@dataclass(frozen=True)
class Ball:
    side: Side | None = None  # Who has it, or is about to receive it.
    # These three are None unless play by play is being kept.
    spot: int | None = None
    down: int | None = None
    line_to_gain: int | None = None
    # While a free kick is awaited: the kickers' own yard line.
    kick_from: int | None = None
    after_safety: bool = False
    # The score that the last play earned and that is yet to be logged: its type and its
    # side.
    due: tuple[str, Side] | None = None
    # Once a foul has moved a try: the yard line for a kick, and that for a run or pass.
    try_from: tuple[int, int] | None = None

    @property
    def offence(self) -> Side | None:
        return (
            self.side.other if self.side and self.kick_from is not None else self.side
        )


def free_kick(receivers: Side, rules: Rulebook, after_safety: bool = False) -> Ball:
    spot = rules.number("spot.safety_kick" if after_safety else "spot.kickoff")
    return Ball(receivers, kick_from=spot, after_safety=after_safety)


def first_down(side: Side, spot: int | None, rules: Rulebook) -> Ball:
    if spot is None:
        return Ball(side)
    if spot >= GOAL:
        return Ball(side, due=("touchdown", side))
    if spot <= 0:
        spot = rules.number("spot.touchback")
    return Ball(side, spot, 1, min(GOAL, spot + rules.number("downs.yards")))


def moved(
    ball: Ball, side: Side, yards: int, rules: Rulebook, uses_down: bool = True
) -> Ball:
    if ball.spot is None or ball.down is None or ball.line_to_gain is None:
        return Ball(side)
    spot, down = ball.spot + yards, ball.down + uses_down
    if spot <= 0:
        return Ball(side, due=("safety", side.other))
    if spot >= ball.line_to_gain:
        return first_down(side, spot, rules)
    if down > rules.number("downs.count"):
        return first_down(side.other, GOAL - spot, rules)
    return Ball(side, spot, down, ball.line_to_gain)


def after_illegal_kick(
    ball: Ball, kickers: Side, rules: Rulebook, yards: int | None = None
) -> Ball:
    if yards is None:
        safety, kickoff = (
            "penalty.illegal_safety_kick_yards",
            "penalty.illegal_free_kick.offence.yards",
        )
        yards = rules.number(safety if ball.after_safety else kickoff)
    return first_down(
        kickers.other,
        GOAL - (ball.kick_from or rules.number("spot.kickoff")) - yards,
        rules,
    )


def gain(play: Event, ball: Ball) -> int:
    """The yards of a run or pass, which stop at the goal lines."""
    yards: int = play.fields.get("yards", 0)
    if ball.spot is None:
        return yards
    # The referee saw where it stopped, which stays true when an earlier play is
    # corrected.
    if play.type in ("run", "pass") and "spot" in play.fields:
        yards = play.fields["spot"] - ball.spot
    return max(-ball.spot, min(yards, GOAL - ball.spot))


def after_play(ball: Ball, play: Event, rules: Rulebook) -> Ball:
    side, result, spot = play.side, play.fields.get("result"), play.fields.get("spot")
    if play.type == "spot":
        distance = play.fields.get("distance", rules.number("downs.yards"))
        return Ball(side, spot, play.fields.get("down", 1), min(GOAL, spot + distance))
    if play.type in ("run", "pass"):
        return moved(ball, side, gain(play, ball), rules)
    if result == "kept":
        return first_down(side, spot, rules)
    if result == "out_of_bounds":
        return after_illegal_kick(ball, side, rules)
    if result == "touchback" or spot == 0:
        spot = rules.number(
            "spot.kickoff_touchback" if play.type == "kickoff" else "spot.touchback"
        )
    elif spot is None and ball.spot is not None:
        if play.type == "missed_field_goal":
            spot = max(GOAL - ball.spot, rules.number("spot.missed_field_goal"))
        elif result == "flew_out":
            behind = rules.number("formation.punter_yards") * rules.flag(
                "kick.flew_out_from_punter"
            )
            spot = GOAL - (ball.spot - behind + rules.number("kick.flew_out_yards"))
    return first_down(side.other, spot, rules)
