"""The computer's estimate of a side's chance of winning.

It looks two drives ahead. Each ends in a touchdown, a field goal or nothing, with odds
that depend on down, distance, field position and the time left. After that the lead
is weighed against the time. The constants are football rules of thumb.
"""

from functools import lru_cache
from math import exp, sqrt, tanh
from typing import NamedTuple

from games.rules.football.ball import GOAL, Ball
from tournaments.rules.outcomes import Side

TOUCHDOWN, FIELD_GOAL, SAFETY = 7, 3, 2
AFTER_KICKOFF, AFTER_SAFETY, AFTER_TOUCHBACK = 26, 50, 20
NET_PUNT = 36
# By the downs left: the distance that is made half the time.
EVEN_DISTANCE = {1: 2.2, 2: 5.5, 3: 12.0, 4: 21.0}
# Over this many yards, the chance that a drive is still going falls to about a third.
DRIVE_YARDS = 52
KICKING_DISTANCE = 22
# Keeps it playing for points once the game is as good as decided.
WORTH_OF_A_POINT = 0.0005


class Outlook(NamedTuple):
    """The score and the time, as one side sees them."""

    lead: int
    half: int  # Seconds in which a drive must end.
    game: int  # Seconds in which the score can still change.

    def later(self, seconds: int, points: int = 0) -> "Outlook":
        seconds = min(seconds, self.half)
        return Outlook(
            self.lead + points, self.half - seconds, max(0, self.game - seconds)
        )

    @property
    def opposite(self) -> "Outlook":
        return Outlook(-self.lead, self.half, self.game)


def worth(ball: Ball, side: Side, outlook: Outlook, downs: int) -> float:
    """The chance that `side`, whose outlook this is, wins from where a play ended."""
    holder = ball.due[1] if ball.due else ball.side
    if holder is not side:
        return 1 - worth(ball, side.other, outlook.opposite, downs)
    if ball.due and ball.due[0] == "touchdown":
        return kicking_off(outlook.later(0, TOUCHDOWN))
    if ball.due:
        return first_down(outlook.later(0, SAFETY), AFTER_SAFETY)
    if not (ball.spot and ball.down and ball.line_to_gain):
        return first_down(outlook, AFTER_KICKOFF)
    distance = ball.line_to_gain - ball.spot
    return _drive(outlook, ball.spot, min(4, downs - ball.down + 1), distance, True)


def first_down(outlook: Outlook, spot: int, answered: bool = True) -> float:
    return _drive(outlook, spot, 4, min(10, GOAL - spot), answered)


def kicking_off(outlook: Outlook) -> float:
    return 1 - first_down(outlook.opposite, AFTER_KICKOFF)


@lru_cache(maxsize=20_000)
def _drive(
    outlook: Outlook, spot: int, downs_left: int, distance: int, answered: bool
) -> float:
    """With `answered`, the other side's next drive is looked at too."""
    if not outlook.half:
        return _settled(outlook.lead, outlook.game)

    def then(points: int, seconds: int, their_spot: int) -> float:
        # Rounded, so that the same few answers serve again and again.
        after = outlook.later(seconds // 15 * 15, points)
        if answered:
            return 1 - first_down(after.opposite, their_spot, False)
        their_ball = (0.9 + (their_spot - AFTER_KICKOFF) / 18) * min(
            1, after.half / 150
        )
        return _settled(after.lead - their_ball, after.game)

    to_goal = GOAL - spot
    converts: float = 1 / (1 + (distance / EVEN_DISTANCE[downs_left]) ** 1.2)
    # A first down is usually made with some yards to spare.
    beyond = max(0, to_goal - distance - min(7, 2 + distance / 2))
    touchdown = converts * exp(-beyond / DRIVE_YARDS) * _in_time(to_goal, outlook)
    in_range = converts * exp(-max(0, beyond - KICKING_DISTANCE) / DRIVE_YARDS)
    in_range *= _in_time(max(0, to_goal - KICKING_DISTANCE), outlook)

    scoring_time = 15 + to_goal * 3
    field_goal = then(FIELD_GOAL, scoring_time, AFTER_KICKOFF)
    stalled = then(0, scoring_time, AFTER_TOUCHBACK)
    from_close = stalled + _accuracy(min(to_goal, 16)) * (field_goal - stalled)
    made = (
        touchdown * then(TOUCHDOWN, scoring_time, AFTER_KICKOFF)
        + (in_range - touchdown) * from_close
        + (converts - in_range) * stalled
    )

    kicking_time = 30 * downs_left - 15
    missed = then(0, kicking_time, AFTER_TOUCHBACK)
    good = then(FIELD_GOAL, kicking_time, AFTER_KICKOFF)
    kicked = max(
        then(0, kicking_time, max(AFTER_TOUCHBACK - 5, to_goal - NET_PUNT)),
        missed + _accuracy(to_goal) * (good - missed) if _accuracy(to_goal) else 0,
    )
    if downs_left > 1:
        return made + (1 - converts) * kicked
    return max(kicked, made + (1 - converts) * then(0, kicking_time, to_goal))


def _in_time(yards: int, outlook: Outlook) -> float:
    """The chance that there is time to go that far."""
    plays = outlook.half / 20
    return 1 / (1 + (yards / 11 / plays) ** 3)


def _accuracy(to_goal: int) -> float:
    return max(0.0, 1 - (to_goal / 48) ** 2)


def _settled(lead: float, seconds: int) -> float:
    swing = 0.5 + 16 * sqrt(seconds / 3600)
    return 0.5 + tanh(lead / swing) / 2 + WORTH_OF_A_POINT * lead
