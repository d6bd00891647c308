"""Whole games on random charts, under random rules."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.strategy.built_in import KICKS
from games.rules.strategy.cells import read_cell, read_punt
from games.rules.strategy.charts import CARDS, PLAYS, PlayChart
from games.rules.strategy.engine import advance
from games.rules.strategy.state import Phase, Setup, opening
from games.rules.strategy.turns import callers, interruptions, options
from tests.games.rules.scorer import STRATEGY, Scorer
from tests.games.rules.strategy.table import check_sheet

FORMS = "{n},{n},{n}OB,I,-{y}S,LG,F,INT{n},{y}P,-{y}P,{y}P AND 1ST,-{y}LOD"
FORMS += ",{y}P OR {n},LG OR -{y}P,INT{n} OR {y}P"


def random_chart(rng):
    most = rng.choice([3, 15, 99])
    forms = ["{n}", *rng.sample(FORMS.split(","), rng.randint(2, 15))]

    def text(forms):
        n, y = rng.randint(-most // 2, most), rng.randint(1, most)
        return rng.choice(forms).format(n=n, y=y)

    cells = {play: {card: read_cell(text(forms)) for card in CARDS} for play in PLAYS}
    punts = ["{n}", "40R{y}", "{y}LG", "{y}F"]
    return PlayChart("Any", cells, {card: read_punt(text(punts)) for card in CARDS}, {})


def turns_of_a_game(seed, minutes):
    rng = Random(seed)
    changes = {"clock.quarter_minutes": minutes, "overtime.minutes": minutes}
    changes |= {
        "downs.count": rng.choice([3, 4]),
        "timeout.per_half": rng.randint(0, 3),
    }
    charts = {"one": random_chart(rng), "other": random_chart(rng)}
    setup = Setup(STRATEGY.amended(changes), rng.random() < 0.3, charts, KICKS)
    state = opening(setup)
    while state.phase is not Phase.OVER:
        assert state.number < 3000, "the game does not end"
        calls = {}
        for side in callers(state):
            calls[side] = rng.choice(options(setup, state, side))
            if "timeout" in interruptions(state, side) and rng.random() < 0.2:
                calls[side] = "timeout"
        turn = advance(setup, state, calls, lambda: rng.randint(1, 6))
        yield setup, state, turn
        state = turn.state


@settings(max_examples=30)
@given(st.integers(0, 2**32), st.sampled_from([1, 3, 15]))
def test_it_ends_with_the_ball_on_the_field_and_time_running_forward(seed, minutes):
    for _, before, turn in turns_of_a_game(seed, minutes):
        state, ball = turn.state, turn.state.ball
        assert (state.period, -state.clock) >= (before.period, -before.clock)
        assert 0 <= state.running <= state.clock
        assert state.clock % 15 == 0
        assert min(state.home.timeouts, state.visitor.timeouts) >= 0
        if state.phase in (Phase.DOWN, Phase.PENALTY, Phase.TWO_POINTS):
            assert 0 < ball.spot < ball.line_to_gain <= 100


@settings(max_examples=25)
@given(st.integers(0, 2**32))
def test_the_score_sheet_takes_every_event_and_agrees(seed):
    sheet = None
    for setup, _, turn in turns_of_a_game(seed, minutes=1):
        sheet = sheet or Scorer(setup.rules, setup.ties_allowed)
        for type, fields in turn.events:
            sheet(type, **fields)
        check_sheet(turn.state, sheet.game)
    assert sheet.game.winner or setup.ties_allowed
