"""The computer as a coach. It is given only the state, which holds no secret call."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from games.rules.online.kick_charts import TOTALS
from games.rules.online.kicks import Resolver
from games.rules.strategy import kicking, values
from games.rules.strategy.cells import Cell, Kind, Punt
from games.rules.strategy.charts import CARDS
from games.rules.strategy.engine import CALLS_REMEMBERED, latest_cell, offense_chart
from games.rules.strategy.matrix import solve
from games.rules.strategy.plays import Play, long_gain, play_from
from games.rules.strategy.state import Phase, Setup, State
from games.rules.strategy.turns import TRY_PREFIX, interruptions, options, to_goal
from games.rules.strategy.values import Outlook
from tournaments.rules.outcomes import QUARTERS, Side

FACES = range(1, 7)
# How far it counts on an opponent who keeps making one call to make it again.
TRUST_IN_A_HABIT = 0.6
TWO_POINT_CHANCE = 0.45
# With more seconds than this in a half, it keeps its timeouts and is in no hurry.
HURRY_S = 180
WORTH_A_TIMEOUT = 0.001

Mix = Mapping[str, float]


class Computer:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.rules = setup, setup.rules
        self.downs = setup.rules.number("downs.count")
        self._solved: dict[object, tuple[Mix, Mix]] = {}

    def call(self, state: State, side: Side, rng: Random) -> str:
        """For a side that is to call."""
        if "timeout" in interruptions(state, side) and self._wants_time(state, side):
            return "timeout"
        calls = options(self.setup, state, side)
        match state.phase:
            case Phase.DOWN | Phase.TWO_POINTS:
                mix = self.mix(state, side)
                return rng.choices(list(mix), list(mix.values()))[0]
            case Phase.CHART:
                return rng.choice(calls)
            case Phase.PENALTY:
                return max(calls, key=lambda call: self._after_flag(state, side, call))
            case Phase.KICKOFF:
                return max(calls, key=lambda call: self._after_kickoff(state, call))
            case Phase.TRY:
                return max(calls, key=lambda call: self._after_try(state, call))
        return calls[0]

    def mix(self, state: State, side: Side) -> Mix:
        """How often to make each call on this down."""
        attacking = side is state.offense
        opponent = state.team(side.other)
        habit = _habit(opponent.cards if attacking else opponent.plays)
        calls = tuple(options(self.setup, state, state.offense))
        outlook = self._outlook(state, state.offense)
        if not state.overtime:
            # Downs that are much alike share one solution.
            state, outlook = _rough_spot(state), _rough_outlook(outlook)
        team = state.team(state.offense)
        can_stop = bool(team.timeouts) and outlook.half <= HURRY_S
        down = (state.ball.spot, state.ball.down, state.ball.line_to_gain)
        key = (team.chart, calls, down, outlook, can_stop, habit)
        if key not in self._solved:
            self._solved[key] = self._solve(state, outlook, calls, habit)
        plays, cards = self._solved[key]
        return plays if attacking else cards

    def _solve(
        self, state: State, outlook: Outlook, calls: tuple[str, ...], habit: str
    ) -> tuple[Mix, Mix]:
        chart = offense_chart(self.setup, state)
        known: dict[Cell, float] = {}
        rows = {}
        for call in calls:
            if call == "punt":
                punts = [chart.punts[card] for card in CARDS]
                row = [self._after_punt(state, outlook, punt) for punt in punts]
            elif call == "field_goal":
                row = [self._after_field_goal(state, outlook)] * len(CARDS)
            else:
                row = []
                for cell in chart.cells[call.removeprefix(TRY_PREFIX)].values():
                    if cell not in known:
                        known[cell] = self._after_cell(state, outlook, cell)
                    row.append(known[cell])
            rows[call] = row
        plays, cards = solve(_leaning(rows, habit))
        return dict(zip(calls, plays, strict=True)), dict(
            zip(CARDS, cards, strict=True)
        )

    def _outlook(self, state: State, side: Side) -> Outlook:
        """At the next snap."""
        quarter = self.rules.number("clock.quarter_minutes") * 60
        clock, lead = state.clock - state.running, state.lead(side)
        if state.overtime:
            # A drive's worth of play is left if the other side is owed the ball.
            reply = 0 if state.overtime.chances_used else 420
            return Outlook(lead, clock if self.setup.ties_allowed else quarter, reply)
        half = clock if state.ends_half else clock + quarter
        return Outlook(lead, half, clock + quarter * (QUARTERS - state.period))

    def _after_play(self, state: State, outlook: Outlook, play: Play) -> float:
        """This and the next three are the offense's chances."""
        side = state.offense
        if state.trying:
            if play.event[0] == "penalty" and play.ball.side is side:
                return (
                    TWO_POINT_CHANCE + (to_goal(state.ball) - to_goal(play.ball)) / 30
                )
            return float(play.ball.due == ("touchdown", side))
        chance = values.worth(play.ball, side, outlook.later(play.seconds), self.downs)
        if outlook.half > HURRY_S or not state.team(side).timeouts:
            return chance
        saved = min(play.seconds, self.rules.number("strategy.timeout_saves_s"))
        stopped = outlook.later(play.seconds - saved)
        with_timeout = values.worth(play.ball, side, stopped, self.downs)
        # Halfway, since the timeout is then gone.
        return max(chance, (chance + with_timeout) / 2)

    def _after_cell(self, state: State, outlook: Outlook, cell: Cell) -> float:
        if cell.declined:
            both = (replace(cell, declined=None), cell.declined)
            choose = max if cell.yards > 0 else min
            return choose(self._after_cell(state, outlook, each) for each in both)
        if cell.kind is Kind.LONG_GAIN:
            # After a 1, the second die is taken to be a 3.
            gains = [long_gain(iter((face, 3)).__next__, self.rules) for face in FACES]
            chances = [self._after_cell(state, outlook, gain) for gain in gains]
            return sum(chances) / len(chances)
        play = play_from(cell, state.ball, False, self.rules)
        return self._after_play(state, outlook, play)

    def _after_punt(self, state: State, outlook: Outlook, punt: Punt) -> float:
        # A Long Gain is taken at the likeliest roll.
        resolver = Resolver(state.offense, self.setup.kicks, self.rules, lambda: (3, 4))
        play = kicking.punt(state.ball, punt, resolver)
        return self._after_play(state, outlook, play)

    def _after_field_goal(self, state: State, outlook: Outlook) -> float:
        chart, distance = self.setup.kicks.field_goal, to_goal(state.ball)
        chance = _chance({total: distance in chart[total] for total in TOTALS})
        miss = kicking.missed_field_goal(state.ball, self.rules)
        good = values.kicking_off(outlook.later(miss.seconds, values.FIELD_GOAL))
        return chance * good + (1 - chance) * self._after_play(state, outlook, miss)

    def _after_flag(self, state: State, side: Side, call: str) -> float:
        cell, _ = latest_cell(self.setup, state)
        if cell.declined and call == "decline":
            cell = cell.declined
        outlook = self._outlook(state, state.offense)
        chance = self._after_cell(state, outlook, replace(cell, declined=None))
        return chance if side is state.offense else -chance

    def _after_kickoff(self, state: State, call: str) -> float:
        side = state.offense
        outlook = self._outlook(state, side)
        if call == "kickoff":
            return values.kicking_off(outlook)
        trailing = outlook.lead < 0
        kicks = [
            kicking.onside(state.ball, side, face, trailing, self.rules)
            for face in FACES
        ]
        chances = [values.worth(kick.ball, side, outlook, self.downs) for kick in kicks]
        return sum(chances) / len(chances)

    def _after_try(self, state: State, call: str) -> float:
        outlook = self._outlook(state, state.offense)
        if call == "extra_point":
            chance, setting = _chance(self.setup.kicks.extra_point), "points.try_kick"
        else:
            chance, setting = TWO_POINT_CHANCE, "points.try_play"
        good = values.kicking_off(outlook.later(0, self.rules.number(setting)))
        return chance * good + (1 - chance) * values.kicking_off(outlook)

    def _wants_time(self, state: State, side: Side) -> bool:
        running = self._outlook(state, side)
        if running.half > HURRY_S:
            return False
        # One timeout may be of use only together with the rest.
        saved = state.running * state.team(side).timeouts
        stopped = running.later(-saved)
        with_timeout = values.worth(state.ball, side, stopped, self.downs)
        without = values.worth(state.ball, side, running, self.downs)
        # Until the last minute, it waits for a play that takes longer.
        short = state.running <= self.rules.number("strategy.short_play_s")
        if short and running.half > 60:
            return False
        return with_timeout - without > WORTH_A_TIMEOUT


def _habit(calls: tuple[str, ...]) -> str:
    repeated = len(calls) == CALLS_REMEMBERED and len(set(calls)) == 1
    return calls[0] if repeated else ""


def _leaning(rows: Mapping[str, list[float]], habit: str) -> list[list[float]]:
    """The payoffs if the opponent may fall into its habit, whatever else it meant."""
    leaning = []
    for row in rows.values():
        if habit in CARDS:
            usual = [row[CARDS.index(habit)]] * len(row)
        else:
            usual = rows.get(habit, row)
        pairs = zip(row, usual, strict=True)
        leaning.append([own + TRUST_IN_A_HABIT * (other - own) for own, other in pairs])
    return leaning


def _rough_spot(state: State) -> State:
    """To the nearest five yards, away from the goal lines."""
    spot, line_to_gain = state.ball.spot or 0, state.ball.line_to_gain or 0
    if spot < 10 or line_to_gain > 75:
        return state
    shift = spot % 5 - 2
    ball = replace(state.ball, spot=spot - shift, line_to_gain=line_to_gain - shift)
    return replace(state, ball=ball)


def _rough_outlook(outlook: Outlook) -> Outlook:
    """Exact only where a few seconds or points can matter."""
    lead = max(-17, min(outlook.lead, 17))
    if outlook.game > 900:
        half = outlook.half if outlook.half <= HURRY_S else 900
        return Outlook(round(lead / 14) * 14, half, 2100)
    if outlook.half > HURRY_S:
        seconds = 300 if outlook.half <= 420 else 660
        return Outlook(lead, seconds, seconds)
    return outlook._replace(lead=lead)


def _chance(good: Mapping[int, bool]) -> float:
    """Of a total of two dice that is good."""
    return sum(6 - abs(total - 7) for total in TOTALS if good[total]) / 36
