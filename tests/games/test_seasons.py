"""A season, in which coaches play in their own time and the commissioner follows from
home.
"""

from datetime import datetime, time, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from boardtime.ticks import tick
from games.services.online.arrangements import answer_proposal, propose_time
from league.services.notices.preferences import set_preferences
from tests.support.clock import from_now
from tournaments.queries.deadlines import play_by_dates, windows
from tournaments.services.copying import copy_tournament
from tournaments.services.deadlines import change_deadline_settings
from tournaments.services.play_by import set_round_play_by
from tournaments.services.scheduling.timetables import plan_season


@pytest.fixture
def season(club):
    event = club.event(4)
    event.stage = event.draw("round_robin", weekly=True)
    event.first_day = timezone.localdate(timezone=event.tournament.zone) + timedelta(
        days=1
    )
    return event


def tasks(member):
    return {task["text"]: task["url"] for task in member.api.get("tasks/")["results"]}


def plan(season, **options):
    plan_season(
        season.actor,
        season.tournament,
        season.first_day,
        time(19),
        publish=True,
        **options,
    )


def evening(season, days):
    return datetime.combine(
        season.first_day + timedelta(days=days), time(23), season.tournament.zone
    )


def test_the_commissioner_is_led_to_date_a_season_and_to_chase_only_what_is_overdue(
    club, season, clock
):
    assert list(tasks(club.commissioner)) == ["The season's games have no dates."]
    plan(season)
    assert tasks(club.commissioner) == {}
    season.win(1, 4)
    clock.skip(days=4)
    chase = club.commissioner.pages.get(tasks(club.commissioner)["1 game is overdue."])
    assert [person.name for person in chase.context["group"].people] == [
        "Coach 2",
        "Coach 3",
    ]
    assert tasks(season.coaches[2]) == {}
    set_round_play_by(season.actor, season.stage, 1, from_now(days=1))
    assert tasks(club.commissioner) == {}


def test_a_finished_season_asks_to_be_closed_and_its_copy_keeps_its_time_limits(
    club, season
):
    change_deadline_settings(season.actor, season.tournament, confirmation_hours=24)
    season.draw(from_stage=season.stage, advance_per_pool=2)
    season.play_out()
    club.commissioner.pages.post(
        tasks(club.commissioner)["The season is played out, and T1 came first."]
    )
    assert tasks(club.commissioner) == {}
    assert (
        windows(copy_tournament(season.actor, season.tournament, "Spring"))[
            "confirmation"
        ]
        == 24
    )


def test_an_online_round_asks_for_its_date(club):
    event = club.event(2, rulebook="football_strategy")
    stage = event.draw()
    assert list(tasks(club.commissioner)) == ["This round has no play-by date."]
    set_round_play_by(event.actor, stage, 1, from_now(days=9))
    assert tasks(club.commissioner) == {}


def test_an_unconfirmed_score_comes_to_the_commissioner_once_after_three_days(
    club, season, clock
):
    plan(season)
    season.win(2, 3)
    season.win(1, 4, by=season.coaches[1])
    assert tasks(club.commissioner) == {}
    clock.skip(days=3, minutes=1)
    [task] = tasks(club.commissioner)
    assert "was not confirmed by" in task


def test_coaches_agree_on_a_place_with_the_time(club, season):
    match, home, visitor = season.game(1, 4), season.coaches[1], season.coaches[4]
    path = reverse("arrange", args=[match.id])
    home.pages.post(
        path,
        {"starts_at": f"{from_now(days=2):%Y-%m-%dT%H:%M}", "venue": "The library"},
    )
    assert "The library" in visitor.notices("game_proposed")[0]
    answer_proposal(visitor.actor, match.arrangements.get(), accept=True)
    answer_proposal(
        home.actor, propose_time(visitor.actor, match, from_now(days=3)), accept=True
    )
    assert season.game(1, 4).venue == "The library"
    assert path in club.commissioner.pages.get(match.get_absolute_url()).text


def test_a_coach_far_away_reads_the_kickoff_in_their_own_zone(season):
    plan(season)
    set_preferences(season.coaches[1].actor, time_zone="America/Los_Angeles")
    assert "4:00 pm P" in season.coaches[1].pages.get("/").text


@pytest.mark.parametrize(
    ("later", "days"), [("weekly", [5, 19, 26]), ("same", [5, 5, 5])]
)
def test_one_form_dates_every_week_and_skips_a_blackout(club, season, later, days):
    plan(season, blackouts=[season.first_day + timedelta(days=7)])
    fields = {
        "round": f"{season.stage.id}-1",
        "due_at": f"{evening(season, 5):%Y-%m-%dT%H:%M}",
        "later": later,
    }
    club.commissioner.pages.post(
        reverse("round_play_by", args=[season.tournament.id]), fields
    )
    due = play_by_dates(season.matches())
    assert [due[season.matches(round=n)[0].id] for n in (1, 2, 3)] == [
        evening(season, day) for day in days
    ]
    assert len(season.coaches[1].notices("deadline_set")) == 2
    set_round_play_by(season.actor, season.stage, 1, None, later)
    assert play_by_dates(season.matches()) == {}


def test_a_later_week_reminds_nobody_before_it_begins(season, clock):
    set_round_play_by(season.actor, season.stage, 1, from_now(days=12), "weekly")
    clock.skip(days=7, hours=1)
    tick(timezone.now())
    assert len(season.coaches[1].notices("deadline_reminder")) == 1


def test_a_round_robin_that_fills_from_a_table_tells_each_coach_once(season):
    season.draw("round_robin", from_stage=season.stage, advance_per_pool=4)
    before = len(season.coaches[1].notices("next_game"))
    for match in season.matches(stage=season.stage):
        season.win(*sorted((match.home.seed, match.visitor.seed)), match=match)
    assert len(season.coaches[1].notices("next_game")) == before + 1


def test_a_protest_names_the_deputy_who_rules_on_the_commissioners_own_game(club):
    deputy, event = club.deputy, club.event(1)
    event.enter(club.commissioner)
    match = event.draw().matches.get()
    filed = event.coaches[1].pages.post(
        reverse("protest_file", args=[match.id]), {"text": "Unfair"}, follow=True
    )
    assert f"{deputy.person} will rule on this" in filed.text
