from tests.tournaments.rules.scheduling.examples import event, game, span, starts
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.hours import stretches

DAY, LUNCH = span(0, 480), span(180, 240)


def test_lunch_cuts_the_day_in_two():
    assert stretches([DAY], []) == (DAY,)
    assert stretches([DAY], [LUNCH, span(450, 600)]) == (span(0, 180), span(240, 450))


def test_a_break_holds_even_when_no_hours_are_set():
    problem = event(
        game("a", minutes=120),
        game("b", after="a", minutes=120),
        hours=stretches([], [LUNCH]),
    )
    assert starts(first_plan(problem)) == {"a": 0, "b": 240}


def test_a_break_as_long_as_the_day_leaves_no_time_to_play():
    assert not first_plan(event(game("a"), hours=stretches([DAY], [DAY]))).fits
