from collections import Counter
from datetime import date, time
from zoneinfo import ZoneInfo

from tests.tournaments.rules.scheduling.examples import NEW_YORK, game
from tournaments.rules.formats.round_robin import season
from tournaments.rules.scheduling.seasons import season_dates
from tournaments.rules.scheduling.stages import Stage, games_of


def dates(games, first_day=date(2026, 10, 20), weekday=6, at=time(23, 55), **more):
    return season_dates(
        games, first_day=first_day, weekday=weekday, at=at, zone=NEW_YORK, **more
    )


def test_the_local_time_holds_when_the_clocks_go_back():
    fixtures = dates([game("a"), game("b", round=2)])
    assert [f"{fixture.starts_at:%d %b %H:%M %Z}" for fixture in fixtures.values()] == [
        "26 Oct 03:55 UTC",
        "02 Nov 04:55 UTC",
    ]


def test_a_blackout_is_skipped_and_the_time_reads_right_elsewhere():
    fixture = dates(
        [game("a")], date(2026, 10, 30), 5, time(13, 30), blackouts={date(2026, 10, 31)}
    )["a"]
    assert (
        fixture.starts_at.astimezone(ZoneInfo("America/Los_Angeles")).strftime(
            "%d %b %H:%M %Z"
        )
        == "07 Nov 10:30 PST"
    )


def test_a_coach_plays_once_a_week_and_playoffs_follow():
    fixtures = dates([game("a", "PQ"), game("b", "PR"), game("final", after="a b")])
    assert [fixture.starts_at.day for fixture in fixtures.values()] == [26, 2, 9]


def test_a_ten_week_league_shares_its_venues():
    games = games_of(
        [Stage("s", season({"East": "ABCDEF", "West": "GHIJKL"}, legs=2), 90)]
    )
    fixtures = dates(games, venues=["Hall", "Library"])
    assert list(Counter(fixtures.values()).values()) == [3] * 20
    assert (
        len({(person, fixtures[g.key].venue) for g in games for person in g.players})
        == 24
    )
