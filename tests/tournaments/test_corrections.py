import pytest

from games.services.results.results import reset_game, submit_result, void_game
from league.errors import Conflict
from tournaments.models import Result
from tournaments.queries.results.standings import standings_of
from tournaments.rules.outcomes import DOUBLE_FORFEIT, played
from tournaments.services.draws.stages import replace_lots, update_stage
from tournaments.services.results.later_games import LaterGames


def test_a_correction_is_shown_first_and_saved_only_as_shown(club):
    event = club.event(4)
    event.draw(third_place=True)
    semifinal = event.win(4, 1)
    address, typed = (
        f"/games/{semifinal.id}/score/",
        {"home_score": 20, "visitor_score": 10, "reason": "Backwards"},
    )
    pages = club.director.pages
    shown = pages.post(address, typed).context["preview"]
    assert shown.changes == [
        "Game 1 (Semifinal): T1 20, T4 10 (was T1 7, T4 14).",
        "Game 3 (Final): T1 vs. a team to come, to play (was T4 vs. a team to come, to "
        "play).",
        "Game 4 (Third place): T4 vs. a team to come, to play (was T1 vs. a team to "
        "come, "
        "to play).",
    ]
    assert (Result.objects.count(), event.coaches[1].notices("next_game")[1:]) == (
        1,
        [],
    )
    event.win(2, 3)
    again = pages.post(address, typed | {"previewed": shown.digest}).context["preview"]
    assert event.game(1, 4).result.winning_side == "visitor"
    assert pages.post(address, typed | {"previewed": again.digest}).status_code == 302
    assert event.pairs(status="ready") == [("T1", "T2"), ("T4", "T3")]


def test_the_preview_lists_begun_games_on_both_sides_of_the_bracket(club):
    event = club.event(4)
    event.draw("double_elimination")
    event.play_out()
    path = f"matches/{event.game(1, 4).id}/result/preview/"
    shown = club.director.api.post(
        path, home_score=0, visitor_score=7, reason="Backwards"
    ).json()
    changed = [
        [line.split(":")[0] for line in shown[choice]]
        for choice in ("if_voided", "if_kept")
    ]
    assert {
        "Game 3 (Winners' final)",
        "Game 4 (Losers' round 1)",
        "The champion",
    } <= set(changed[0])
    assert (shown["changes"], changed[1][-1]) == (None, "Game 1 (Winners' round 1)")
    assert shown["if_kept"][:2] == [
        "Game 3 (Winners' final) stands: T1 14, T2 7. It would otherwise be T4 vs. T2, "
        "to play.",
        "Game 4 (Losers' round 1) stands: T4 7, T3 14. It would otherwise be T1 vs. "
        "T3, "
        "to play.",
    ]
    assert event.champion == "T1"


@pytest.mark.parametrize(
    ("choice", "final"), [("keep", ("T1", "T2")), ("void", ("T1", "T3"))]
)
def test_a_pool_correction_that_changes_seeds_asks_about_the_playoffs(
    club, choice, final
):
    event = club.event(3)
    playoffs = event.draw(from_stage=event.draw("round_robin"), advance_per_pool=2)
    event.play_out()
    with pytest.raises(Conflict, match="keep or void"):
        event.win(3, 2, reason="Backwards")
    event.win(3, 2, reason="Backwards", later_games=LaterGames(choice))
    assert (event.pairs(stage=playoffs), event.champion) == (
        [final],
        "T1" if choice == "keep" else None,
    )


def test_a_result_on_the_wrong_week_is_reset_and_the_fixture_kept(club):
    event = club.event(3)
    stage = event.draw("round_robin")
    match = reset_game(event.actor, event.win(1, 2), "Wrong week")
    assert (
        match.status,
        match.revisions.count(),
        event.table(stage)["T1"]["wins"],
    ) == ("ready", 1, 0)


def test_a_double_forfeit_is_a_loss_each_and_a_void_game_is_nothing(club):
    event = club.event(3)
    stage = event.draw("round_robin")
    submit_result(event.actor, event.game(1, 2), DOUBLE_FORFEIT)
    void = void_game(event.actor, event.win(1, 3), "The board failed")
    table, shown = event.table(stage), club.commissioner.api.get(f"matches/{void.id}/")
    assert [(table[f"T{n}"]["wins"], table[f"T{n}"]["losses"]) for n in (1, 2, 3)] == [
        (0, 1),
        (0, 1),
        (0, 0),
    ]
    assert (shown["status"], shown["result"]) == ("void", None)


def test_the_lot_orders_those_level_on_everything_until_the_director_replaces_it(club):
    event = club.event(4)
    stage = event.draw("round_robin")
    for winner, loser in ((1, 2), (2, 3), (3, 1), (1, 4), (2, 4), (3, 4)):
        event.win(winner, loser)
    assert [row["decided_by"] for row in event.table(stage).values()] == [
        "lot",
        "lot",
        "lot",
        None,
    ]
    replace_lots(event.actor, stage, [event[3], event[1], event[2]], "Coin toss")
    assert (list(event.table(stage)), event.champion) == (
        ["T3", "T1", "T2", "T4"],
        "T3",
    )


def test_yards_break_a_tie_and_survive_a_corrected_score(club):
    event = club.event(2)
    stage = event.draw("round_robin")
    update_stage(event.actor, stage, tiebreaks=["total_yards"])
    match = event.game(1, 2)
    submit_result(
        event.coaches[1].actor,
        match,
        played(7, 7),
        typed={"home": {"yards": 90}, "visitor": {"yards": 210}},
    )
    submit_result(event.coaches[2].actor, match, played(7, 7))
    submit_result(event.actor, match, played(14, 14), "Missed a score each")
    assert (
        event.table(stage)[match.visitor.name]["explanation"]
        == "Total yards: 210, compared with 90"
    )
    assert event.champion == match.visitor.name


def test_keeping_a_playoff_game_says_who_is_left_out(club):
    event = club.event(3)
    pool = event.draw("round_robin")
    event.draw(from_stage=pool, advance_per_pool=2)
    event.play_out()
    game, pages = event.game(2, 3), club.director.pages
    scores = {"home_score": 0, "visitor_score": 0} | {
        f"{'home' if game.home == event[3] else 'visitor'}_score": 7
    }
    shown = pages.post(
        f"/games/{game.id}/score/", scores | {"reason": "Backwards"}
    ).context["preview"]
    assert (
        shown.if_kept[0]
        == "T3 is left out of Playoffs, although the standings qualify it."
    )
    assert not any("left out" in line for line in shown.if_voided)
    event.win(3, 2, reason="Backwards", later_games=LaterGames.KEEP)
    assert [(s.entry.name, s.advances, s.passed_over) for s in standings_of(pool)] == [
        ("T1", True, False),
        ("T3", False, True),
        ("T2", True, False),
    ]
