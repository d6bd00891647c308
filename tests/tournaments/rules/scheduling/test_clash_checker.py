import pytest

from tests.tournaments.rules.scheduling.examples import NINE, booked, event, game, span
from tournaments.rules.scheduling.checker import Kind, check
from tournaments.rules.scheduling.problem import Board, Span


def kinds(problem, **schedule):
    return [clash.kind for clash in check(problem, schedule)]


def test_a_part_overlap_clashes_and_is_put_in_words():
    problem = event(
        game("a"), game("b"), names={"a": "Game 1", "b": "Game 2", "1": "Board 1"}
    )
    (clash,) = check(problem, {"a": booked(60), "b": booked(90)})
    assert (clash.kind, clash.game, clash.other) == (Kind.BOARD, "b", "a")
    assert (
        clash.words
        == "Game 2 and Game 1 are both on Board 1 at Sat Feb 6, 10:30 am EST."
    )


@pytest.mark.parametrize(
    ("start", "found"), [(30, [Kind.COACH]), (74, [Kind.REST]), (75, [])]
)
def test_a_coach_plays_one_game_at_a_time_with_rest_between(start, found):
    problem = event(game("a", "PQ"), game("b", "PR"), rest=15)
    assert kinds(problem, a=booked(0), b=booked(start, "2")) == found


@pytest.mark.parametrize(
    ("start", "found"), [(0, [Kind.FEEDER]), (134, [Kind.FEEDER]), (135, [])]
)
def test_a_final_follows_its_feeder_and_a_rest(start, found):
    problem = event(game("semi"), game("final", after="semi"), rest=15)
    assert kinds(problem, semi=booked(60), final=booked(start)) == found


@pytest.mark.parametrize(
    ("booking", "found"),
    [
        (booked(30), []),
        (booked(-30), [Kind.EARLY, Kind.HOURS]),
        (booked(250), [Kind.HOURS]),
        (booked(100, "2"), [Kind.BOARD_OUT]),
        (booked(0, "a board since removed"), [Kind.BOARD_OUT]),
        (booked(150), [Kind.UNAVAILABLE]),
        (booked(0, referee="P"), [Kind.OFFICIAL_PARTIAL]),
        (booked(0, timekeeper="Parent"), [Kind.OFFICIAL_PARTIAL]),
        (booked(0, referee="R", timekeeper="R"), [Kind.OFFICIAL_TWICE]),
    ],
)
def test_one_booking(booking, found):
    problem = event(
        game("a", "PQ"),
        boards=(Board("1"), Board("2", (span(120, 180),))),
        hours=(span(60, 300), span(0, 60)),
        unavailable={"Q": (span(200, 210),)},
        apart=(("P", "Parent"),),
    )
    assert kinds(problem, a=booking) == found


@pytest.mark.parametrize(("players", "referee"), [("ST", "R"), ("RS", None)])
def test_a_referee_can_neither_referee_nor_play_another_game_at_that_time(
    players, referee
):
    problem = event(game("main", "PQ"), game("consolation", players))
    schedule = {
        "main": booked(300, referee="R"),
        "consolation": booked(300, "2", referee=referee),
    }
    assert [(clash.kind, clash.person) for clash in check(problem, schedule)] == [
        (Kind.OFFICIAL_BUSY, "R")
    ]


def test_games_already_begun_are_past_helping():
    begun = [game(key, "PQ", state="begun", fixed=booked(-30)) for key in "ab"]
    assert kinds(event(*begun, game("c"))) == [Kind.UNPLACED]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Span(NINE.replace(tzinfo=None)), "no time zone"),
        (lambda: span(10, 10), "after the start"),
        (lambda: game("a", minutes=0), "at least a minute"),
        (lambda: event(rest=-1), "negative"),
    ],
)
def test_nonsense_is_refused(make, words):
    with pytest.raises(ValueError, match=words):
        make()
