"""A Football Strategy bracket, played call by call while things go wrong around it."""

from contextlib import ExitStack
from datetime import timedelta
from random import Random
from uuid import uuid4

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from games.queries.strategy.tables import table_of
from games.rules.strategy.state import from_json
from games.services.results.results import reset_game, submit_result, void_game
from games.services.sheets.sheets import record_event
from games.services.strategy import turns
from games.services.strategy.matches import make_call
from games.services.strategy.waiting import remind_absent_coaches
from tests.simulation import checks
from tests.simulation.test_event import (
    EXAMPLES,
    SEED,
    STEPS,
    choices,
    may_be_refused,
    one_of,
    picks,
)
from tests.simulation.world import START, World
from tests.support.club import Club
from tests.support.strategy import short_event
from tournaments.rules.outcomes import Side, played
from tournaments.services.entries.attendance import withdraw

OPEN = ("ready", "reported", "live", "suspended")


class OnlineWorld(World):
    def __init__(self, monkeypatch, seed):
        self.rng, self.now = Random(seed), START
        self._take_over(monkeypatch)
        monkeypatch.setattr(turns, "roll_die", lambda: self.rng.randint(1, 6))
        self.club = Club()
        self.event = short_event(self.club, 4)
        self.actor, self.tournament = self.event.actor, self.event.tournament
        self.event.draw()

    def coach(self, game, side):
        return self.event.coaches[getattr(game, side).seed].actor


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.undo = ExitStack()
        self.undo.enter_context(transaction.atomic())

    def teardown(self):
        transaction.set_rollback(True)
        self.undo.close()

    @initialize(seed=st.integers(0, 9999))
    def sit_down(self, seed):
        monkeypatch = self.undo.enter_context(pytest.MonkeyPatch.context())
        self.world = OnlineWorld(monkeypatch, seed + SEED)
        self.coaches_call(0, 8)

    def open_games(self, pick):
        return one_of(self.world.games(status__in=OPEN), pick)

    @rule(pick=picks, calls=st.sampled_from([1, 5, 40]), concedes=st.booleans())
    def coaches_call(self, pick, calls, concedes=False):
        """Whatever is offered must be taken, and taken once."""
        for game in self.open_games(pick):
            for left in reversed(range(calls)):
                table = table_of(game)
                if not table.waiting_for:
                    return
                side = self.world.rng.choice(table.waiting_for)
                offered = table.offered(side)
                if not (concedes and left == 0):
                    offered = [call for call in offered if call != "concede"]
                call = offered[-1] if concedes else self.world.rng.choice(offered)
                sent = turns.Sent(str(uuid4()), table.state.number, call)
                for _ in range(1 if left else 2):
                    game = make_call(self.world.coach(game, side), game, sent)

    @rule(pick=picks, type=st.sampled_from(["suspend", "resume", "safety", "ejection"]))
    def the_director_writes_on_a_sheet(self, pick, type):
        fields = {"side": "home"} if type in ("safety", "ejection") else {}
        for game in self.open_games(pick):
            with may_be_refused():
                record_event(self.world.actor, game, str(uuid4()), type, fields)

    @rule(pick=picks, side=st.sampled_from(Side))
    def a_coach_reports_a_score(self, pick, side):
        for game in self.open_games(pick):
            with may_be_refused():
                submit_result(self.world.coach(game, side), game, played(14, 7))

    @rule(pick=picks, later=choices, overrule=st.sampled_from([reset_game, void_game]))
    def reset_or_void(self, pick, later, overrule):
        begun = [game for game in self.world.games() if game.has_begun]
        for game in one_of(begun, pick):
            with may_be_refused():
                overrule(self.world.actor, game, "The wrong game", later)

    @rule(pick=picks, ends_play=st.booleans())
    def a_team_withdraws(self, pick, ends_play):
        for entry in one_of(self.world.tournament.entries.playing(), pick):
            withdraw(self.world.actor, entry, ends_play=ends_play)

    @rule()
    def a_week_passes(self):
        self.world.now += timedelta(days=7)
        remind_absent_coaches(self.world.now)

    @invariant()
    def each_table_agrees_with_its_sheet(self):
        for game in self.world.games():
            table = table_of(game)
            if table.game.keeps_sheet:
                state, sheet = table.state, table.sheet.fold()
                dice = from_json(table.game.state)
                assert (dice.home.score, dice.visitor.score, dice.period) == (
                    sheet.home_score,
                    sheet.visitor_score,
                    sheet.period,
                )
                official = game.result or sheet.outcome or sheet
                assert (state.home.score, state.visitor.score) == (
                    official.home_score,
                    official.visitor_score,
                )
            assert table.waiting_for or table.halted or game.status not in OPEN
        checks.nobody_is_in_two_bracket_games(self.world)


@pytest.mark.slow
@pytest.mark.once_on_postgresql
def test_games_played_in_boardtime_survive_whatever_goes_wrong(db):
    few = settings(
        max_examples=EXAMPLES,
        stateful_step_count=STEPS,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Evening, settings=few)
