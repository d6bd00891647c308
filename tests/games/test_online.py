import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.urls import reverse

from boardtime.dashboard.event_day.next_games import next_games
from boardtime.demo.online import INVENTED_CHARTS
from games.models import ScoreSheet
from games.queries.online.arrangements import arrangements
from games.services.online import kicks
from games.services.online.arrangements import answer_proposal, propose_time
from games.services.online.online import answer_error, end_game, report_error
from games.services.sheets.sheets import record_event
from games.services.sheets.signatures import sign_sheet
from league.errors import Conflict, Forbidden, Invalid
from tests.games.keeping import Keeper
from tests.support.clock import from_now
from tournaments.services.play_by import set_play_by
from tournaments.services.scheduling.duties import assign_crew

FUMBLE, THE_24, LONG_GAIN = (1, 1), (3, 4), (6, 6)


class Online:
    def __init__(self, club, monkeypatch):
        self.director, self.event, self.dice = (
            club.director,
            club.event(2, rulebook="football_strategy"),
            [],
        )
        self.event.draw()
        self.match, (self.home, self.visitor) = (
            self.event.game(1, 2),
            self.event.coaches.values(),
        )
        kicks.enter_charts(
            self.director.actor, self.event.tournament, **INVENTED_CHARTS
        )
        monkeypatch.setattr(kicks, "roll_dice", lambda: self.dice.pop(0))

    def kick(self, number, kind, side, *dice, **terms):
        self.dice += dice
        return kicks.take_kick(
            getattr(self, side).actor, self.match, number, kind, side, **terms
        )

    def log(self, type, **fields):
        record_event(self.home.actor, self.match, str(uuid4()), type, fields)

    @property
    def game(self):
        return ScoreSheet.of(self.match).fold()

    @property
    def status(self):
        return self.event.game(1, 2).status

    def tasks(self, member):
        return [task["text"] for task in member.api.get("tasks/")["results"]]


@pytest.fixture
def online(club, monkeypatch):
    return Online(club, monkeypatch)


def test_an_agreed_game_lasts_as_long_as_its_stage_says(online):
    online.match.stage.save_checked(game_minutes=25)
    answer_proposal(
        online.visitor.actor,
        propose_time(online.home.actor, online.match, from_now(days=1)),
        True,
    )
    agreed = online.event.game(1, 2)
    assert agreed.ends_at - agreed.starts_at == timedelta(minutes=25)


def test_only_the_opponent_accepts_and_only_a_time_before_the_deadline(online, clock):
    match, home, visitor = online.match, online.home.actor, online.visitor.actor
    set_play_by(online.director.actor, match, from_now(days=7))
    assert "no time yet" in online.tasks(online.home)[0]
    for days, message in ((-1, "coming year"), (8, "must be played by")):
        with pytest.raises(Invalid, match=message):
            propose_time(home, match, from_now(days=days))
    soon, declined, taken, spare = (
        propose_time(home, match, from_now(days=days)) for days in (1, 3, 4, 5)
    )
    assert (online.tasks(online.home), len(online.tasks(online.visitor))) == ([], 1)
    with pytest.raises(Forbidden):
        answer_proposal(home, taken, accept=True)
    answer_proposal(visitor, declined, accept=False)
    answer_proposal(home, propose_time(home, match, from_now(days=6)), accept=False)
    clock.skip(days=2)
    for gone in (soon, declined):
        with pytest.raises(Conflict, match="Propose another"):
            answer_proposal(visitor, gone, accept=True)
    answer_proposal(visitor, taken, accept=True)
    assert (online.event.game(1, 2).starts_at, online.tasks(online.visitor)) == (
        taken.starts_at,
        [],
    )
    with pytest.raises(Conflict, match="replaced"):
        answer_proposal(visitor, spare, accept=True)
    assert [str(step) for step in arrangements(match)][4:] == [
        "T2 declined",
        "T1 proposed",
        "T1 withdrew",
        "T2 accepted",
    ]
    assert [game.match for game in next_games(visitor)] == [match]


@pytest.mark.parametrize("on_sheet", [False, True])
def test_a_game_ends_only_when_both_press_with_the_same_score(online, on_sheet):
    if on_sheet:
        online.kick(1, "kickoff", "home", THE_24)
    for _ in range(2):
        end_game(online.home.actor, online.match, 21, 7)
    end_game(online.visitor.actor, online.match, 21, 14)
    assert online.status != "final"
    said = (
        "The coaches disagree on the score of Game 1 (T1 vs. T2). With the home team "
        "first, T1 says 21–7 and T2 says 21–14."
    )
    for member in (online.home, online.visitor, online.director):
        assert member.notices("result_disputed") == [said]
        assert said in online.tasks(member)
    assert (
        said
        in online.director.pages.get(
            reverse("result_enter", args=[online.match.id])
        ).text
    )
    assert (
        "at 21–14"
        in online.home.pages.get(reverse("arrange", args=[online.match.id])).text
    )
    assert not online.home.notices("sign_sheet")
    end_game(online.visitor.actor, online.match, 21, 7)
    assert (online.status, online.event.champion) == ("final", "T1")


def test_the_coach_who_ended_first_can_come_round_to_the_others_score(online):
    online.kick(1, "kickoff", "home", THE_24)
    for coach, visitor_score in (
        (online.home, 0),
        (online.visitor, 3),
        (online.visitor, 14),
        (online.home, 14),
    ):
        end_game(coach.actor, online.match, 7, visitor_score)
    assert str(online.event.game(1, 2).result) == "T1 7, T2 14"


def check_signed_at_16_7(online):
    sheet = ScoreSheet.of(online.match)
    assert (sheet.state["home_score"], sheet.state["visitor_score"]) == (16, 7)
    assert str(online.event.game(1, 2).result) == "T1 16, T2 7"
    paper = online.home.pages.get(sheet.get_absolute_url()).text
    assert paper.count("✓ Signed") == 2
    assert not re.search(r"[Rr]efus|did not come from|\b160\b", paper)


@pytest.mark.parametrize("coaches", [("home", "visitor"), ("visitor", "home")])
@pytest.mark.parametrize(
    "presses",
    [
        [(0, 160), (1, 16), (0, 16)],
        [(0, 160), (0, 16), (1, 16)],
        [(0, 16), (1, 160), (1, 16)],
        [(0, 160), (1, 61), (0, 16), (1, 16)],
    ],
)
def test_a_mistyped_score_leaves_the_sheet_once_both_agree(online, coaches, presses):
    online.kick(1, "kickoff", "home", THE_24)
    for who, points in presses:
        assert online.status == "live"
        end_game(getattr(online, coaches[who]).actor, online.match, points, 7)
    check_signed_at_16_7(online)
    asked = online.home.notices("sign_sheet") + online.visitor.notices("sign_sheet")
    assert not any("again" in notice or "160" in notice for notice in asked)


@pytest.mark.parametrize("in_overtime", [False, True])
def test_coaches_who_agree_amend_a_sheet_that_ended_by_itself(online, in_overtime):
    if not in_overtime:
        online.log("field_goal", side="visitor")
    for _ in range(4):
        online.log("end_period")
    if in_overtime:
        online.log("overtime", side="home")
        online.log("safety", side="visitor")
    assert online.game.over
    for coach in (online.home, online.visitor):
        end_game(coach.actor, online.match, 16, 7)
    check_signed_at_16_7(online)


def test_an_agreed_score_cannot_be_less_than_the_points_logged(online):
    online.log("period_score", home=17, visitor=0)
    end_game(online.home.actor, online.match, 160, 7)
    end_game(online.visitor.actor, online.match, 16, 7)
    with pytest.raises(Invalid, match="already has 17–0"):
        end_game(online.home.actor, online.match, 16, 7)


def test_an_amended_score_still_waits_for_a_timekeeper(online, club):
    assign_crew(online.director.actor, online.match, timekeeper=club.timekeeper.person)
    online.kick(1, "kickoff", "home", THE_24)
    for coach, points in ((online.home, 160), (online.visitor, 16), (online.home, 16)):
        end_game(coach.actor, online.match, points, 7)
    assert online.status == "live"
    assert any(
        "has changed" in notice for notice in club.timekeeper.notices("sign_sheet")
    )
    sign_sheet(club.timekeeper.actor, online.match)
    assert str(online.event.game(1, 2).result) == "T1 16, T2 7"


def test_coaches_who_agree_do_not_overrule_their_referee(online, club):
    assign_crew(online.director.actor, online.match, referee=club.referee.person)
    Keeper(club.referee, online.match).finish(14, 7)
    for coach in (online.home, online.visitor):
        end_game(coach.actor, online.match, 16, 7)
    assert (online.status, online.game.home_score) == ("live", 14)


def test_football_strategy_has_no_rules_or_deadlines_about_figures(online):
    tournament, pages = online.event.tournament, online.director.pages
    assert (
        "Throwers and kickers"
        not in pages.get(tournament.edition.get_absolute_url()).text
    )
    form = pages.get(reverse("deadline_settings", args=[tournament.id])).text
    assert (
        "Rosters lock" in form,
        "waiver" in form.lower(),
        "Registration closes" in form,
    ) == (
        False,
        False,
        True,
    )


def test_the_director_can_end_a_game_that_one_coach_will_not(online):
    online.kick(1, "kickoff", "home", THE_24)
    end_game(online.home.actor, online.match, 21, 7)
    online.event.win(1, 2, 21, 7, by=online.director)
    assert online.status == "final"


def test_an_error_report_leaves_the_result_and_gives_the_director_a_day(online, clock):
    online.event.win(1, 2)
    report = report_error(online.visitor.actor, online.match, "The clock ran on.")
    assert (online.status, len(online.director.notices("error_reported"))) == (
        "final",
        1,
    )
    clock.skip(hours=24)
    assert "was not answered by" in online.tasks(online.director)[0]
    answer_error(online.director.actor, report, "Noted. It stands.")
    assert (online.status, online.event.champion, online.tasks(online.director)) == (
        "final",
        "T1",
        [],
    )


def test_an_error_can_suspend_play_until_it_is_answered(online):
    report = report_error(online.visitor.actor, online.match, "It froze.", suspend=True)
    assert online.status == "suspended"
    with pytest.raises(Conflict, match="suspended"):
        end_game(online.home.actor, online.match, 21, 7)
    answer_error(online.director.actor, report, "Play on.")
    for coach in (online.home, online.visitor):
        end_game(coach.actor, online.match, 21, 7)
    assert online.status == "final"


def test_kicks_feed_the_score_sheet(online):
    online.kick(1, "kickoff", "home", LONG_GAIN, (6, 6))
    online.kick(2, "extra_point", "visitor", (2, 2))
    online.kick(3, "kickoff", "visitor", THE_24)
    assert (online.game.ball.side, online.game.ball.spot) == ("home", 24)
    online.kick(4, "punt", "home", distance=40, yards=45)
    assert (online.game.ball.side, online.game.ball.spot) == ("visitor", 20)
    online.kick(5, "field_goal", "visitor", (3, 4), distance=27)
    assert (online.game.home_score, online.game.visitor_score, online.game.doubts) == (
        0,
        10,
        (),
    )


def test_a_kick_cannot_be_rolled_again(online):
    online.kick(1, "kickoff", "visitor", THE_24)
    miss = online.kick(2, "field_goal", "home", (1, 1), distance=10)
    assert online.kick(2, "field_goal", "home", distance=10) == miss
    for number, distance in ((2, 9), (3, 10)):
        with pytest.raises(Conflict):
            online.kick(number, "field_goal", "home", distance=distance)
    with pytest.raises(Forbidden, match="what the dice decided"):
        online.log("void", target=miss.event_id(0))
    with pytest.raises(Forbidden, match="own team's kicks"):
        kicks.take_kick(
            online.home.actor, online.match, 3, "field_goal", "visitor", distance=90
        )


@pytest.mark.parametrize(
    ("fumbles", "kicker", "over"), [(1, "home", True), (2, "visitor", False)]
)
def test_a_lost_overtime_kickoff_uses_up_the_receivers_possession(
    online, fumbles, kicker, over
):
    for _ in range(4):
        online.log("end_period")
    online.kick(1, "kickoff", "home", *[FUMBLE] * fumbles, THE_24)
    online.kick(2, "field_goal", kicker, (6, 6), distance=24)
    assert online.game.over is over


def test_the_director_overrides_a_kickoff_and_the_dice_stay_on_record(online):
    kick = online.kick(1, "kickoff", "home", FUMBLE, FUMBLE, LONG_GAIN, (6, 6))
    assert (kick.interpreted, online.game.visitor_score) == (True, 6)
    kicks.override_kick(online.director.actor, kick, "home", 20, "As the club plays it")
    assert (
        online.game.visitor_score,
        online.game.ball.side,
        online.game.ball.spot,
    ) == (0, "home", 20)
    with pytest.raises(Forbidden):
        online.log("void", target=online.game.lines[-1].id)
    assert (
        len(
            online.home.api.get(f"matches/{online.match.id}/kicks/")["results"][0][
                "rolls"
            ]
        )
        == 4
    )


def test_when_both_coaches_press_the_same_play_it_counts_once(online):
    online.kick(1, "kickoff", "home", THE_24)
    press = {
        "type": "touchdown",
        "side": "visitor",
        "version": ScoreSheet.of(online.match).version,
    }
    replies = [
        c.pages.post(f"/games/{online.match.id}/kicks/play/", press)
        for c in (online.home, online.visitor)
    ]
    assert ("has just changed" in replies[1].text, online.game.visitor_score) == (
        True,
        6,
    )


def test_the_real_dice_show_every_face():
    assert {kicks.roll_dice() for _ in range(3000)} == {
        (a, b) for a in range(1, 7) for b in range(1, 7)
    }
