"""Series, knockouts by round, set seasons and points, through services and pages."""

from datetime import date, time, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.event_day import wall
from boardtime.dashboard.event_day.closing import close_event
from games.services.results.imports import import_results
from games.services.results.paper_results import enter_paper_results
from games.services.results.results import submit_result, void_game
from league.errors import Conflict, Invalid, Refusal
from league.services.imports import Import
from tests.support.club import Member
from tests.support.forms import OpenForm
from tournaments.queries.deadlines import play_by_dates
from tournaments.queries.scheduling.overdue import overdue_games
from tournaments.rules.outcomes import played
from tournaments.services.draws.pairings import add_game
from tournaments.services.draws.rounds import discard_round, pair_next_round
from tournaments.services.draws.stages import update_stage
from tournaments.services.entries.attendance import withdraw
from tournaments.services.entries.late_entries import enter_late
from tournaments.services.play_by import set_round_play_by
from tournaments.services.results.adjustments import adjust, lift_adjustment
from tournaments.services.results.later_games import LaterGames
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.make_up_days import hold_make_up_day
from tournaments.services.scheduling.schedules import postpone
from tournaments.services.scheduling.timetables import plan_schedule, plan_season


def page_of(stage):
    return Member().pages.get(stage.get_absolute_url()).text


def draw_form(club, event):
    return OpenForm(club.commissioner, f"/tournaments/{event.tournament.id}/draw/")


def touchdowns(home, visitor):
    return {"home": {"touchdowns": home}, "visitor": {"touchdowns": visitor}}


def test_a_best_of_three_final_is_scheduled_shown_and_corrected_game_by_game(club):
    event = club.event(4)
    assert draw_form(club, event).send(best_of_0="3", publish="on") is None
    stage = event.tournament.stages.get()
    assert [game.best_of for game in event.matches()] == [1, 1, 3, 3, 3]
    add_boards(event.actor, event.tournament, 2)
    start = timezone.now() + timedelta(hours=1)
    plan_schedule(event.actor, event.tournament, start, publish=True)
    first, second, third = event.matches(best_of=3)
    assert first.ends_at <= second.starts_at < second.ends_at <= third.starts_at

    event.play_out()
    assert (event.champion, len(event.matches(status="final"))) == ("T1", 4)
    assert "Final, best of 3" in page_of(stage)
    assert "Games 3–4" in page_of(stage)
    assert "Final, best of 3" in wall.standings_part(event.tournament)
    assert Member().pages.get(f"{stage.get_absolute_url()}picture.png").content

    event.win(2, 1, match=event.matches(best_of=3)[0], reason="Backwards")
    assert event.champion is None
    assert event.matches(status="ready") == [third]


def test_later_games_of_a_series_are_named_after_its_teams(club):
    event = club.event(4)
    event.draw(best_of=3)
    games = Member().pages.get(f"/tournaments/{event.tournament.id}/games/").text
    assert "Winner of games 1–3" in games
    assert ">Bye<" not in games
    alone = Member().pages.get(event.matches()[2].get_absolute_url()).text
    assert "T4" in alone


def test_a_late_team_takes_a_bye_and_gets_its_whole_series(club):
    event = club.event(3)
    stage = event.draw(best_of=3, third_place=True)
    enter_late(event.actor, stage, event.enter())
    event.play_out()
    assert len(event.matches(status="final")) == 8
    assert [event[seed].placing for seed in (1, 2, 3, 4)] == [1, 2, 3, 4]


def test_a_knockout_by_round_follows_a_correction_and_closes_only_when_won(club):
    event = club.event(7)
    stage = event.draw("knockout_by_round")
    assert "With a bye in this round: T1" in page_of(stage)
    event.play_out()
    with pytest.raises(Conflict, match="rounds to come"):
        close_event(event.actor, event.tournament)
    assert "Pair the next round" in club.commissioner.pages.get("/").text
    pair_next_round(event.actor, stage, publish=True)
    assert event.pairs(round=2) == [("T1", "T4"), ("T2", "T3")]
    event.win(7, 2, reason="Backwards")
    assert event.pairs(round=2) == [("T1", "T4"), ("T7", "T3")]
    discard_round(event.actor, stage)
    withdraw(event.actor, event[3])
    pair_next_round(event.actor, stage, publish=True)
    assert event.pairs(round=2, status="final") == [("T1", "T3")]
    event.play_out()
    pair_next_round(event.actor, stage, publish=True)
    event.play_out()
    assert event.champion == "T1"
    with pytest.raises(Conflict, match="No two teams"):
        pair_next_round(event.actor, stage)


def test_a_season_of_eight_games_is_set_up_from_the_draw_page(club):
    event = club.event(12)
    ids = [entry.id for entry in event.tournament.entries.all()]
    divisions = [{"name": f"D{n}", "entries": ids[n::3]} for n in range(3)]
    address = f"tournaments/{event.tournament.id}/arrangement/"
    send = club.commissioner.api.send
    assert send("patch", address, {"seeds": ids[1:]}).status_code == 409
    assert send("patch", address, {"seeds": ids[::-1]}).status_code == 204
    assert send("patch", address, {"divisions": divisions}).status_code == 204
    assert (event[12].seed, event[5].division) == (1, "D1")

    assert draw_form(club, event).send(format="season", games_each=8) is None
    assert len(event.matches()) == 48
    assert len(event.matches(group="D0")) == 6
    with pytest.raises(Conflict, match="has its 8 games"):
        enter_late(event.actor, event.tournament.stages.get(), event.enter())


def test_an_impossible_season_keeps_the_form_and_names_what_works(club):
    event = club.event(5)
    form = draw_form(club, event).send(format="season", games_each=3)
    assert "Choose 2 or 4 games each" in form.errors
    assert not event.matches()


def test_coaches_must_agree_on_touchdowns_that_earn_points(club):
    event = club.event(2)
    stage = event.draw("round_robin", win_points=2, touchdown_points=1)
    [game] = event.matches()
    home, visitor = (event.coaches[team.seed].actor for team in game.entries)
    with pytest.raises(Invalid, match="too few for 4 touchdowns"):
        submit_result(home, game, played(21, 7), typed=touchdowns(4, 1))
    submit_result(home, game, played(21, 7), typed=touchdowns(3, 1))
    disputed = submit_result(visitor, game, played(21, 7), typed=touchdowns(2, 1))
    assert disputed.status == "disputed"
    submit_result(home, game, played(21, 7), typed=touchdowns(2, 1))
    assert [row["table_points"] for row in event.table(stage).values()] == [4, 1]


def test_a_paper_score_is_refused_where_touchdowns_earn_points(club):
    event = club.event(2)
    event.draw("round_robin", win_points=2, touchdown_points=1)
    with pytest.raises(Invalid, match="Touchdowns earn points in Game 1"):
        enter_paper_results(event.actor, event.tournament, "1 28 14")
    assert event.matches()[0].result is None


def test_the_form_asks_for_touchdowns_and_the_standings_name_a_game_without(club):
    event = club.event(2)
    stage = event.draw("round_robin", win_points=2, touchdown_points=1)
    [game] = event.matches()
    form = OpenForm(club.commissioner, reverse("result_enter", args=[game.id]))
    assert "Enter 0 for none" in form.send(home_score=7, visitor_score=0).errors
    submit_result(event.actor, game, played(7, 0))
    assert "No touchdowns were counted" in page_of(stage)
    assert "No touchdowns were counted" in page_of(event.tournament)
    submit_result(event.actor, game, played(7, 0), "Added", typed=touchdowns(1, 0))
    assert "No touchdowns were counted" not in page_of(stage)


def test_a_deduction_shows_its_reason_moves_the_playoffs_and_can_be_undone(club):
    event = club.event(3)
    stage = event.draw("round_robin", win_points=2)
    event.play_out()
    final = event.draw(from_stage=stage, advance_per_pool=2)
    event.play_out()
    with pytest.raises(Conflict, match="keep or void"):
        adjust(event.actor, stage, event[1], -5, "Unlisted figure")
    taken = adjust(event.actor, stage, event[1], -5, "Unlisted figure", LaterGames.VOID)
    assert event.pairs(stage=final) == [("T2", "T3")]
    assert "−5 points for T1:</strong> Unlisted figure" in page_of(stage)
    assert "Unlisted figure" in event.coaches[1].notices("points_adjusted")[0]
    with pytest.raises(Invalid, match="Deductions need"):
        update_stage(event.actor, stage, win_points=None)
    lift_adjustment(event.actor, taken)
    assert event.pairs(stage=final) == [("T1", "T2")]
    assert "Unlisted figure" not in page_of(stage)


def test_points_are_refused_where_the_standings_do_not_go_by_them(club):
    event = club.event(2)
    with pytest.raises(Invalid, match="Give the points for a win"):
        event.draw("round_robin", touchdown_points=1)
    with pytest.raises(Conflict, match="do not go by points"):
        adjust(event.actor, event.draw("round_robin"), event[1], -1, "Late")


def test_open_play_keeps_its_limits_for_coaches_and_imports(club):
    event = club.event(3)
    stage = event.draw("open", max_meetings=1, max_games=2)
    game = add_game(event.coaches[1].actor, stage, event[1], event[2])
    assert add_game(event.coaches[2].actor, stage, event[2], event[1]) == game
    event.win(1, 2)
    with pytest.raises(Conflict, match="the limit is 1"):
        add_game(event.coaches[1].actor, stage, event[1], event[2])
    rows = "Home,Visitor,Home score,Visitor score\nT1,T3,7,0\nT3,T1,3,0"
    with pytest.raises(Refusal, match="the limit is 1"):
        import_results(event.actor, stage, Import(rows))
    void_game(event.actor, game, "Wrong board")
    assert add_game(event.actor, stage, event[1], event[2]) != game


def test_a_team_short_of_the_minimum_ranks_below_the_rest(club):
    event = club.event(3)
    with pytest.raises(Invalid, match="can play only 2"):
        event.draw("open", max_meetings=1, min_games=3)
    stage = event.draw("open", min_games=2)
    for winner, loser in ((1, 2), (2, 3), (3, 2)):
        game = add_game(event.actor, stage, event[winner], event[loser])
        event.win(winner, loser, match=game)
    assert list(event.table(stage)) == ["T3", "T2", "T1"]
    assert "Needs 1 more game" in page_of(stage)


def test_rounds_are_due_at_any_interval(club):
    event = club.event(4)
    stage = event.draw("round_robin")
    due = (timezone.now() + timedelta(days=1)).replace(hour=12)
    set_round_play_by(event.actor, stage, 1, due, "weekly", days_apart=10)
    days = sorted({date.date() for date in play_by_dates(event.matches()).values()})
    assert [(day - days[0]).days for day in days] == [0, 10, 20]


def test_overdue_games_move_to_a_make_up_day(club):
    event = club.event(4)
    stage = event.draw("round_robin", weekly=True)
    now = timezone.now()
    first_day = (now - timedelta(days=10)).date()
    plan_season(event.actor, event.tournament, first_day, now.time(), publish=True)
    set_round_play_by(event.actor, stage, 1, now - timedelta(days=8))
    assert "Hold a make-up day" in club.commissioner.pages.get("/").text
    day = now + timedelta(days=2)
    hold_make_up_day(event.actor, event.tournament, day, "Grange")
    moved = event.matches(venue="Grange")
    assert [game.starts_at - day for game in moved] == [timedelta(0)] * 2 + [
        timedelta(minutes=90)
    ] * 2
    assert not overdue_games([event.tournament])
    with pytest.raises(Conflict, match="no overdue game"):
        hold_make_up_day(event.actor, event.tournament, day)


def test_a_make_up_day_on_a_meet_books_nobody_twice(club):
    event = club.event(4)
    event.draw("round_robin", weekly=True)
    plan_season(event.actor, event.tournament, date(2127, 1, 4), time(10), publish=True)
    late, meet = event.matches(round=1)[0], event.matches(round=2)[0].starts_at
    postpone(event.actor, late)
    hold_make_up_day(event.actor, event.tournament, meet)
    late.refresh_from_db()
    assert late.starts_at == meet + timedelta(minutes=90)


def test_more_rounds_than_a_day_holds_are_refused(club):
    event = club.event(6)
    event.draw("round_robin", weekly=True)
    form = OpenForm(
        club.commissioner, f"/tournaments/{event.tournament.id}/schedule/season/"
    )
    refused = form.send(first_day="2127-01-04", kickoff="20:00", rounds_a_day=4)
    assert "only 3 can kick off" in refused.errors
    assert form.send(first_day="2127-01-04", kickoff="10:00", rounds_a_day=4) is None


def test_a_copied_season_brings_its_rosters_unchecked(club):
    event = club.event(2, inspection_required=True)
    figures = event.clear(1)
    form = OpenForm(club.commissioner, f"/tournaments/{event.tournament.id}/copy/")
    assert form.send(name="Next year") is None
    copy = club.league.tournaments.get(name="Next year")
    brought = copy.entries.get(name="T1").figures.all()
    assert [f.team_figure_id for f in brought] == [f.team_figure_id for f in figures]
    assert {figure.verdict.status for figure in brought} == {"unchecked"}
