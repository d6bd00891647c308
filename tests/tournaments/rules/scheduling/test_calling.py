from dataclasses import replace

import pytest

from tests.tournaments.rules.scheduling.examples import at, booked, event, game, span
from tournaments.rules.scheduling.calling import next_game


def test_a_freed_board_takes_the_game_with_most_waiting_on_it():
    problem = event(
        game("friendly"), game("semi"), game("final", after="semi", state="waiting")
    )
    assert next_game(problem, "1").key == "semi"


def test_a_game_past_its_time_still_holds_its_board_and_coaches():
    problem = event(
        game("a", "PQ", state="begun", fixed=booked(-90)),
        game("b", "PR"),
        game("c", "ST"),
    )
    assert next_game(problem, "1") is None
    assert next_game(problem, "2").key == "c"


@pytest.mark.parametrize(("now", "called"), [(60, False), (75, True), (150, False)])
def test_coaches_rest_first_and_no_game_runs_past_closing(now, called):
    games = game("a", "PQ", state="finished", fixed=booked(0)), game("b", "PR")
    assert (
        bool(
            next_game(
                event(*games, rest=15, starts_at=at(now), hours=(span(0, 200),)), "1"
            )
        )
        == called
    )


def test_a_pinned_game_is_called_to_its_board_when_due():
    problem = event(game("a"), game("pinned", fixed=booked(30)))
    assert next_game(problem, "1") is None
    assert next_game(replace(problem, starts_at=at(30)), "1").key == "pinned"
