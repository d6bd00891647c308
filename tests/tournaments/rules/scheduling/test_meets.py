from datetime import UTC, date, datetime, time

from tests.tournaments.rules.events import field_of
from tournaments.rules.formats.by_round import first_round
from tournaments.rules.formats.round_robin import round_robin
from tournaments.rules.scheduling.seasons import make_up_times, season_dates
from tournaments.rules.scheduling.stages import Stage, games_of

GAMES = games_of([Stage("s", round_robin(list("ABCDEF")), 60)])


def test_a_meet_holds_several_rounds_at_one_venue():
    fixtures = season_dates(
        GAMES,
        first_day=date(2027, 1, 9),
        weekday=5,
        at=time(10),
        zone=UTC,
        blackouts=[date(2027, 2, 6)],
        venues=["Hall", "Grange"],
        rounds_a_day=3,
        weeks_apart=4,
    )
    assert sorted({f"{f.starts_at:%m-%d %H} {f.venue}" for f in fixtures.values()}) == [
        "01-09 10 Hall",
        "01-09 11 Hall",
        "01-09 12 Hall",
        "02-13 10 Grange",
        "02-13 11 Grange",
    ]


def test_on_a_make_up_day_a_coachs_games_follow_one_another():
    late = [g for g in GAMES if g.players in ({"A", "B"}, {"A", "C"}, {"E", "F"})]
    times = make_up_times(late, datetime(2027, 3, 6, 10, tzinfo=UTC))
    assert sorted(time.hour for time in times.values()) == [10, 10, 11]


def test_a_make_up_game_waits_for_its_coaches_other_games_that_day():
    late, first, second, evening = (
        next(game for game in GAMES if game.players == set(pair))
        for pair in ("AB", "AC", "BD", "AE")
    )
    at = {hour: datetime(2027, 3, 6, hour, tzinfo=UTC) for hour in (10, 11, 12, 13)}
    others = [(second, at[11]), (evening, at[13]), (first, at[10])]
    assert make_up_times([late], at[10], others) == {late.key: at[12]}


def test_room_is_left_for_a_knockouts_later_rounds():
    games = games_of([Stage("s", first_round(field_of(7)), 60, later_rounds=[2, 1])])
    assert [game.round for game in games] == [1, 1, 1, 2, 2, 3]
    assert games[-1].fed_by == {game.key for game in games[3:5]}
