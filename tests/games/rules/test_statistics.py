"""From plays and typed lines to tables and records."""

import pytest

from games.rules.statistics.box_scores import beyond_score, mistake_in, with_scoring
from games.rules.statistics.records import best_of, season_records
from games.rules.statistics.tables import ordered_by, player_tables, team_table
from games.rules.statistics.totals import (
    Player,
    StatLine,
    Totals,
    add_up,
    one_line_each,
)
from tests.games.rules.scorer import ADVANCED, HOME, VISITOR, Scorer
from tournaments.rules.tallies import Played


def game(id, home, visitor, kind="played"):
    winner = "home" if home > visitor else "visitor" if visitor > home else ""
    return Played(id, "t", "A", "B", "a", "b", kind, home, visitor, winner)


def line(name, match="1", **numbers):
    return StatLine(match, "A", Player("a", name, name=name), numbers)


def tables(*lines, **options):
    players = add_up([], lines).players.values()
    return {table.key: table for table in player_tables(players, **options)}


def details(log, side, number):
    row = log.game.stats[side].figures[number]
    return {stat: value for stat, value in row.items() if value}


def test_a_touchdown_pass_counts_for_the_passer_and_the_receiver():
    log = Scorer().ball(80)
    log("pass", HOME, result="complete", yards=20, figure="7", receiver="84")
    log("touchdown", HOME)
    assert details(log, HOME, "7")["passing_touchdowns"] == 1
    assert details(log, HOME, "84")["receiving_touchdowns"] == 1


def test_a_touchdown_is_not_given_to_a_play_that_stopped_short():
    log = Scorer().ball(50)
    log("run", HOME, yards=5, figure="22")
    log("touchdown", HOME, figure="22")
    assert "rushing_touchdowns" not in details(log, HOME, "22")


def test_with_no_spots_a_touchdown_follows_its_own_carriers_run():
    log = Scorer()
    log("run", HOME, yards=5, figure="22")
    log("touchdown", HOME, figure="22")
    log("try", HOME, points=1, figure="7")
    log("run", VISITOR, yards=2, figure="33")
    log("touchdown", HOME, figure="22")
    assert details(log, HOME, "22")["rushing_touchdowns"] == 1
    assert details(log, HOME, "7") == {"points": 1, "extra_points": 1}


def test_the_defense_gets_its_sacks_interceptions_and_returns():
    log = Scorer().ball(40)
    log("pass", HOME, result="sack", yards=-6, figure="7", tackler="55")
    log("turnover", HOME, result="interception", spot=100, figure="7", taker="55")
    log("touchdown", VISITOR)
    assert details(log, VISITOR, "55") == {
        "tackles": 1,
        "takeaways": 1,
        "sacks": 1,
        "interceptions": 1,
        "defensive_touchdowns": 1,
    }
    assert details(log, HOME, "7")["interceptions_thrown"] == 1


def test_kicks_with_no_kicker_named_are_kept_for_the_team():
    log = Scorer().ball(30, down=4)
    log("punt", HOME, result="returned", spot=25)
    log.ball(75, down=4)("missed_field_goal", HOME)
    log.ball(80, down=4)("field_goal", HOME)
    log("kickoff", HOME, result="returned", spot=100)
    log("touchdown", VISITOR)
    assert log.game.stats[HOME].kicks == {
        "punts": 1,
        "punt_yards": 45,
        "field_goals": 1,
        "field_goal_tries": 2,
    }


@pytest.mark.parametrize(
    ("numbers", "rating"),
    [
        # Aaron Rodgers in 2011, and the two ends of the scale.
        ((343, 502, 4643, 45, 6), "122.5"),
        ((10, 10, 200, 4, 0), "158.3"),
        ((0, 10, 0, 0, 4), "0.0"),
    ],
)
def test_passer_rating(numbers, rating):
    stats = "completions passes passing_yards passing_touchdowns interceptions_thrown"
    table = tables(line("QB", **dict(zip(stats.split(), numbers, strict=True))))
    [row], column = table["passing"].rows, table["passing"].columns[-1]
    assert column.show(row.values[column.key]) == rating


def test_what_nobody_kept_is_hidden_and_gives_no_average():
    found = tables(
        line("Lee", carries=10, rushing_yards=80),
        line("Lee", "2", rushing_yards=45),
        line("Al", passing_yards=30),
    )
    assert list(found) == ["passing", "rushing"]
    assert [column.key for column in found["passing"].columns] == [
        "games",
        "passing_yards",
    ]
    assert "yards_per_carry" not in [column.key for column in found["rushing"].columns]


def test_a_table_is_ordered_by_any_column_with_the_unknown_last():
    rushing = tables(
        line("Lee", carries=10, rushing_yards=80),
        line("Cy", rushing_yards=99),
        line("Al", carries=3, rushing_yards=40),
        games=False,
    )["rushing"]

    def order(key):
        return [row.player.name for row in ordered_by(rushing, key).rows]

    assert order("") == order("no such") == ["Cy", "Lee", "Al"]
    assert order("yards_per_carry") == ["Al", "Lee", "Cy"]
    average = rushing.columns[-1]
    assert (average.show(None), average.rounded(40 / 3)) == ("–", 13.3)


def test_final_scores_alone_give_a_table_of_teams():
    games = [game("1", 21, 7), game("2", 10, 10), game("3", 7, 0, "forfeit")]
    yards = StatLine("1", "A", Player("a", ""), {"yards": 300})
    table = team_table(add_up(games, [yards]))
    first = table.rows[0].values
    assert (first["wins"], first["offense"], first["yards"]) == (2, 15.5, 300)
    assert table.columns[4].show(first["win_rate"]) == ".833"
    assert ordered_by(table, "defense").rows[0].player.team == "a"


def test_two_figures_of_one_player_make_one_line_a_game():
    lines = [line("Lee", carries=2), line("Lee", carries=1, passes=4), line("Lee", "2")]
    assert [each.numbers for each in one_line_each(lines)] == [
        {"carries": 3, "passes": 4},
        {},
    ]


def test_seasons_add_up_to_a_career_and_a_record_stays_with_whoever_set_it():
    career, books = Totals(), []
    for id, score in (("1", 28), ("2", 28), ("3", 3)):
        games, lines = [game(id, score, 7)], [line("Lee", id, rushing_yards=score)]
        season = add_up(games, lines)
        books.append(season_records(games, lines, season))
        career.absorb(season)
    book = best_of(books)
    assert career.teams["a"].record == "2–1"
    assert career.players["a", "Lee"].numbers == {"rushing_yards": 59}
    assert [(mark.value, mark.game.id) for mark in book["margin"]] == [
        (21, "1"),
        (21, "2"),
        (4, "3"),
    ]
    assert [mark.value for mark in book["season_rushing_yards"]] == [28, 28, 3]


@pytest.mark.parametrize(
    ("numbers", "mistake"),
    [
        ({"carries": 2, "rushing_yards": -3}, ""),
        ({"carries": -1}, "Carries cannot be -1."),
        ({"passing_yards": 10000}, "Passing yards cannot be 10000."),
        (
            {"completions": 5, "passes": 4},
            "Completions (5) cannot be more than passes (4).",
        ),
    ],
)
def test_a_typed_line_is_checked(numbers, mistake):
    assert mistake_in(numbers) == mistake


def test_typed_lines_cannot_hold_more_points_than_the_score():
    passer, receiver = {"passing_touchdowns": 3}, {"receiving_touchdowns": 2}
    assert beyond_score([passer, receiver, {"extra_points": 3}], 21, ADVANCED) == ""
    assert "24 points" in beyond_score([passer, {"field_goals": 2}], 21, ADVANCED)


def test_a_typed_line_gets_its_points():
    typed = {"rushing_touchdowns": 2, "return_touchdowns": 1, "field_goals": 1}
    assert with_scoring(typed, ADVANCED) == typed | {"touchdowns": 3, "points": 21}
