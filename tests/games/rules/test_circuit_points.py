import pytest

from games.rules.honors.circuits import Finish, qualifiers, standings

POINTS = [10, 6, 4]


def rows_for(counted=None, **places):
    """Each coach's places at stops 0, 1 and so on."""
    finishes = [
        Finish(str(stop), coach, place)
        for coach, own in places.items()
        for stop, place in enumerate(own)
    ]
    return standings(finishes, POINTS, counted)


def table(rows):
    return [(row.rank, row.coach, row.points) for row in rows]


def test_points_add_up_and_low_places_get_none():
    rows = rows_for(bo=[2, 4], ann=[1, 2])
    assert table(rows) == [(1, "ann", 16), (2, "bo", 6)]


def test_only_the_best_stops_count():
    [row] = rows_for(2, ann=[3, 1, 2])
    assert row.points == 16
    assert [each.stop for each in row.stops if not each.counts] == ["0"]


def test_a_coachs_better_team_counts():
    finishes = [Finish("0", "ann", 2), Finish("0", "ann", 1), Finish("0", "ann", 3)]
    assert table(standings(finishes, POINTS, None)) == [(1, "ann", 10)]


def test_a_tie_goes_to_the_best_finish_then_the_next_and_is_then_shared():
    rows = rows_for(ann=[2, 3], bo=[1], cy=[3, 2], di=[9, 1], ed=[5])
    assert table(rows) == [
        (1, "di", 10),
        (2, "bo", 10),
        (3, "ann", 10),
        (3, "cy", 10),
        (5, "ed", 0),
    ]


@pytest.mark.parametrize(
    ("winners", "by_points", "unavailable", "expected"),
    [
        ({"x": "bo"}, 0, [], {"bo": "x"}),
        ({"x": "bo"}, 1, [], {"bo": "x", "ann": None}),
        ({"x": "ann", "y": "ann"}, 0, [], {"ann": "x", "bo": None}),
        ({"x": "ann"}, 0, ["ann"], {"bo": None}),
        ({"x": None}, 0, [], {"ann": None}),
        ({"x": "ann"}, 2, [], {"ann": "x", "bo": None, "cy": None, "di": None}),
        ({}, 0, [], {}),
    ],
)
def test_places_in_the_final(winners, by_points, unavailable, expected):
    rows = rows_for(ann=[1], bo=[2], cy=[3], di=[3], ed=[5])
    assert qualifiers(rows, winners, by_points, unavailable) == expected
