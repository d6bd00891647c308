"""What a foul costs, and where that leaves the ball."""

from dataclasses import replace

from games.rules.football.ball import GOAL, Ball, after_illegal_kick, first_down, moved
from games.rules.sheets.events import Event
from league.rules.rulebook import Rulebook
from league.rules.rulebook.penalties import Cost
from tournaments.rules.outcomes import Side

KICKING_FOULS = ("kick", "catch")


def listed_cost(foul: str, unit: str, rules: Rulebook) -> Cost | None:
    """For a penalty picker.

    `unit` is offence or defence; None if it cannot commit that foul.
    """
    stem = f"penalty.{foul}.{unit}"
    if f"{stem}.yards" not in rules.values:
        return None
    return Cost(
        rules.number(f"{stem}.yards"),
        rules.text(f"{stem}.spot"),
        rules.text(f"{stem}.down"),
    )


def cost_of(penalty: Event, ball: Ball, rules: Rulebook) -> Cost:
    """The rulebook's cost with the referee's changes.

    If nobody knows who has the ball, the offence's.
    """
    fields = penalty.fields
    on_defence = ball.offence is penalty.side.other and listed_cost(
        fields["foul"], "defence", rules
    )
    cost = on_defence or listed_cost(fields["foul"], "offence", rules) or Cost(0)
    if cost.spot == "kick" and ball.after_safety:
        cost = replace(cost, yards=rules.number("penalty.illegal_safety_kick_yards"))
    return Cost(
        fields.get("yards", cost.yards), cost.spot, fields.get("down", cost.down)
    )


def enforce(
    ball: Ball, side: Side, cost: Cost, foul_spot: int | None, rules: Rulebook
) -> tuple[Ball, str]:
    """The ball after an accepted foul by `side`, and the distance in words."""
    if cost.spot == "kick":
        return after_illegal_kick(
            ball, side, rules, cost.yards
        ), f"ball placed {cost.yards} yards from the kick"
    if cost.spot == "catch":
        yards, words = walk(
            cost, None if foul_spot is None else GOAL - foul_spot, rules
        )
        spot = None if foul_spot is None else foul_spot + yards
        return first_down(side.other, spot, rules), f"{words}, catch awarded"
    offence = ball.offence
    line = ball.spot if ball.kick_from is None else ball.kick_from
    if offence is None or line is None:
        return ball, walk(cost, None, rules)[1]
    start = foul_spot if cost.spot == "foul" and foul_spot is not None else line
    yards, words = walk(cost, start if side is offence else GOAL - start, rules)
    spot = start - yards if side is offence else start + yards
    if cost.spot == "deeper" and foul_spot is not None and foul_spot < spot:
        spot, words = foul_spot, "ball at the spot of the foul"
    if ball.kick_from is not None:
        return replace(ball, kick_from=spot), words
    if cost.down == "first":
        return first_down(offence, spot, rules), words
    return moved(
        ball, offence, spot - line, rules, uses_down=cost.down == "loss"
    ), words


def enforce_on_try(
    ball: Ball, side: Side, cost: Cost, rules: Rulebook
) -> tuple[Ball, str]:
    """The coach may still choose how to try, so both spots move."""
    kick, play = ball.try_from or (
        rules.number("spot.try_kick"),
        rules.number("spot.try_play"),
    )

    def move(line: int) -> int:
        if side is ball.side:
            return min(GOAL - 1, line + walk(cost, GOAL - line, rules)[0])
        return max(1, line - walk(cost, line, rules)[0])

    return replace(
        ball, try_from=(move(kick), move(play))
    ), f"{cost.yards}-yard penalty on the try"


def walk(cost: Cost, room: int | None, rules: Rulebook) -> tuple[int, str]:
    """The yards to walk off and the words for them, `room` yards from the goal."""
    if (
        room is not None
        and rules.flag("penalty.half_distance")
        and cost.yards > room // 2
    ):
        return room // 2, "half the distance to the goal"
    return cost.yards, f"{cost.yards}-yard penalty"
