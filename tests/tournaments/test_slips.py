"""An ordinary slip can be put right, and what was set aside can still be read."""

import pytest

from games.services.results.results import reset_game
from league.errors import Conflict
from tests.games.keeping import HOME, Keeper
from tests.support.scheduled_event import ScheduledEvent
from tournaments.services.draws.stages import discard_stage
from tournaments.services.results.later_games import LaterGames
from tournaments.services.scheduling.boards import remove_board


def test_a_board_can_be_renamed_but_not_after_another(club):
    hall = ScheduledEvent(club, 2, 2)
    path = f"boards/{hall.boards[0].id}/"
    assert hall.api.patch(path, name="North").json()["name"] == "North"
    assert (
        "already a board called"
        in hall.api.patch(path, name="board 2").json()["detail"]
    )


def test_a_removed_boards_games_go_to_the_others(club):
    hall = ScheduledEvent(club, 4, 3)
    hall.plan()
    hall.told()
    remove_board(hall.actor, hall.event.game(2, 3).board)
    assert (hall.starts(board__isnull=False), hall.clashes, hall.told()) == (
        [0, 0, 60],
        [],
        [2, 3],
    )


def test_a_board_that_has_been_played_on_stays(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    reply = hall.api.send("delete", f"boards/{hall.event.win(1, 4).board_id}/")
    assert (reply.status_code, reply.json()["way_out"]["label"]) == (
        409,
        "Take it out of service",
    )


def test_a_wrong_format_can_be_discarded_once_its_results_are_reset(club):
    event = club.event(4)
    stage = event.draw()
    keep = Keeper(club.referee, event.game(1, 4))
    keep("touchdown", HOME)
    played = event.win(2, 3)
    assert club.director.pages.get(f"/stages/{stage.id}/discard/").status_code == 409
    for game in (keep.match, played):
        with pytest.raises(Conflict, match="reset the game first"):
            discard_stage(event.actor, stage)
        reset_game(event.actor, game, "It was meant to be a round robin")
    discard_stage(event.actor, stage)
    assert event.matches() == []


def test_going_back_after_a_draw_adds_no_second_stage(club):
    event, pages = club.event(4), club.director.pages
    address = f"/tournaments/{event.tournament.id}/draw/"
    assert pages.post(address, {"format": "single_elimination"}).status_code == 302
    assert (
        "Bracket is already drawn"
        in pages.post(address, {"format": "round_robin"}).text
    )
    assert (
        pages.post(
            address, {"format": "single_elimination", "name": "Plate"}
        ).status_code
        == 302
    )
    event.draw()
    assert [stage.name for stage in event.tournament.stages.all()] == [
        "Bracket",
        "Plate",
        "Bracket 2",
    ]


def test_play_that_was_set_aside_can_be_read(club):
    event = club.event(2)
    event.draw()
    keep = Keeper(club.referee, event.game(1, 2))
    keep("touchdown", HOME)
    shown = club.director.api.post(
        f"{keep.path}reset/preview/", reason="The motor failed"
    ).json()
    assert shown["changes"] == [
        "The play and any score so far in game 1 are set aside.",
        "Game 1 (Final): T1 vs. T2, to play (was T1 vs. T2, begun).",
    ]
    reset_game(event.actor, keep.match, "The motor failed")
    keep("safety", HOME)
    api, pages = club.director.api, club.director.pages

    def types(query):
        return [
            line["type"] for line in api.get(f"{keep.path}events/{query}")["results"]
        ]

    assert (types("?attempt=1"), types("?attempt=2"), types("")) == (
        ["touchdown"],
        ["safety"],
        ["safety"],
    )
    assert types("?attempt=1&type=safety") == []
    assert api.send("get", f"{keep.path}events/?attempt=3").status_code == 404
    assert f"/games/{keep.id}/set-aside/" in pages.get(f"/games/{keep.id}/").text
    shown = pages.get(f"/games/{keep.id}/set-aside/").text
    assert ("Touchdown" in shown, "Safety" in shown) == (True, False)


def after_the_semifinals(club):
    event = club.event(8)
    event.draw()
    for winner, loser in ((1, 8), (4, 5), (2, 7), (3, 6), (1, 4), (2, 3)):
        event.win(winner, loser)
    return event


def test_a_game_cannot_be_replayed_while_the_games_that_followed_it_stand(club):
    event = after_the_semifinals(club)
    with pytest.raises(
        Conflict, match=r"Game 5 \(T1 vs. T4\) cannot stand while game 1"
    ):
        reset_game(event.actor, event.game(1, 8), "Replay it", LaterGames.KEEP)
    shown = club.director.pages.post(
        f"/games/{event.game(1, 8).id}/reset/", {"reason": "Replay it"}
    )
    assert ('value="keep"' in shown.text, "They cannot be kept" in shown.text) == (
        False,
        True,
    )
    reset_game(event.actor, event.game(1, 8), "Replay it", LaterGames.VOID)
    assert event.pairs(status="ready") == [("T1", "T8")]


def test_the_bracket_says_that_a_game_was_kept_until_the_slip_is_undone(club, client):
    event = after_the_semifinals(club)
    event.win(8, 1, reason="Backwards", later_games=LaterGames.KEEP)
    assert (
        "Kept as played: Game 5 (T1 vs. T4)"
        in client.get(event.tournament.get_absolute_url()).text
    )
    event.win(1, 8, reason="It was right")
    assert "Kept as played" not in client.get(event.tournament.get_absolute_url()).text


def test_voiding_takes_with_it_a_game_that_an_earlier_correction_kept(club):
    event = club.event(4)
    event.draw("double_elimination")
    for winner, loser in ((1, 4), (2, 3), (1, 2), (4, 3), (2, 4)):
        event.win(winner, loser)
    event.win(
        2,
        1,
        match=event.matches(number=3)[0],
        reason="Slip",
        later_games=LaterGames.KEEP,
    )
    event.win(3, 2, reason="Slip", later_games=LaterGames.VOID)
    assert (event.pairs(status="ready"), event.matches(kept=True)) == (
        [("T1", "T3"), ("T4", "T2")],
        [],
    )


def test_a_refused_correction_says_where_the_result_really_stands(club):
    event = after_the_semifinals(club)
    address, pages = f"/games/{event.game(1, 8).id}/score/", club.director.pages
    typed = {"home_score": 0, "visitor_score": 3, "reason": "Backwards"}
    shown = pages.post(address, typed).context["preview"]
    refused = pages.post(address, typed | {"previewed": shown.digest}).text
    assert "Choose to keep or void" in refused
    assert "It stands at <strong>T1 14, T8 7</strong>" in refused


def test_the_api_refuses_a_score_meant_for_other_teams(club):
    event = club.event(4)
    event.draw()
    event.win(1, 4)
    event.win(2, 3)
    path = f"matches/{event.game(1, 2).id}/result/"
    event.win(4, 1, reason="Backwards")
    reply = club.director.api.post(
        path, home=event[1].id, visitor=event[2].id, home_score=7, visitor_score=0
    )
    assert (reply.status_code, "The teams have changed" in reply.text) == (409, True)
