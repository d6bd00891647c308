"""How a game moves on after a play: the score, the clock and the periods."""

from dataclasses import replace
from typing import Any

from games.rules.football.ball import GOAL, Ball, free_kick
from games.rules.online.kicks import Logged
from games.rules.sheets.wording import period_name
from games.rules.strategy.plays import Play, named
from games.rules.strategy.state import Die, Phase, Setup, State
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import QUARTERS, Side

# With no down coming in which to call a timeout, the coaches are asked only this late
# in a half.
LATE_S = 300
CHEERS = {
    "touchdown": "Touchdown, {}!",
    "field_goal": "The field goal by {} is good!",
    "safety": "Safety! The points go to {}.",
}


def try_from(side: Side, spot: int, rules: Rulebook) -> Ball:
    """A try is one last down with goal to go."""
    return Ball(side, spot, rules.number("downs.count"), GOAL)


class Progress:
    """Scratch state for one turn: the game so far, and the record of what happened."""

    def __init__(self, setup: Setup, state: State, die: Die) -> None:
        self.setup, self.rules, self.state, self._die = setup, setup.rules, state, die
        self.dice: list[tuple[int, ...]] = []
        self.lines: list[str] = []
        self.events: list[Logged] = []

    def one_die(self) -> int:
        roll = self._die()
        self.dice.append((roll,))
        return roll

    def two_dice(self) -> tuple[int, int]:
        roll = self._die(), self._die()
        self.dice.append(roll)
        return roll

    def say(self, line: str) -> None:
        self.lines.append(line)

    def log(self, type: str, **fields: Any) -> None:
        self.events.append((type, fields))

    def update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def update_team(self, side: Side, **changes: Any) -> None:
        self.update(**{side.value: replace(self.state.team(side), **changes)})

    def toss(self) -> None:
        winner = Side.HOME if self.one_die() % 2 else Side.VISITOR
        self.say(f"The toss goes to {named(winner)}.")
        self.update(phase=Phase.RECEIVE, chooser=winner, ball=Ball())

    def run_clock(self) -> None:
        self.update(clock=self.state.clock - self.state.running, running=0)

    def take_time(self, seconds: int) -> None:
        """What a timeout could save is left running."""
        clock, warning = self.state.clock, self.rules.number("clock.warning_s")
        stops_at = warning if self.state.ends_half and clock > warning else 0
        certain = max(0, seconds - self.rules.number("strategy.timeout_saves_s"))
        stopped = max(stops_at, clock - certain)
        self.update(clock=stopped, running=stopped - max(stops_at, clock - seconds))
        self.log("clock_set", remaining_ms=stopped * 1000)

    def apply(self, play: Play) -> None:
        before, ball, (type, fields) = self.state.ball, play.ball, play.event
        self.take_time(play.seconds)
        self.events.append(play.event)
        self.say(play.text)
        self.update(ball=ball)
        if ball.due:
            self.score(*ball.due)
        elif before.side and ball.side is not before.side:
            self._lose_ball(before.side, on_downs=type in ("run", "pass", "penalty"))
        elif before.down and ball.line_to_gain != before.line_to_gain:
            self.say("First down.")

        state = self.state
        by_defense = type == "penalty" and fields["side"] is not before.side
        if by_defense and state.ends_half and state.clock == state.running:
            self.say("A half cannot end on a defensive penalty. One more down.")
            self.update(phase=Phase.DOWN, clock=0, running=0)
        else:
            self.go_on()

    def add_points(self, side: Side, setting: str) -> None:
        points = self.rules.number(f"points.{setting}")
        self.update_team(side, score=self.state.team(side).score + points)

    def score(self, type: str, side: Side) -> None:
        self.log(type, side=side)
        self.say(CHEERS[type].format(named(side)))
        self.add_points(side, type)
        if self.state.overtime:
            overtime = self.state.overtime.after_score(type, side, self.rules)
            self.update(overtime=overtime)
        if type == "touchdown":
            spot = GOAL - self.rules.number("spot.try_play")
            self.update(trying=True, ball=try_from(side, spot, self.rules))
        elif type == "safety":
            self.update(ball=free_kick(side, self.rules, after_safety=True))
        else:
            self.update(ball=free_kick(side.other, self.rules))

    def go_on(self) -> None:
        """Finds what the next turn decides."""
        state = self.state
        trying = state.offense if state.trying else None
        if state.overtime and state.overtime.is_won(state.leader, trying):
            self.end_play()
        elif trying:
            self.update(phase=Phase.TRY)
        elif state.ball.down and state.clock > state.running:
            self.update(phase=Phase.DOWN)
        elif self._may_stop_clock():
            self.update(phase=Phase.CLOCK)
        elif state.clock > state.running:
            self.run_clock()
            self.update(phase=Phase.KICKOFF)
        else:
            self._end_period()

    def end_play(self) -> None:
        self.say("That is the end of the game.")
        self.update(phase=Phase.END, ball=Ball(), trying=False, running=0)

    def _lose_ball(self, side: Side, on_downs: bool) -> None:
        if on_downs:
            self.say(f"The ball goes over to {named(side.other)} on downs.")
        if self.state.overtime:
            self.update(overtime=self.state.overtime.after_loss(side))

    def _may_stop_clock(self) -> bool:
        state = self.state
        late = state.ends_half and state.clock <= LATE_S
        timeouts = state.home.timeouts + state.visitor.timeouts
        return bool(late and state.running and timeouts)

    def _end_period(self) -> None:
        self.run_clock()
        self.log("clock_set", remaining_ms=0)
        self.log("end_period")
        if self._is_last_period():
            self.end_play()
            return
        self.say(f"End of the {period_name(self.state.period)}.")
        period = self.state.period + 1
        minutes = "overtime.minutes" if period > QUARTERS else "clock.quarter_minutes"
        self.update(period=period, clock=self.rules.number(minutes) * 60)
        self._restore_timeouts()
        if period == 3:
            chooser = self.state.second_half_chooser
            self.update(phase=Phase.RECEIVE, chooser=chooser, ball=Ball())
        elif period == QUARTERS + 1:
            self.toss()
        else:
            self.go_on()

    def _is_last_period(self) -> bool:
        state, ties = self.state, self.setup.ties_allowed
        if state.period < QUARTERS:
            return False
        if not state.overtime:
            no_overtime = ties and not self.rules.flag("overtime.when_ties_allowed")
            return bool(state.leader) or no_overtime
        # A lead that was already safe would have ended the game. So in a knockout,
        # play carries over.
        return ties

    def _restore_timeouts(self) -> None:
        period = self.state.period
        lasting = self.rules.number("overtime.timeout_periods") or 1
        if period == 3:
            timeouts = self.rules.number("timeout.per_half")
        elif period > QUARTERS and (period - QUARTERS - 1) % lasting == 0:
            timeouts = self.rules.number("overtime.timeouts")
        else:
            return
        for side in Side:
            self.update_team(side, timeouts=timeouts)
