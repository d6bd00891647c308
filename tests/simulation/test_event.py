"""A whole event through the real services, with everything going wrong.

To give a new action its part, add a rule to `Day`. SIMULATION_EXAMPLES,
SIMULATION_STEPS and SIMULATION_SEED make a longer or another run.
"""

import os
from contextlib import ExitStack, suppress
from datetime import timedelta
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

from games.queries.sheets.kickoff import hindrances
from games.services.calling import call_due_games, set_calling
from games.services.results.results import reset_game, submit_result, void_game
from games.services.sheets.sheets import move_game, record_event
from games.services.sheets.signatures import certify_sheet
from inspections.services.station.inspections import inspect_figure
from league.errors import Conflict, Invalid
from tests.simulation import checks, honors
from tests.simulation.world import FORMATS, World
from tournaments.rules.outcomes import DOUBLE_FORFEIT, Side, forfeit, played
from tournaments.services.draws.pairings import add_game
from tournaments.services.draws.rounds import pair_next_round
from tournaments.services.draws.stages import end_stage, update_stage
from tournaments.services.entries.attendance import admit, check_in, withdraw
from tournaments.services.entries.late_entries import enter_late, substitute
from tournaments.services.results.adjustments import adjust, lift_adjustment
from tournaments.services.results.later_games import LaterGames
from tournaments.services.scheduling.boards import add_boards, remove_board
from tournaments.services.scheduling.delays import run_late, take_board_out
from tournaments.services.scheduling.make_up_days import hold_make_up_day
from tournaments.services.scheduling.mending import watch_boards
from tournaments.services.scheduling.schedules import postpone
from tournaments.services.scheduling.timetables import plan_schedule
from tournaments.services.scheduling.windows import remove_window
from tournaments.services.tournaments import update_tournament

EXAMPLES = int(os.environ.get("SIMULATION_EXAMPLES", 2))
STEPS = int(os.environ.get("SIMULATION_STEPS", 8))
SEED = int(os.environ.get("SIMULATION_SEED", 0))

BY_ROUND = ("swiss", "knockout_by_round")

picks = st.integers(0, 99)
choices = st.sampled_from(LaterGames)
scores = st.sampled_from([(14, 7), (7, 14), (21, 0), (3, 10), (28, 27), (6, 20)])
outcomes = st.one_of(
    *[scores.map(lambda score: played(*score))] * 3,
    st.sampled_from(
        [played(7, 7), forfeit(Side.HOME, 7), forfeit(Side.VISITOR, 7), DOUBLE_FORFEIT]
    ),
)


def one_of(things, pick):
    """No more than one, so that a rule with nothing to act on does nothing."""
    things = list(things)
    return [things[pick % len(things)]] if things else []


def may_be_refused():
    return suppress(Conflict, Invalid)


class Day(RuleBasedStateMachine):
    def __init__(self, draw):
        super().__init__()
        self.draw, self.finished_from = draw, None
        self.undo = ExitStack()
        self.undo.enter_context(transaction.atomic())

    def teardown(self):
        transaction.set_rollback(True)
        self.undo.close()

    @initialize(seed=st.integers(0, 9999), waves=st.integers(0, 5))
    def open_the_hall(self, seed, waves):
        """Most of what goes wrong needs some play behind it."""
        self.world = World(
            self.undo.enter_context(pytest.MonkeyPatch.context()),
            self.draw,
            seed + SEED,
        )
        self.actor, self.tournament = self.world.actor, self.world.tournament
        self.honors = honors.Honors(self.world)
        for wave in range(waves + self.world.rng.randint(0, 3)):
            self.coaches_add_games(wave, wave + 1)
            self.play_the_next_wave(self.world.rng.random() < 0.5)
            self.pair_a_round()

    def log(self, game, type, **fields):
        record_event(self.actor, game, str(uuid4()), type, fields)

    def tick(self):
        watch_boards(self.world.now)
        call_due_games(self.world.now)

    # Results

    @rule(upsets=st.booleans())
    def play_the_next_wave(self, upsets):
        games = self.world.in_published_order(status="ready")
        wave = [game for game in games if game.starts_at == games[0].starts_at][:4]
        self.world.now = max(
            [self.world.now, *(game.ends_at for game in wave if game.ends_at)]
        )
        for game in wave:
            with may_be_refused():
                submit_result(
                    self.actor,
                    game,
                    played(7, 14 + game.number)
                    if upsets
                    else played(14, game.number % 9),
                )
        self.tick()

    @rule(pick=picks, outcome=outcomes)
    def enter_a_result(self, pick, outcome):
        for game in one_of(
            self.world.games(status__in=("ready", "postponed", "reported", "disputed")),
            pick,
        ):
            with may_be_refused():
                submit_result(self.actor, game, outcome)

    @rule(pick=picks, side=st.sampled_from(Side), score=scores)
    def a_coach_reports(self, pick, side, score):
        for game in one_of(
            self.world.games(status__in=("ready", "reported", "disputed")), pick
        ):
            coach = self.world.event.coaches[int(getattr(game, side).name[1:])]
            with may_be_refused():
                submit_result(coach.actor, game, played(*score))

    @rule(pick=st.integers(0, 3))
    def kick_off(self, pick):
        for game in one_of(self.world.in_published_order(status="ready"), pick):
            hindered = hindrances(game, self.world.now)
            with pytest.raises(Conflict) if hindered else ExitStack():
                self.log(game, "start", side="home")

    @rule(pick=picks, side=st.sampled_from(Side))
    def win_in_overtime_and_have_it_called_back(self, pick, side):
        for game in one_of(self.world.games(status="live", played_out=False), pick):
            with may_be_refused():
                for _ in range(4):
                    self.log(game, "end_period")
                self.log(game, "touchdown", side=side)
                self.log(game, "penalty", side=side, foul="holding", during_play=True)
                assert not game.played_out

    @rule(pick=picks, score=scores, certified=st.booleans())
    def end_a_live_game(self, pick, score, certified):
        for game in one_of(self.world.games(status="live"), pick):
            if not game.played_out:
                self.log(game, "final_score", home=score[0], visitor=score[1])
            if certified or game.played_out:
                certify_sheet(self.actor, game, "The coaches have left")

    @rule(pick=picks)
    def suspend_or_resume(self, pick):
        for game in one_of(
            self.world.games(status__in=("live", "suspended"), played_out=False), pick
        ):
            with may_be_refused():
                self.log(game, "suspend" if game.status == "live" else "resume")

    # Corrections

    @rule(pick=picks, later=choices)
    def reverse_a_result(self, pick, later):
        for game in one_of(self.world.games(result__kind="played"), pick):
            reversed_score = played(game.result.visitor_score, game.result.home_score)
            with may_be_refused():
                submit_result(self.actor, game, reversed_score, "Backwards", later)

    @rule(pick=picks, outcome=outcomes, later=choices)
    def correct_a_result(self, pick, outcome, later):
        for game in one_of(self.world.games(status__in=("final", "void")), pick):
            with may_be_refused():
                submit_result(self.actor, game, outcome, "A slip", later)

    @rule(
        pick=picks,
        later=choices,
        overrule=st.sampled_from([reset_game, reset_game, void_game]),
    )
    def reset_or_void(self, pick, later, overrule):
        for game in one_of(
            [game for game in self.world.games() if game.has_begun], pick
        ):
            with may_be_refused():
                overrule(self.actor, game, "The wrong game", later)

    # Teams

    @rule(pick=picks, ends_play=st.booleans())
    def a_team_withdraws(self, pick, ends_play):
        for entry in one_of(self.tournament.entries.playing(), pick):
            withdraw(self.actor, entry, ends_play=ends_play)

    @rule(pick=picks, later=choices)
    def a_team_comes_back(self, pick, later):
        for entry in one_of(self.tournament.entries.filter(status="withdrawn"), pick):
            with may_be_refused() if later is LaterGames.KEEP else ExitStack():
                admit(self.actor, entry, later)

    @rule(pick=picks, in_place=st.booleans(), later=choices)
    def a_team_comes_late(self, pick, in_place, later):
        stage = self.tournament.stages.first()
        if len(self.world.event.coaches) > FORMATS[self.draw]:
            return
        drawn, late = list(self.tournament.entries.playing()), self.world.enter()
        with may_be_refused():
            for entry in one_of(drawn, pick) if in_place else ():
                substitute(self.actor, entry, late, later)
            enter_late(self.actor, stage, late, later_games=later)

    @rule(pick=picks, grams=st.sampled_from(["3.30", "3.90"]))
    def a_team_is_weighed(self, pick, grams):
        for entry in one_of(self.tournament.entries.playing(), pick):
            self.world.weigh(entry, grams)

    @rule(pick=picks)
    def all_but_one_check_in(self, pick):
        entries = list(self.tournament.entries.playing())
        for entry in entries:
            check_in(self.actor, entry, entry not in one_of(entries, pick))

    # Stages

    @rule()
    def pair_a_round(self):
        for stage in self.tournament.stages.filter(format__in=BY_ROUND):
            with may_be_refused():
                pair_next_round(self.actor, stage, publish=True)

    @rule(more=st.booleans(), later=choices)
    def lengthen_or_end_a_stage(self, more, later):
        for stage in self.tournament.stages.filter(format__in=("swiss", "open")):
            with may_be_refused():
                if more and stage.format == "swiss":
                    update_stage(self.actor, stage, later, rounds=stage.rounds + 1)
                else:
                    end_stage(self.actor, stage, not stage.ended, later)

    @rule(pick=picks, other=picks)
    def coaches_add_games(self, pick, other):
        entries = list(self.tournament.entries.playing())
        for stage in self.tournament.stages.filter(format="open") if entries else ():
            with may_be_refused():
                add_game(
                    self.actor, stage, *one_of(entries, pick), *one_of(entries, other)
                )

    @rule(pick=picks, later=choices, undo=st.booleans())
    def points_are_taken_or_given_back(self, pick, later, undo):
        for stage in self.tournament.stages.exclude(win_points=None):
            with may_be_refused():
                for taken in stage.adjustments.filter(lifted=False)[: int(undo)]:
                    lift_adjustment(self.actor, taken, later)
                for entry in one_of(self.tournament.entries.all(), pick):
                    adjust(self.actor, stage, entry, -3, "Unlisted figure", later)

    # Boards

    @rule(pick=picks, faults=st.sampled_from([["wiring"], ["wiring"], []]))
    def a_board_is_inspected(self, pick, faults):
        for item in one_of(self.tournament.equipment.exclude(board=None), pick):
            inspect_figure(
                self.actor,
                item,
                uuid4(),
                {"crossing_s": "8"},
                attested=True,
                faults=faults,
            )

    @rule(pick=picks, publish=st.booleans(), minutes=st.sampled_from([0, 0, 45]))
    def a_board_is_lost(self, pick, publish, minutes):
        starts_at = self.world.now + timedelta(minutes=minutes) if minutes else None
        for board in one_of(self.tournament.boards.all(), pick):
            with may_be_refused():
                take_board_out(self.actor, board, starts_at, publish=publish)

    @rule(pick=picks)
    def a_board_is_found(self, pick):
        outages = one_of(self.tournament.windows.filter(kind="board_out"), pick)
        for outage in outages:
            remove_window(self.actor, outage)
        if not outages:
            add_boards(self.actor, self.tournament, 1)

    @rule(pick=picks)
    def a_board_is_removed(self, pick):
        for board in one_of(self.tournament.boards.all(), pick):
            with may_be_refused():
                remove_board(self.actor, board)

    @rule(pick=picks, to=picks)
    def a_referee_moves_a_game(self, pick, to):
        for game in one_of(self.world.games(status__in=("live", "suspended")), pick):
            for board in one_of(self.tournament.boards.all(), to):
                with may_be_refused():
                    move_game(self.actor, game, board)

    # The schedule and the clock

    @rule(minutes=st.sampled_from([5, 20, 35, 70, 200]))
    def time_passes(self, minutes):
        self.world.now += timedelta(minutes=minutes)
        self.tick()

    @rule(
        minutes=st.sampled_from([0, 0, 20]),
        publish=st.sampled_from([True, True, False]),
    )
    def the_day_runs_late(self, minutes, publish):
        with self.games_under_way_stay(), may_be_refused():
            run_late(self.actor, self.tournament, minutes, publish)

    @rule()
    def plan_afresh(self):
        with self.games_under_way_stay(), may_be_refused():
            plan_schedule(
                self.actor,
                self.tournament,
                self.world.now + timedelta(minutes=5),
                publish=True,
            )

    def games_under_way_stay(self):
        playing = checks.under_way(self.tournament, self.world.now)

        def places():
            return [
                (game.id, game.board, game.starts_at)
                for game in self.world.games(id__in=playing)
            ]

        def compare(before):
            assert places() == before

        stack = ExitStack()
        stack.callback(compare, places())
        return stack

    @rule(calling=st.booleans())
    def play_with_or_without_times(self, calling):
        with self.games_under_way_stay(), may_be_refused():
            set_calling(self.actor, self.tournament, calling)

    @rule(pick=picks)
    def a_game_is_postponed(self, pick):
        for game in one_of(self.world.games(status="ready"), pick):
            postpone(self.actor, game)

    @rule()
    def hold_a_make_up_day(self):
        with self.games_under_way_stay(), may_be_refused():
            tomorrow = self.world.now + timedelta(days=1)
            hold_make_up_day(self.actor, self.tournament, tomorrow)

    @rule(days=st.sampled_from([-1, 1, 7]), with_schedule=st.booleans())
    def the_date_changes(self, days, with_schedule):
        self.tournament.refresh_from_db()
        starts_on = self.tournament.starts_on + timedelta(days)
        update_tournament(
            self.actor,
            self.tournament,
            starts_on=starts_on,
            move_schedule=with_schedule,
        )

    # Honors

    @rule(
        pick=picks, marks=st.lists(st.sampled_from(["0", "30", "45", ""]), max_size=3)
    )
    def a_team_kicks_and_wins_an_award(self, pick, marks):
        for entry in one_of(self.tournament.entries.all(), pick):
            with may_be_refused():
                self.honors.kick_and_win(entry, marks)

    @rule()
    def the_teams_are_seeded_by_rating(self):
        with self.games_under_way_stay(), may_be_refused():
            self.honors.seed()

    @rule()
    def the_circuit_fills_its_final(self):
        self.honors.fill_the_final()

    @invariant()
    def honors_follow_the_results(self):
        self.honors.check()

    @invariant()
    def all_is_well(self):
        self.tournament.refresh_from_db()
        checks.nobody_is_in_two_bracket_games(self.world)
        checks.games_under_way_have_working_boards(self.world)
        checks.the_console_names_any_clash(self.world)
        checks.standings_equal_a_recount(self.world)
        checks.playoff_places_go_to_teams_that_compete(self.world)
        checks.every_screen_agrees(self.world)

    @invariant()
    def the_event_can_finish(self):
        """Tried again only if the tournament has changed, since it is most of a step's
        work.
        """
        self.tournament.refresh_from_db()
        if self.finished_from != self.tournament.version:
            checks.the_event_can_finish(self.world)
            self.finished_from = self.tournament.version


@pytest.mark.slow
@pytest.mark.once_on_postgresql
@pytest.mark.parametrize("draw", FORMATS)
def test_the_event_comes_out_right_whatever_goes_wrong(db, draw):
    # Shrinking would replay whole days by the hundred. A failure prints its steps, and
    # they repeat.
    few = settings(
        max_examples=EXAMPLES,
        stateful_step_count=STEPS,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Day(draw), settings=few)
