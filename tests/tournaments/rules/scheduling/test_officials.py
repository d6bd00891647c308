from collections import Counter

import pytest

from benchmarks.shapes import pools, teams
from tests.tournaments.rules.scheduling.examples import booked, event, game, span
from tournaments.rules.scheduling.checker import check
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.officials import (
    Offer,
    assign_officials,
    free_officials,
)
from tournaments.rules.scheduling.stages import games_of


def duties(schedule):
    return Counter(
        person for booking in schedule.values() for person in booking.officials
    )


@pytest.mark.parametrize(("boards", "shares"), [(12, set()), (6, {1, 2})])
def test_idle_coaches_share_the_refereeing_if_there_are_any(boards, shares):
    problem = event(*games_of(pools(24, 6, 90)), boards=boards)
    schedule = assign_officials(
        problem, first_plan(problem).bookings, [team.entry for team in teams(24)]
    )
    assert set(duties(schedule).values()) == shares
    assert check(problem, schedule) == []


def test_duties_given_by_hand_stay_and_count():
    schedule = {"a": booked(0, referee="R"), "b": booked(60)}
    staffed = assign_officials(
        event(game("a"), game("b")), schedule, "RSTU", ["referee", "timekeeper"]
    )
    assert (staffed["a"].referee, duties(staffed)) == ("R", dict.fromkeys("RSTU", 1))


def test_a_duty_is_handed_over_to_even_things_out():
    schedule = {"a": booked(0), "b": booked(60), "c": booked(120)}
    # Taken in order, R would get the first and the last, and S, who can do only the
    # first, none.
    problem = event(game("a", "T"), game("b", "S"), game("c", "S"))
    assert duties(assign_officials(problem, schedule, "RST")) == dict.fromkeys("RST", 1)


def test_eliminated_coaches_are_offered_first_and_possible_players_never():
    problem = event(
        game("done", "EP", state="finished"),
        game("a", "P", contenders=frozenset("QR")),
        game("b", contenders=frozenset("S")),
        game("later", "I"),
        apart=(("K", "Q"),),
        unavailable={"U": (span(0, 10),)},
    )
    offers = free_officials(
        problem, {"a": booked(0), "b": booked(30, "2")}, "a", "IEPQRSKU"
    )
    assert offers == [
        Offer("E", 0, still_playing=False),
        Offer("I", 0, still_playing=True),
    ]
