from datetime import date

import pytest

from games.rules.honors.rating_chart import BOTTOM, LEFT, RIGHT, TOP, rating_chart
from games.rules.honors.ratings import RatedGame, expected_share, rate

DAY = date(2027, 2, 6)


def after(*games):
    steps = rate(RatedGame(str(n), DAY, *game) for n, game in enumerate(games))
    return {coach: round(own[-1].rating, 2) for coach, own in steps.items()}


def test_400_points_ahead_is_ten_wins_to_one():
    assert expected_share(1900, 1500) == pytest.approx(10 / 11)


@pytest.mark.parametrize(
    ("winner", "ann", "bo"),
    [("home", 1516, 1484), ("visitor", 1484, 1516), ("", 1500, 1500)],
)
def test_a_first_game_between_equals(winner, ann, bo):
    assert after(("ann", "bo", winner)) == {"ann": ann, "bo": bo}


@pytest.mark.parametrize(
    ("winner", "ann"), [("home", 1530.53), ("visitor", 1498.53), ("", 1514.53)]
)
def test_a_favorite_gains_less_than_an_upset_costs(winner, ann):
    assert after(("ann", "bo", "home"), ("ann", "bo", winner))["ann"] == ann


def test_a_chart_runs_from_the_start_to_the_last_game():
    chart = rating_chart([1525, 1475])
    middle = (TOP + BOTTOM) / 2
    assert chart.points == [(LEFT, middle), ((LEFT + RIGHT) / 2, TOP), (RIGHT, BOTTOM)]
    assert chart.grid == [(1475, BOTTOM), (1500, middle), (1525, TOP)]
    assert chart.end == (RIGHT, BOTTOM)


@pytest.mark.parametrize(
    ("ratings", "lines"),
    [([1500], [1500, 1525]), ([1890], [1500, 1600, 1700, 1800, 1900])],
)
def test_a_chart_has_a_few_round_lines_whatever_its_range(ratings, lines):
    assert [rating for rating, _ in rating_chart(ratings).grid] == lines
