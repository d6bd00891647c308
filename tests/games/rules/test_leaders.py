from games.rules.statistics.leaders import Leader, leaders
from games.rules.statistics.totals import Player, StatLine, add_up


def game(team, yards=None, tackles=()):
    lines = [
        StatLine("g", team, Player(team, number, number, f"#{number}"), {"tackles": n})
        for number, n in dict(tackles).items()
    ]
    if yards:
        lines.append(StatLine("g", team, Player(team, ""), {"yards": yards}))
    return lines


def rows(stat, *games):
    lines = [line for each in games for line in each]
    names = {line.entry: line.entry for line in lines}
    tables = leaders(add_up([], lines), names)
    return next(table.rows for table in tables if table.stat == stat)


def test_a_game_in_which_yards_were_not_kept_does_not_count_as_played():
    games = (
        game("Kings", 120),
        game("Kings"),
        game("Titans", 90),
        game("Titans", 60),
        game("Owls"),
    )
    assert rows("yards", *games) == (
        Leader(1, "Titans", None, None, 150, 2),
        Leader(2, "Kings", None, None, 120, 1),
    )


def test_level_figures_share_a_rank_and_are_listed_by_number():
    best = rows("tackles", game("Kings", tackles={"51": 3, "7": 3, "22": 1, "80": 0}))
    assert [(row.rank, row.figure) for row in best] == [(1, "7"), (1, "51"), (3, "22")]


def test_only_the_top_ten_are_listed():
    best = rows("tackles", game("Kings", tackles={str(n): n for n in range(1, 13)}))
    assert [row.total for row in best] == [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]
