"""Who is to call, and what they may call."""

from collections.abc import Mapping

from games.rules.football.ball import GOAL, Ball
from games.rules.strategy.charts import CARDS, PLAYS
from games.rules.strategy.state import Phase, Setup, State
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import Side

# These end a turn at once, whoever else has called.
INTERRUPTIONS = ("timeout", "concede")
# A play for two points is called as "try_5", so that nobody takes it for a down.
TRY_PREFIX = "try_"
FIXED_CALLS = {
    Phase.AGREE: ["agree"],
    Phase.RECEIVE: ["receive", "kick"],
    Phase.PENALTY: ["accept", "decline"],
    Phase.CLOCK: ["play_on"],
    Phase.END: ["end_game"],
}


def callers(state: State) -> list[Side]:
    match state.phase:
        case Phase.OVER:
            return []
        case Phase.RECEIVE | Phase.PENALTY:
            return [state.chooser]
        case Phase.KICKOFF | Phase.TRY:
            return [state.offense]
        case Phase.CLOCK:
            return [side for side in Side if state.team(side).timeouts]
    return list(Side)


def is_complete(state: State, calls: Mapping[Side, str]) -> bool:
    if any(call in INTERRUPTIONS for call in calls.values()):
        return True
    return all(side in calls for side in callers(state))


def options(setup: Setup, state: State, side: Side) -> list[str]:
    """The side's calls this turn, apart from `interruptions`."""
    if side not in callers(state):
        return []
    match state.phase:
        case Phase.CHART:
            return list(setup.charts)
        case Phase.KICKOFF:
            return ["kickoff"] if state.ball.after_safety else ["kickoff", "onside"]
        case Phase.TRY if setup.rules.number("points.try_play"):
            return ["extra_point", "two_points"]
        case Phase.TRY:
            return ["extra_point"]
        case Phase.DOWN | Phase.TWO_POINTS if side is not state.offense:
            return list(CARDS)
        case Phase.DOWN:
            return _plays(state.ball, setup.rules) + _kicks(state.ball, setup.rules)
        case Phase.TWO_POINTS:
            return [TRY_PREFIX + play for play in _plays(state.ball, setup.rules)]
    return list(FIXED_CALLS[state.phase])


def interruptions(state: State, side: Side) -> list[str]:
    if state.phase in (Phase.AGREE, Phase.CHART, Phase.END, Phase.OVER):
        return []
    stoppable = state.running and state.phase in (Phase.DOWN, Phase.CLOCK)
    if stoppable and state.team(side).timeouts:
        return ["timeout", "concede"]
    return ["concede"]


def to_goal(ball: Ball) -> int:
    return GOAL - (ball.spot or 0)


def _plays(ball: Ball, rules: Rulebook) -> list[str]:
    plays = list(PLAYS[:12])
    if to_goal(ball) > rules.number("strategy.medium_barred_yards"):
        plays += PLAYS[12:16]
    if to_goal(ball) > rules.number("strategy.deep_barred_yards"):
        plays += PLAYS[16:]
    return plays


def _kicks(ball: Ball, rules: Rulebook) -> list[str]:
    kicks = []
    if ball.down == rules.number("downs.count"):
        kicks.append("punt")
    if to_goal(ball) <= rules.number("strategy.field_goal_yards"):
        kicks.append("field_goal")
    return kicks
