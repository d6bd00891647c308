"""The tables of statistics that pages, the API and exports show."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal

from games.rules.statistics.stats import DETAILS, STATS
from games.rules.statistics.totals import Player, PlayerTotals, Totals
from tournaments.rules.tallies import Tally

Value = int | float | None
LABELS = STATS | DETAILS


@dataclass(frozen=True)
class Column:
    key: str
    heading: str
    label: str
    # None for a number that is counted, and so can be typed into a box score.
    formula: Callable[[PlayerTotals], Value] | None = None
    places: int = 0
    lowest_first: bool = False

    def show(self, value: Value) -> str:
        if value is None:
            return "–"
        text = f"{self.rounded(value):,.{self.places}f}"
        # A win percentage is written .750.
        return text.removeprefix("0") if self.places == 3 else text

    def rounded(self, value: Value) -> Value:
        """A half goes up, as on any sports page. Python would send 10.25 to 10.2."""
        if not value:
            return value
        step = Decimal(10) ** -self.places
        nearest = Decimal(str(value)).quantize(step, ROUND_HALF_UP)
        return float(nearest) if self.places else int(nearest)


@dataclass(frozen=True)
class Category:
    key: str
    title: str
    usual_order: str
    columns: tuple[Column, ...]

    @property
    def counted(self) -> list[Column]:
        return [column for column in self.columns if not column.formula]


@dataclass(frozen=True)
class Row:
    player: Player
    values: Mapping[str, Value]


@dataclass(frozen=True)
class Table:
    key: str
    title: str
    # Only those that somebody kept.
    columns: Sequence[Column]
    rows: Sequence[Row]
    order: Column


def _counted(key: str, heading: str) -> Column:
    return Column(key, heading, LABELS[key])


def _rate(totals: PlayerTotals, top: str, bottom: str) -> float | None:
    """None unless both were kept in the same number of games."""
    if not totals.numbers.get(bottom) or totals.kept.get(top) != totals.kept[bottom]:
        return None
    return totals.numbers[top] / totals.numbers[bottom]


def _average(key: str, label: str, top: str, bottom: str, times: int = 1) -> Column:
    def formula(totals: PlayerTotals) -> Value:
        rate = _rate(totals, top, bottom)
        return None if rate is None else times * rate

    return Column(key, "Avg" if times == 1 else "Pct", label, formula, places=1)


def passer_rating(totals: PlayerTotals) -> float | None:
    """The NFL's formula, which runs from 0 to 158.3."""
    completed = _rate(totals, "completions", "passes")
    yards = _rate(totals, "passing_yards", "passes")
    if completed is None or yards is None:
        return None
    passes = totals.numbers["passes"]
    parts = (
        (completed - 0.3) * 5,
        (yards - 3) / 4,
        totals.numbers.get("passing_touchdowns", 0) / passes * 20,
        2.375 - totals.numbers.get("interceptions_thrown", 0) / passes * 25,
    )
    return sum(max(0, min(part, 2.375)) for part in parts) / 6 * 100


PASSING = (
    _counted("completions", "Cmp"),
    _counted("passes", "Att"),
    _counted("passing_yards", "Yds"),
    _counted("passing_touchdowns", "TD"),
    _counted("interceptions_thrown", "Int"),
    _average("completion_rate", "Percent completed", "completions", "passes", 100),
    _average("yards_per_pass", "Yards a pass", "passing_yards", "passes"),
    Column("passer_rating", "Rate", "Passer rating", passer_rating, places=1),
)
RUSHING = (
    _counted("carries", "Car"),
    _counted("rushing_yards", "Yds"),
    _counted("rushing_touchdowns", "TD"),
    _average("yards_per_carry", "Yards a carry", "rushing_yards", "carries"),
)
RECEIVING = (
    _counted("catches", "Rec"),
    _counted("receiving_yards", "Yds"),
    _counted("receiving_touchdowns", "TD"),
    _average("yards_per_catch", "Yards a catch", "receiving_yards", "catches"),
)
KICKING = (
    _counted("field_goals", "FG"),
    _counted("field_goal_tries", "FGA"),
    _counted("extra_points", "XP"),
    _average("field_goal_rate", "Percent made", "field_goals", "field_goal_tries", 100),
)
PUNTING = (
    _counted("punts", "Punts"),
    _counted("punt_yards", "Yds"),
    _average("yards_per_punt", "Yards a punt", "punt_yards", "punts"),
)
RETURNS = (
    _counted("returns", "Ret"),
    _counted("return_yards", "Yds"),
    _counted("return_touchdowns", "TD"),
    _average("yards_per_return", "Yards a return", "return_yards", "returns"),
)
DEFENSE = (
    _counted("tackles", "Tkl"),
    _counted("sacks", "Sack"),
    _counted("interceptions", "Int"),
    _counted("takeaways", "Take"),
    _counted("defensive_touchdowns", "TD"),
)
# Those that a box score asks for. Scoring follows from them.
TYPED = (
    Category("passing", "Passing", "passing_yards", PASSING),
    Category("rushing", "Rushing", "rushing_yards", RUSHING),
    Category("receiving", "Receiving", "receiving_yards", RECEIVING),
    Category("kicking", "Kicking", "field_goals", KICKING),
    Category("punting", "Punting", "punt_yards", PUNTING),
    Category("returns", "Returns", "return_yards", RETURNS),
    Category("defense", "Defense", "tackles", DEFENSE),
)
SCORING = (_counted("touchdowns", "TD"), _counted("points", "Pts"))
CATEGORIES = (*TYPED, Category("scoring", "Scoring", "points", SCORING))
GAMES = Column("games", "G", "Games")
NOT_FOR_A_GAME = ("games", "completion_rate", "yards_per_pass", "field_goal_rate")
TEAM_COLUMNS = (
    GAMES,
    Column("wins", "W", "Wins"),
    Column("losses", "L", "Losses"),
    Column("ties", "T", "Ties"),
    Column("win_rate", "Pct", "Win percentage", places=3),
    Column("offense", "PF/G", "Points scored a game", places=1),
    Column("defense", "PA/G", "Points allowed a game", places=1, lowest_first=True),
    Column("points_for", "PF", "Points scored"),
    Column("points_against", "PA", "Points allowed", lowest_first=True),
    Column("yards", "Yds/G", "Yards a game", places=1),
)


def player_tables(players: Iterable[PlayerTotals], games: bool = True) -> list[Table]:
    """One for each category in which somebody did something, in the players' order."""
    players = list(players)
    tables = []
    for category in CATEGORIES:
        keys = [column.key for column in category.counted]
        rows = [
            _player_row(category, each)
            for each in players
            if any(map(each.numbers.get, keys))
        ]
        columns = [GAMES, *category.columns]
        if not games:
            columns = [column for column in columns if column.key not in NOT_FOR_A_GAME]
        if rows:
            kept = _kept(columns, rows)
            order = _column(kept, category.usual_order) or kept[-1]
            tables.append(Table(category.key, category.title, kept, rows, order))
    return tables


def _player_row(category: Category, totals: PlayerTotals) -> Row:
    values: dict[str, Value] = {"games": totals.games}
    for column in category.columns:
        if column.formula:
            values[column.key] = column.formula(totals)
        else:
            values[column.key] = totals.numbers.get(column.key)
    return Row(totals.player, values)


def team_table(totals: Totals) -> Table:
    """Final scores are enough for this one."""
    rows = [
        _team_row(team, tally, totals.players.get((team, "")))
        for team, tally in totals.teams.items()
    ]
    table = Table("teams", "Teams", _kept(TEAM_COLUMNS, rows), rows, GAMES)
    return ordered_by(ordered_by(table, "win_rate"), "wins")


def _team_row(team: str, tally: Tally, whole_team: PlayerTotals | None) -> Row:
    wins, losses, ties = map(tally.results.count, "WLT")
    games, scored = len(tally.results), tally.games_scored
    yards = None
    if whole_team and "yards" in whole_team.numbers:
        yards = whole_team.numbers["yards"] / whole_team.kept["yards"]
    values = {
        "games": games,
        "wins": wins,
        "losses": losses,
        "ties": ties or None,
        "win_rate": (wins + ties / 2) / games,
        "offense": tally.points_for / scored if scored else None,
        "defense": tally.points_against / scored if scored else None,
        "points_for": tally.points_for,
        "points_against": tally.points_against,
        "yards": yards,
    }
    return Row(Player(team, ""), values)


def _kept(columns: Sequence[Column], rows: Sequence[Row]) -> list[Column]:
    return [
        column
        for column in columns
        if any(row.values[column.key] is not None for row in rows)
    ]


def _column(columns: Sequence[Column], key: str) -> Column | None:
    return next((column for column in columns if column.key == key), None)


def ordered_by(table: Table, key: str = "") -> Table:
    """Best first. For a key that the table lacks, it goes by its usual column."""
    order = _column(table.columns, key) or table.order

    def place(row: Row) -> tuple[bool, float]:
        value = row.values[order.key]
        return value is None, (value or 0) * (1 if order.lowest_first else -1)

    return replace(table, order=order, rows=sorted(table.rows, key=place))
