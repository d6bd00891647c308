"""Plays one turn: from a state, the calls and a die to the next state."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.rules.football.ball import free_kick
from games.rules.football.overtime import Overtime
from games.rules.online.kicks import Logged, Resolver
from games.rules.strategy import kicking
from games.rules.strategy.cells import Cell, Kind
from games.rules.strategy.charts import PlayChart
from games.rules.strategy.plays import Play, foul, fouled, long_gain, named, play_from
from games.rules.strategy.progress import Progress, try_from
from games.rules.strategy.state import Die, Phase, Setup, State
from games.rules.strategy.turns import INTERRUPTIONS, TRY_PREFIX, to_goal
from tournaments.rules.outcomes import QUARTERS, Side

CALLS_REMEMBERED = 5

Calls = Mapping[Side, str]


@dataclass(frozen=True)
class Turn:
    # Those that were revealed. A call that an interruption overtook never is.
    calls: Calls
    dice: list[tuple[int, ...]]
    lines: list[str]  # With {home} and {visitor} for the teams.
    events: list[Logged]
    state: State


def advance(setup: Setup, state: State, calls: Calls, die: Die) -> Turn:
    """The calls must be among each side's options, and complete the turn."""
    game = Progress(setup, state, die)
    for side, call in calls.items():
        if call in INTERRUPTIONS:
            calls = {side: call}
            _interrupt(game, side, call)
            break
    else:
        PHASES[state.phase](game, calls)
    game.update(number=state.number + 1)
    return Turn(calls, game.dice, game.lines, game.events, game.state)


def offense_chart(setup: Setup, state: State) -> PlayChart:
    return setup.charts[state.team(state.offense).chart]


def latest_cell(setup: Setup, state: State) -> tuple[Cell, bool]:
    """The cell for the calls last revealed, and whether the play is a pass."""
    chart = offense_chart(setup, state)
    play = state.team(state.offense).plays[-1]
    card = state.team(state.offense.other).cards[-1]
    return chart.cells[play][card], play in chart.passes


def _interrupt(game: Progress, side: Side, call: str) -> None:
    game.log(call, side=side)
    if call == "concede":
        game.say(f"Conceded by {named(side)}.")
        game.end_play()
        return
    # No real time passes, so the sheet's timeout is ended at once.
    game.log("clock_start")
    game.log("clock_stop")
    game.say(f"Timeout, {named(side)}.")
    game.update_team(side, timeouts=game.state.team(side).timeouts - 1)
    game.update(running=0)
    game.go_on()


def _agree(game: Progress, calls: Calls) -> None:
    if len(game.setup.charts) > 1:
        game.update(phase=Phase.CHART)
    else:
        [only] = game.setup.charts
        _choose_charts(game, dict.fromkeys(Side, only))


def _choose_charts(game: Progress, calls: Calls) -> None:
    for side in Side:
        game.update_team(side, chart=calls[side])
    game.toss()


def _receive_or_kick(game: Progress, calls: Calls) -> None:
    chooser, period = game.state.chooser, game.state.period
    receivers = chooser if calls[chooser] == "receive" else chooser.other
    game.say(f"The kickoff will go to {named(receivers)}.")
    game.update(phase=Phase.KICKOFF, ball=free_kick(receivers, game.rules))
    if period == 3:
        game.log("second_half", side=receivers)
        return
    game.log("toss", side=chooser, choice=calls[chooser])
    if period > QUARTERS:
        game.log("overtime", side=receivers)
        game.update(overtime=Overtime(receivers))
    else:
        game.log("start", side=receivers)
        game.update(second_half_chooser=chooser.other)


def _resolver(game: Progress) -> Resolver:
    return Resolver(game.state.offense, game.setup.kicks, game.rules, game.two_dice)


def _kickoff(game: Progress, calls: Calls) -> None:
    ball, kickers = game.state.ball, game.state.offense
    if calls[kickers] == "onside":
        trailing = game.state.lead(kickers) < 0
        game.apply(kicking.onside(ball, kickers, game.one_die(), trailing, game.rules))
        return
    resolver = _resolver(game)
    play = kicking.kickoff(ball, resolver)
    # One plain roll explains itself.
    if len(game.dice) > 1:
        game.lines += ["On the kickoff:", *resolver.outcome.steps]
    game.apply(play)


def _down(game: Progress, calls: Calls) -> None:
    game.run_clock()
    ball, offense = game.state.ball, game.state.offense
    if calls[offense] == "punt":
        cell = offense_chart(game.setup, game.state).punts[calls[offense.other]]
        game.apply(kicking.punt(ball, cell, _resolver(game)))
    elif calls[offense] == "field_goal":
        _field_goal(game)
    else:
        _snap(game, calls)


def _field_goal(game: Progress) -> None:
    ball = game.state.ball
    [(type, _)] = _resolver(game).field_goal(to_goal(ball)).events
    if type == "missed_field_goal":
        game.apply(kicking.missed_field_goal(ball, game.rules))
        return
    game.take_time(game.rules.number("strategy.short_play_s"))
    game.score(type, game.state.offense)
    game.go_on()


def _snap(game: Progress, calls: Calls) -> None:
    offense, defense = game.state.offense, game.state.offense.other
    plays = (*game.state.team(offense).plays, calls[offense].removeprefix(TRY_PREFIX))
    cards = (*game.state.team(defense).cards, calls[defense])
    game.update_team(offense, plays=plays[-CALLS_REMEMBERED:])
    game.update_team(defense, cards=cards[-CALLS_REMEMBERED:])
    cell, is_pass = latest_cell(game.setup, game.state)
    if cell.declined:
        chooser = fouled(cell, offense)
        game.say(f"There is a flag on the play. The choice goes to {named(chooser)}.")
        game.update(phase=Phase.PENALTY, chooser=chooser)
    else:
        _play(game, cell, is_pass)


def _penalty(game: Progress, calls: Calls) -> None:
    cell, is_pass = latest_cell(game.setup, game.state)
    if cell.declined and calls[game.state.chooser] == "decline":
        game.say("The penalty is declined.")
        game.events.append(foul(cell, game.state.offense, decision="declined"))
        cell = cell.declined
    _play(game, cell, is_pass)


def _play(game: Progress, cell: Cell, is_pass: bool) -> None:
    if cell.kind is Kind.LONG_GAIN:
        game.say("Long Gain!")
        cell = long_gain(game.one_die, game.rules)
    play = play_from(cell, game.state.ball, is_pass, game.rules)
    if game.state.trying:
        _play_for_two(game, play)
    else:
        game.apply(play)


def _try(game: Progress, calls: Calls) -> None:
    if calls[game.state.offense] == "two_points":
        game.say(f"It will be a try for two by {named(game.state.offense)}.")
        game.update(phase=Phase.TWO_POINTS)
        return
    [(_, fields)] = _resolver(game).extra_point().events
    game.say(f"The extra point is {'good' if fields['points'] else 'no good'}.")
    _end_try(game, fields["points"])


def _play_for_two(game: Progress, play: Play) -> None:
    side, ball = game.state.offense, play.ball
    if play.event[0] == "penalty" and ball.side is side and ball.spot:
        game.say(play.text)
        game.update(phase=Phase.TRY, ball=try_from(side, ball.spot, game.rules))
    elif ball.due == ("touchdown", side):
        game.say("The try for two is good!")
        _end_try(game, 2)
    else:
        game.say("The try for two fails.")
        _end_try(game, 0)


def _end_try(game: Progress, points: int) -> None:
    side = game.state.offense
    game.log("try", side=side, points=points)
    if points:
        game.add_points(side, "try_kick" if points == 1 else "try_play")
    game.update(trying=False, ball=free_kick(side.other, game.rules))
    game.go_on()


def _play_on(game: Progress, calls: Calls) -> None:
    game.run_clock()
    game.go_on()


def _end(game: Progress, calls: Calls) -> None:
    game.update(phase=Phase.OVER)


PHASES = {
    Phase.AGREE: _agree,
    Phase.CHART: _choose_charts,
    Phase.RECEIVE: _receive_or_kick,
    Phase.KICKOFF: _kickoff,
    Phase.DOWN: _down,
    Phase.PENALTY: _penalty,
    Phase.TRY: _try,
    Phase.TWO_POINTS: _snap,
    Phase.CLOCK: _play_on,
    Phase.END: _end,
}
