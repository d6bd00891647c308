import pytest

from games.rules.honors.contests import (
    Card,
    Measure,
    Scoring,
    mark_text,
    method,
    parse_mark,
    ranking,
)
from league.rules.measures import BadMeasure


def ranked(*cards, measure=Measure.YARDS, scoring=Scoring.BEST):
    rows = ranking([Card(*card) for card in cards], measure, scoring)
    return [(row.place, row.id, row.score, row.why) for row in rows]


def test_the_longest_wins_and_only_misses_earn_no_place():
    assert ranked(("a", [0, 0]), ("b", [30, None, 40]), ("c", [45])) == [
        (1, "c", 45, ""),
        (2, "b", 40, ""),
        (None, "a", 0, ""),
    ]


def test_the_fastest_wins_and_a_miss_is_no_time():
    rows = ranked(("a", [0, 8]), ("b", [9, 7]), ("c", [0]), measure=Measure.SECONDS)
    assert rows == [(1, "b", 7, ""), (2, "a", 8, ""), (None, "c", 0, "")]


@pytest.mark.parametrize("measure", [Measure.YARDS, Measure.SECONDS])
def test_any_second_mark_beats_a_miss(measure):
    cards = [("a", [40, 0]), ("b", [40, 40])]
    why = "Decided by the next best attempts"
    assert ranked(*cards, measure=measure) == [(1, "b", 40, why), (2, "a", 40, why)]


def test_equal_totals_go_to_the_best_single_attempt():
    why = "Decided by the best single attempts"
    rows = ranked(("a", [3, 3]), ("b", [1, 5]), ("c", [4, 3]), scoring=Scoring.TOTAL)
    assert rows == [(1, "c", 7, ""), (2, "b", 6, why), (3, "a", 6, why)]


def test_a_tiebreaker_counts_once_everyone_in_the_tie_has_taken_it():
    waiting = ranked(("a", [40], 20), ("b", [40]), ("c", [35], 60))
    assert waiting == [(1, "a", 40, "Tied"), (1, "b", 40, "Tied"), (3, "c", 35, "")]
    why = "Decided by the tiebreaker attempt"
    taken = ranked(("a", [40], 0), ("b", [40], 20))
    assert taken == [(1, "b", 40, why), (2, "a", 40, why)]


@pytest.mark.parametrize(
    ("typed", "mark", "shown"),
    [(" ", None, ""), ("X", 0, "0"), ("0", 0, "0"), ("7,25 s", 7250, "7.25")],
)
def test_a_mark_is_read_as_people_write_it(typed, mark, shown):
    assert parse_mark(typed, Measure.SECONDS) == mark
    assert mark_text(mark, Measure.SECONDS) == shown


@pytest.mark.parametrize("typed", ["-3", "far", "2.5"])
def test_points_are_whole_numbers(typed):
    with pytest.raises(BadMeasure, match=typed):
        parse_mark(typed, Measure.POINTS)


@pytest.mark.parametrize(
    ("measure", "scoring", "words"),
    [
        (Measure.POINTS, Scoring.TOTAL, "The most points in all wins."),
        (Measure.SECONDS, Scoring.BEST, "The fastest time wins."),
        (Measure.YARDS, Scoring.BEST, "The best attempt wins, in yards."),
    ],
)
def test_the_method_says_what_wins(measure, scoring, words):
    assert method(measure, scoring).startswith(words)
