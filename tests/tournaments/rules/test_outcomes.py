import pytest

from league.rules.phrases import say
from tournaments.rules.outcomes import (
    DOUBLE_FORFEIT,
    VOID,
    BadOutcome,
    Side,
    forfeit,
    played,
    typed_stats,
)

LEVEL = [(7, 0), (0, 7), (3, 0), (0, 3)]


@pytest.mark.parametrize(
    ("score", "winner"),
    [((21, 14), Side.HOME), ((0, 999), Side.VISITOR), ((0, 0), None)],
)
def test_the_higher_score_wins(score, winner):
    assert played(*score).winner is winner


def test_quarters_and_overtime_add_up_to_the_final_score():
    outcome = played(None, None, [*LEVEL, (0, 6)])
    assert (outcome.home_score, outcome.visitor_score, outcome.winner) == (
        10,
        16,
        Side.VISITOR,
    )


def test_two_reports_agree_even_if_only_one_gives_the_quarters():
    assert played(10, 10, LEVEL).agrees_with(played(10, 10))
    assert not played(21, 14).agrees_with(played(14, 21))
    assert not played(7, 0).agrees_with(forfeit(Side.VISITOR, 7))


@pytest.mark.parametrize(
    ("report", "field", "why"),
    [
        ((21, None), "visitor_score", "Enter the visitor team's score"),
        ((-1, 0), "home_score", "from 0 to 999"),
        ((0, 1000), "visitor_score", "from 0 to 999"),
        ((13, 10, LEVEL), "home_score", "add up to 10, not 13"),
        ((None, None, LEVEL[:3]), "quarters", "four quarters"),
        (
            (None, None, [(7, 0)] * 5),
            "quarters",
            "28–0 after four quarters, so there was no overtime",
        ),
    ],
)
def test_a_score_that_cannot_be_right_is_refused_at_its_field(report, field, why):
    with pytest.raises(BadOutcome, match=why) as refusal:
        played(*report)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (played(21, 14), "Kings 21, Titans 14"),
        (forfeit(Side.HOME, 7), "Kings 0, Titans 7 by forfeit"),
        (DOUBLE_FORFEIT, "Kings and Titans both forfeited"),
        (VOID, "Kings vs. Titans is void"),
    ],
)
def test_a_result_in_words(outcome, words):
    assert outcome.describe("Kings", "Titans") == words


def test_a_score_is_stored_for_a_notice_as_its_kind_and_numbers():
    assert forfeit(Side.HOME, 7).as_phrase("Larks", "Moles") == say(
        "score.forfeit", home="Larks", home_score=0, visitor="Moles", visitor_score=7
    )


def test_typed_numbers_are_sorted_by_side_and_a_blank_is_not_zero():
    fields = {"home_touchdowns": 0, "home_yards": None, "visitor_yards": 80}
    assert typed_stats(fields) == {"home": {"touchdowns": 0}, "visitor": {"yards": 80}}
