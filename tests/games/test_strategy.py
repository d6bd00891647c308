"""Football Strategy played in Boardtime: calls, secrets, the sheet and the result."""

import json
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from boardtime.exports.account import export_account
from boardtime.exports.league import export_league
from boardtime.live.topics import Topic, render, stamps
from boardtime.ticks import tick
from games.models import StrategyGame
from games.services.online.online import answer_error, report_error
from games.services.results.results import reset_game
from games.services.strategy import practice
from tests.support.club import Member
from tests.support.strategy import Played, load_dice, short_event
from tournaments.services.entries.entries import add_entry


@pytest.fixture(autouse=True)
def _dice(monkeypatch):
    load_dice(monkeypatch)


@pytest.fixture
def event(club):
    event = short_event(club)
    event.draw()
    return event


@pytest.fixture
def game(event):
    return Played.match(event)


def log(member, game, type, **fields):
    return member.api.post(game.path + "events/", id=str(uuid4()), type=type, **fields)


def test_a_game_writes_its_sheet_and_is_final_when_both_end_it(club, event, game):
    game.call(home="agree")
    assert event.game(1, 2).status == "ready"
    assert game.turn()["waiting_for"] == ["visitor"]
    game.call(visitor="agree")
    game.call(home="receive")
    game.call(visitor="kickoff")
    turn = game.call(home="2", visitor="C")
    assert turn["recent"][-1]["lines"] == ["Run for a gain of 78.", "Touchdown, T1!"]
    assert game.call(home="extra_point")["recent"][-1]["dice"] == [[3, 3]]
    game.play_until("end")
    sheet = Member().api.get(game.path + "game/")
    assert (sheet["home_score"], sheet["visitor_score"], sheet["over"]) == (7, 0, True)
    assert sheet["stats"]["home"]["yards"] >= 78

    game.call(home="end_game")
    assert event.champion is None
    again = {"id": str(uuid4())}
    for _ in range(2):
        assert game.send("visitor", "end_game", **again).status_code == 201
    assert (event.champion, game.turn()["state"]["phase"]) == ("T1", "over")
    assert event.game(1, 2).arrangements.filter(kind="official").count() == 2

    turns = Member().api.get(game.path + "turns/")["results"]
    assert [turn["dice"] for turn in turns[:3]] == [[[3]], [], [[3, 3]]]
    assert turns[3]["calls"] == {"home": "2", "visitor": "C"}
    page = Member().pages.get(event.game(1, 2).get_absolute_url())
    assert "Step through the game" in page.text


def test_a_call_is_secret_until_both_are_in(club, event, game):
    game.kick_off()
    match, rival = event.game(1, 2), event.coaches[2]
    topic = Topic("turns", match.id)

    def all_that_others_see():
        readers = (rival, club.commissioner, Member())
        parts = ("turn/", "turns/", "game/")
        seen = [json.dumps(m.api.get(game.path + p)) for m in readers for p in parts]
        seen += [m.pages.get(f"/games/{match.id}/table/").text for m in readers]
        seen += [render(topic).message.decode()]
        seen += [entry.text for entry in club.league.audit.all()]
        files = export_league(event.actor, club.league), export_account(rival.actor)
        return "".join(seen) + "".join(file.read().decode() for file in files)

    stamp = stamps([topic])
    assert game.call(home="17")["called"] == {"home": "17"}
    assert stamps([topic]) != stamp
    # The charts name play 17 too, so what counts is that another call looks the same.
    mentions = all_that_others_see().count('"17"')
    StrategyGame.objects.get().calls.filter(call="17").update(call="16")
    assert all_that_others_see().count('"17"') == mentions
    assert game.call(visitor="A")["recent"][-1]["calls"]["home"] == "16"
    exported = json.load(export_league(event.actor, club.league))["tables"]
    assert exported["strategy_turn"]["rows"][2]["dice"] == [[3, 3]]


def test_a_call_counts_once_and_only_on_its_turn(club, game):
    game.kick_off()
    sent = {"id": str(uuid4()), "turn": game.turn()["number"]}
    assert game.send("home", "A").status_code == 400
    assert game.send("home", "punt").status_code == 400
    assert game.send("home", "A", side="visitor").status_code == 403
    assert game.send("home", "1", **sent).status_code == 201
    assert game.send("home", "2", **sent).status_code == 409
    assert game.send("home", "2").status_code == 409
    game.call(visitor="A")
    repeat = game.send("home", "1", **sent).json()
    assert (repeat["state"]["ball"]["spot"], repeat["called"]) == (23, {})
    assert game.send("home", "1", turn=sent["turn"]).status_code == 409


def test_options_carry_their_rows_and_a_flag_names_its_cell(game):
    game.kick_off()
    play, card = game.turn("home")["options"][1], game.turn("visitor")["options"][0]
    assert (play["call"], play["name"], play["row"]["J"]) == ("2", "Home Run", "99")
    assert (card["call"], len(card["row"]), card["row"]["3"]) == ("A", 20, "F")
    game.call(home="4", visitor="A")
    assert game.turn("home")["flag"] == "5P OR 7"
    public = Member().api.get(game.path + "turn/")
    assert (public["flag"], public["options"]) == ("", [])


def test_a_suspended_game_resumes_at_the_same_turn(club, event, game, clock):
    game.kick_off().call(home="1")
    report = report_error(event.coaches[2].actor, event.game(1, 2), "Odd", suspend=True)
    assert "suspended" in game.send("visitor", "A").json()["detail"]
    clock.skip(days=7)
    answer_error(club.director.actor, report, "Play on.")
    assert game.turn()["called"] == {"home": "1"}
    assert game.call(visitor="A")["state"]["ball"]["spot"] == 23


def test_nobody_changes_what_was_played(club, event, game):
    game.kick_off()
    [*_, kickoff] = club.director.api.get(game.path + "events/")["results"]
    for member in (event.coaches[1], club.director):
        assert log(member, game, "touchdown", side="home").status_code == 409
        assert log(member, game, "void", target=kickoff["id"]).status_code == 409
    ending = {"home_score": 99, "visitor_score": 0}
    assert event.coaches[1].api.post(game.path + "end/", **ending).status_code == 409


def test_an_ejection_or_a_concession_ends_it(club, event, game):
    game.kick_off().call(home="1")
    log(club.director, game, "ejection", side="visitor")
    assert game.turn()["offered"] == {"home": ["end_game"], "visitor": ["end_game"]}
    reset_game(event.actor, event.game(1, 2), "The wrong coach")
    assert game.turn()["number"] == 1
    game.kick_off().call(home="1")
    state = game.call(home="concede")["state"]
    scores = [team["score"] for team in state["teams"].values()]
    assert (state["phase"], scores) == ("end", [0, 7])
    assert game.turn()["waiting_for"] == ["visitor"]
    arrange = event.coaches[2].pages.get(
        f"{event.game(1, 2).get_absolute_url()}arrange/"
    )
    assert "T1 has ended the game at 0–7" in arrange.text
    game.call(visitor="end_game")
    assert (event.champion, event.game(1, 2).result.kind) == ("T2", "concession")


def test_a_coach_who_reports_an_error_goes_back_to_the_table(event, game):
    game.kick_off()
    address, coach = event.game(1, 2).get_absolute_url(), event.coaches[1]
    assert "Roll for kicks" not in coach.pages.get(f"{address}arrange/").text
    report = reverse("error_new", args=[event.game(1, 2).id])
    reply = coach.pages.post(report, {"text": "That was odd.", "suspend": "on"})
    assert reply.url == f"{address}table/"
    assert "until the director answers" in game.turn()["halted"]


def test_playing_elsewhere_still_works(event, game):
    game.call(home="agree", visitor="agree")
    assert log(event.coaches[1], game, "touchdown", side="home").status_code == 201
    assert "elsewhere" in game.send("home", "receive").json()["detail"]
    for coach in event.coaches.values():
        coach.api.post(game.path + "end/", home_score=21, visitor_score=7)
    assert event.champion == "T1"


def test_a_game_that_may_be_tied_has_a_ten_minute_overtime(club):
    event = short_event(club)
    event.draw("round_robin", ties=True)
    game = Played.match(event).kick_off()
    game.play_until("receive")
    game.call(visitor="receive")
    state = game.play_until("receive")["state"]
    assert (state["period"], state["clock"]) == (5, 600)
    assert state["teams"]["home"]["timeouts"] == 2
    clocks = Member().api.get(game.path + "game/")["clocks"]
    assert clocks["game"]["remaining_ms"] == 600_000


def test_only_a_coach_who_is_away_is_told_that_the_game_waits(event, game, clock):
    home, visitor = event.coaches.values()
    game.kick_off()

    def wait(*present):
        clock.skip(minutes=3)
        replies = [coach.api.post(game.path + "presence/") for coach in present]
        tick(timezone.now())
        return replies[-1].json()["present"]

    assert wait(home, visitor) == ["home", "visitor"]
    assert visitor.notices("your_call") == []
    assert wait(home) == ["home"]
    [notice] = visitor.person.notices.filter(kind="your_call")
    wait(home)
    assert list(visitor.person.notices.filter(kind="your_call")) == [notice]
    assert "is waiting for your call" in notice.text
    assert notice.path.endswith("/table/")
    assert home.notices("your_call") == []


def test_a_coach_plays_the_computer_when_the_other_team_has_none(club):
    event = short_event(club, 1)
    add_entry(event.actor, event.tournament, "T2", seed=2)
    event.draw()
    game = Played(f"matches/{event.game(1, 2).id}/", event.coaches[1])
    assert club.director.api.get(game.path + "turn/")["options"] == []
    assert game.call(home="agree")["computer"] == "visitor"
    turn = game.call(home="receive")
    # It has kicked off, and has already chosen its card.
    assert (turn["state"]["phase"], turn["waiting_for"]) == ("down", ["home"])
    assert turn["called"] == {}
    game.play_until("end")
    game.call(home="end_game")
    assert event.game(1, 2).status == "final"


def test_with_no_coaches_whoever_keeps_the_game_picks_a_side(club):
    event = short_event(club, 0)
    for seed in (1, 2):
        add_entry(event.actor, event.tournament, f"T{seed}", seed=seed)
    event.draw()
    path = f"matches/{event.game(1, 2).id}/"
    game = Played(path, club.commissioner, club.commissioner)
    assert [option["side"] for option in game.turn()["options"]] == ["home", "visitor"]
    assert club.official.api.get(path + "turn/")["options"] == []
    turn = game.send("visitor", "agree", side="visitor").json()
    assert (turn["sides"], turn["computer"]) == (["visitor"], "home")
    game.call(visitor="concede")
    assert event.champion == "T1"


def test_practice_is_private_and_only_so_much_is_kept(club, monkeypatch):
    monkeypatch.setattr(practice, "MOST_KEPT", 2)
    member = club.member("Pat")
    ids = [member.api.post("practice-games/").json()["id"] for _ in range(3)]
    assert [row["id"] for row in member.api.get("practice-games/")["results"]] == ids[
        :0:-1
    ]
    game = Played(f"practice-games/{ids[-1]}/", member)
    assert game.play_until("down")["waiting_for"] == ["home"]
    assert club.commissioner.api.send("get", game.path + "turn/").status_code == 404
    game.call(home="concede")
    assert game.call(home="end_game")["state"]["phase"] == "over"
    assert game.send("home", "end_game").status_code == 409
    exported = json.load(export_account(member.actor))["tables"]
    assert len(exported["strategy_game"]["rows"]) == 2


def test_other_tournaments_have_no_table(club):
    event = club.event(2)
    event.draw()
    reply = event.coaches[1].api.send("get", Played.match(event).path + "turn/")
    assert reply.status_code == 409
