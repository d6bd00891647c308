"""Whole events through the real services, with random results, withdrawals and
corrections.
"""

from random import Random

import pytest
from django.db import transaction
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from games.services.results.results import submit_result
from league.errors import Conflict
from tournaments.queries.draws.draws import latest_round
from tournaments.rules.outcomes import DOUBLE_FORFEIT, played
from tournaments.services.draws.rounds import pair_next_round
from tournaments.services.draws.stages import end_stage
from tournaments.services.entries.attendance import withdraw
from tournaments.services.entries.entries import add_entry
from tournaments.services.results.later_games import LaterGames

# Each example is rolled back, so the club can be shared. The pure rules have many more
# examples.
few = settings(
    max_examples=3, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
sizes, seeds = st.integers(2, 64), st.integers(0, 999)
FORMATS = ["single_elimination", "double_elimination", "pools", "swiss"]


def drawn(club, format, size, rng):
    event = club.event(0)
    for n in range(1, size + 1):
        add_entry(event.actor, event.tournament, f"T{n}", seed=n)
    if format == "single_elimination":
        event.draw(
            **{
                key: rng.random() < 0.5
                for key in ("third_place", "consolation", "reseed")
            }
        )
    elif format == "double_elimination":
        event.draw(format)
    else:
        pools = max(1, size // 3)
        table = (
            event.draw("swiss")
            if format == "swiss"
            else event.draw("round_robin", pools=pools)
        )
        event.draw(
            from_stage=table,
            advance_per_pool=2 if format == "swiss" or pools == 1 else 1,
        )
    return event


def next_game(event):
    """Also pairs or ends a Swiss stage, as its director would."""
    while not (match := event.tournament.matches.filter(status="ready").first()):
        stage = event.tournament.stages.filter(format="swiss", ended=False).first()
        if stage is None or latest_round(stage) == stage.rounds:
            break
        try:
            pair_next_round(event.actor, stage, publish=True)
        except Conflict:
            end_stage(event.actor, stage)
    return match


def finishes(club, format, size, seed):
    rng = Random(seed)
    event = drawn(club, format, size, rng)
    while match := next_game(event):
        chance = rng.random()
        if chance < 0.08:
            withdraw(event.actor, match.home, rng.choice(["forfeit", "void"]))
        elif chance < 0.16 and (
            done := event.matches(status="final", result__kind="played")
        ):
            wrong = rng.choice(done)
            flipped = played(wrong.result.visitor_score, wrong.result.home_score)
            submit_result(
                event.actor, wrong, flipped, "Backwards", rng.choice(list(LaterGames))
            )
        else:
            scores = rng.sample(range(30), 2)
            submit_result(
                event.actor, match, DOUBLE_FORFEIT if chance > 0.97 else played(*scores)
            )
    return event.matches(status="waiting") == []


def test_an_event_of_64_can_finish(club):
    assert finishes(club, "pools", 64, 1)


@pytest.mark.parametrize("format", FORMATS[:3])
@few
@given(size=st.integers(2, 12), seed=seeds)
@example(size=9, seed=1)
def test_a_corrected_event_with_its_later_games_voided_equals_one_entered_right(
    club, format, size, seed
):
    def score(match):
        # All different, so that no lot is needed, and the same whenever these two meet
        # here.
        return Random(f"{seed}{match.number}{match.home}{match.visitor}").sample(
            range(900), 2
        )

    def outcome(slip):
        event = drawn(club, format, size, Random(seed))
        while match := next_game(event):
            submit_result(
                event.actor,
                match,
                played(*score(match)[:: -1 if match.number == slip else 1]),
            )
        for match in event.matches(number=slip or 0, status="final"):
            submit_result(
                event.actor, match, played(*score(match)), "Backwards", LaterGames.VOID
            )
        while match := next_game(event):
            submit_result(event.actor, match, played(*score(match)))
        placings = dict(event.tournament.entries.values_list("name", "placing"))
        return [(m.number, m.status, str(m.result)) for m in event.matches()], placings

    with transaction.atomic():
        assert outcome(Random(seed).randint(1, size - 1)) == outcome(None)
        transaction.set_rollback(True)
