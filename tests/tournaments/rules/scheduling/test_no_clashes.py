from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.shapes import double, pools, teams
from tests.tournaments.rules.scheduling.examples import NINE, booked, event, span
from tournaments.rules.scheduling.checker import check
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.officials import assign_officials
from tournaments.rules.scheduling.problem import Board, Span
from tournaments.rules.scheduling.replanning import board_out, replan, running_late
from tournaments.rules.scheduling.solver import improve
from tournaments.rules.scheduling.stages import games_of

spans = st.builds(
    lambda start, length: span(start, start + length),
    st.integers(0, 400),
    st.integers(1, 200),
)
times_out = st.lists(spans, max_size=2).map(tuple)
lengths = st.sampled_from([25, 60, 90])
formats = st.one_of(
    st.builds(double, st.integers(2, 7), lengths),
    st.builds(pools, st.integers(4, 8), st.integers(1, 2), lengths, st.just(2)),
)


@st.composite
def events(draw):
    games = games_of(draw(formats))
    if draw(st.booleans()):
        games = (replace(games[0], state="begun", fixed=booked(-10)), *games[1:])
    return event(
        *games,
        boards=tuple(
            Board(str(n + 1), draw(times_out)) for n in range(draw(st.integers(2, 4)))
        ),
        rest=draw(st.integers(0, 30)),
        hours=draw(
            st.just(()) | times_out.map(lambda today: (*today, span(1440, 9000)))
        ),
        unavailable={"team 1": draw(times_out)},
        apart=(("team 0", "team 2"),),
    )


@settings(derandomize=True, deadline=None, max_examples=40)
@given(events(), st.integers(0, 90), spans | st.just(Span(NINE)))
def test_generated_and_replanned_schedules_have_no_clash(problem, delay, outage):
    plan = first_plan(problem, restarts=2)
    people = [team.entry for team in teams(9)]
    schedule = assign_officials(
        problem, plan.bookings, people, ["referee", "timekeeper"]
    )
    assert check(problem, schedule) == []
    assert replan(problem, schedule).bookings == schedule
    for changed in (
        running_late(problem, schedule, delay),
        board_out(problem, "2", outage),
    ):
        assert check(changed, replan(changed, schedule).bookings) == []


@settings(derandomize=True, deadline=None, max_examples=15)
@given(events())
def test_improved_schedules_have_no_clash_and_are_no_longer(problem):
    first = first_plan(problem, restarts=0)
    plan = improve(problem, first, seconds=0.2)
    assert check(problem, plan.bookings) == []
    assert first.lower_bound <= plan.finish <= first.finish
