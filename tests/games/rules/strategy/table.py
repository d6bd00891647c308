"""A game for tests, with loaded dice. Every turn is checked against its score sheet."""

from dataclasses import replace

from games.rules.football.ball import GOAL, Ball
from games.rules.strategy.built_in import KICKS, PUNTS
from games.rules.strategy.cells import read_cell, read_punt
from games.rules.strategy.charts import CARDS, PLAYS, PlayChart
from games.rules.strategy.engine import advance
from games.rules.strategy.state import Phase, Setup, opening
from games.rules.strategy.turns import callers, interruptions, is_complete, options
from tests.games.rules.scorer import STRATEGY, Scorer
from tournaments.rules.outcomes import Side

HOME, VISITOR = Side.HOME, Side.VISITOR
# Dice for the built-in kicking charts.
TO_THE_30, FUMBLE, FLAG, TOUCHBACK, LONG = (4, 5), (1, 1), (1, 2), (3, 4), (6, 6)
GOOD, NO_GOOD = (1, 1), (6, 6)


def chart_of(cell="0", punt="40"):
    """It says the same everywhere."""
    row = dict.fromkeys(CARDS, read_cell(cell))
    punts = dict.fromkeys(PUNTS, read_punt(punt))
    return PlayChart("Plain", dict.fromkeys(PLAYS, row), punts, {})


def check_sheet(state, game):
    assert (game.home_score, game.visitor_score) == (
        state.home.score,
        state.visitor.score,
    )
    assert game.over == (state.phase in (Phase.END, Phase.OVER))
    assert (game.period, game.doubts) == (state.period, ())
    if state.phase in (Phase.DOWN, Phase.KICKOFF):
        assert game.ball == state.ball


class Table:
    """Home has won the toss and is to receive."""

    def __init__(self, ties=False, **changes):
        rules = STRATEGY.amended({k.replace("__", "."): v for k, v in changes.items()})
        self.setup = Setup(rules, ties, {"chart": chart_of()}, KICKS)
        self.state, self.sheet = opening(self.setup), Scorer(rules, ties)
        self.call("agree", "agree", dice=[1]).call("receive")

    def call(self, *calls, dice=()):
        """One call for each side that is to call, the offense's first."""
        sides = sorted(callers(self.state), key=lambda s: s is not self.state.offense)
        return self.turn(dict(zip(sides, calls, strict=True)), dice)

    def turn(self, calls, dice=()):
        for side, call in calls.items():
            assert call in self.options(side)
        assert is_complete(self.state, calls)
        dice = list(dice)
        self.last = advance(self.setup, self.state, calls, lambda: dice.pop(0))
        assert not dice
        self.state = self.last.state
        for type, fields in self.last.events:
            self.sheet(type, **fields)
        check_sheet(self.state, self.sheet.game)
        return self

    def options(self, side):
        return options(self.setup, self.state, side) + interruptions(self.state, side)

    def at(self, spot, down=1, distance=10, side=HOME):
        ball = Ball(side, spot, down, min(GOAL, spot + distance))
        self.state = replace(self.state, phase=Phase.DOWN, ball=ball)
        self.sheet("spot", side, spot=spot, down=down, distance=distance)
        return self

    def clock(self, seconds):
        self.state = replace(self.state, clock=seconds, running=0)
        return self

    def using(self, chart):
        self.setup = replace(self.setup, charts={"chart": chart})
        return self

    def play(self, cell, dice=(), call="1"):
        return self.using(chart_of(cell)).call(call, "A", dice=dice)

    def punt(self, cell, dice=()):
        return self.using(chart_of(punt=cell)).call("punt", "A", dice=dice)

    def touchdown(self, side=HOME):
        return self.at(99, side=side).play("1")

    def run_out(self, dice=()):
        """Ends the period with a play for no gain."""
        self.at(30, side=self.state.ball.side or HOME).clock(15)
        if not self.state.ends_half:
            return self.play("0")
        self.play("0")
        return self.call(*["play_on"] * len(callers(self.state)), dice=dice)

    def to_period(self, period):
        """Home wins any toss, and whoever has the choice receives."""
        while self.state.period < period:
            self.run_out(dice=[1] if self.state.period == 4 else [])
            if self.state.phase is Phase.RECEIVE:
                self.call("receive")
        return self

    @property
    def ball(self):
        ball = self.state.ball
        return ball.side, ball.spot, ball.down

    @property
    def score(self):
        return self.state.home.score, self.state.visitor.score

    @property
    def said(self):
        return " ".join(self.last.lines).format(home="Hawks", visitor="Owls")
