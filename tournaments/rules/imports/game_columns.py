"""The headings under which spreadsheets list fixtures and results."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace

from league.rules.spreadsheets.columns import Column, match_headings, words
from league.rules.spreadsheets.contents import contents
from league.rules.spreadsheets.table import Table

SIDES = ("home", "visitor")
SIDE_SCORES = ("home_score", "visitor_score")
HOME = ("home", "host")
VISITOR = ("visitor", "away", "visiting", "road", "guest")
WINNER = ("winner", "winning")
LOSER = ("loser", "losing")
AT = ("@", "at")
TEAM = ("team", "team name", "", "name", "side", "club", "coach", "player")
# As in “Winner/tie” and “Visitor/Neutral”.
EITHER = ("tie", "neutral")
POINTS = ("score", "points", "pts", "team score", "final score", "final")


def _each(beginnings: Sequence[str], endings: Sequence[str]) -> tuple[str, ...]:
    return tuple(f"{first} {last}" for last in endings for first in beginnings)


DATE = Column(
    "date",
    "Date",
    (
        *("game date", "match date", "date played", "date"),
        *("played on", "date time", "when"),
    ),
)
TIME = Column(
    "time",
    "Time",
    ("time", "start time", "game time", "kickoff", "kick off", "start", "kickoff time"),
)
SCORE = Column(
    "score",
    "Score",
    (
        *POINTS,
        *("result", "final result", "ft", "full time"),
        *_each(("score", "points", "team score"), ("1", "2", "a", "b")),
    ),
)
VENUE = Column(
    "venue",
    "Venue",
    (
        *("venue", "venue name", "location", "location name", "game location"),
        *("where", "place", "site", "game site", "played at"),
        *("stadium", "arena", "hall", "facility", "field", "address"),
    ),
)
WEEK = Column(
    "week", "Week", ("week", "wk", "round", "week number", "round number", "matchday")
)
STAGE = Column("stage", "Stage", ("stage", "stage name"))
RESULT_COLUMNS = (
    DATE,
    TIME,
    Column("home", "Home", _each(HOME + WINNER, TEAM) + _each(HOME + WINNER, EITHER)),
    Column(
        "visitor",
        "Visitor",
        _each(VISITOR + LOSER, TEAM) + _each(VISITOR + LOSER, EITHER),
    ),
    Column("home_score", "Home score", (*_each(HOME + WINNER, POINTS), "pts w")),
    Column(
        "visitor_score", "Visitor score", (*_each(VISITOR + LOSER, POINTS), "pts l")
    ),
    Column("at", "An @ if the home column's team was away", ()),
    SCORE,
    Column(
        "kind",
        "Kind of result",
        ("kind", "result kind", "kind of result", "result type"),
    ),
    WEEK,
    VENUE,
    STAGE,
)
FIXTURE_COLUMNS = (
    DATE,
    TIME,
    Column("home", "Home", _each(HOME, TEAM + EITHER)),
    Column("visitor", "Visitor", _each(VISITOR, TEAM + EITHER)),
    Column("board", "Board", _each(("board", "table"), ("", "name", "number", "no"))),
    VENUE,
    WEEK,
    STAGE,
)
# "Team 1" may be a team's name, so these count only in a row of other headings.
UNNAMED_SIDES = (
    Column("home", "Home", _each(("1", "a", "dark"), TEAM)),
    Column("visitor", "Visitor", _each(("2", "b", "white"), TEAM)),
)
RESULT_TEMPLATE = (
    ("Date", "Home", "Visitor", "Home score", "Visitor score"),
    (datetime.date(2026, 1, 10), "Buzz Kings", "Tin Titans", 21, 14),
)
FIXTURE_TEMPLATE = (
    ("Date", "Time", "Home", "Visitor", "Week", "Venue"),
    (
        datetime.date(2027, 1, 9),
        datetime.time(19, 30),
        "Buzz Kings",
        "Tin Titans",
        1,
        "Fire Hall",
    ),
)
# For a spreadsheet with no headings: the columns that hold each kind of contents.
KEYS_BY_CONTENTS = {
    "date": ("date",),
    "name": SIDES,
    "number": SIDE_SCORES,
    "pair": ("score",),
    "time": ("time",),
}


def with_note(table: Table, note: str) -> Table:
    return replace(table, notes=(*table.notes, note))


def with_sides(table: Table) -> Table:
    """Takes headings such as "Team 1" and "Team 2" for the sides, if none says Home."""
    if not table.header or table.mapping.keys() & set(SIDES):
        return table
    sides = match_headings(table.headings, UNNAMED_SIDES).mapping
    if len(sides) < 2:
        return table
    table = replace(table, mapping=table.mapping | sides)
    home = table.headings[sides["home"]]
    return with_note(table, f"“{home}” was read as the home team.")


def with_date(table: Table) -> Table:
    """A Kickoff column holds the dates too, where no other does."""
    index = table.mapping.get("time")
    if "date" in table.mapping or index is None or contents(table, index) != "date":
        return table
    mapping = {key: place for key, place in table.mapping.items() if key != "time"}
    return replace(table, mapping=mapping | {"date": index})


def with_at_signs(table: Table) -> Table:
    """Between a winner and a loser, an @ says that the winner was the visitor."""
    home, visitor = (table.mapping.get(side) for side in SIDES)
    if home is None or visitor != home + 2:
        return table
    marks = {row.cell(home + 1).lower() for row in table.body}
    if marks.isdisjoint(AT) or not says(table, home, WINNER):
        return table
    return replace(table, mapping=table.mapping | {"at": home + 1})


def with_paired_scores(table: Table) -> Table:
    """Two columns headed "Score" belong to the teams in the order that those appear."""
    mapping = {key: index for key, index in table.mapping.items() if key != "score"}
    if not mapping.keys() >= set(SIDE_SCORES):
        scores = [
            index
            for index, heading in enumerate(table.headings)
            if match_headings([heading], [SCORE]).exact
        ]
        if len(scores) != 2 or not mapping.keys() >= set(SIDES):
            return table
        # "Score" and "Result" are one cell and a verdict, not a cell for each side.
        if any(contents(table, index) != "number" for index in scores):
            return table
        sides = sorted(SIDES, key=lambda side: mapping[side])
        for side, index in zip(sides, scores, strict=True):
            mapping[f"{side}_score"] = index
    rivals = {key: index for key, index in table.rivals.items() if key != "score"}
    return replace(table, mapping=mapping, rivals=rivals)


def with_inferred_columns(table: Table, columns: Sequence[Column]) -> Table:
    """With no headings, a column is known by what it holds."""
    kinds = [contents(table, index) for index in range(len(table.headings))]
    if SCORE not in columns:
        # 19:30 could be a score, but a schedule has none.
        kinds = ["time" if kind == "pair" else kind for kind in kinds]
    wanted = {column.key for column in columns}
    mapping: dict[str, int] = {}
    for kind, keys in KEYS_BY_CONTENTS.items():
        indexes = [index for index, found in enumerate(kinds) if found == kind]
        if len(indexes) == len(keys) and wanted.issuperset(keys):
            mapping |= dict(zip(keys, indexes, strict=True))
    note = (
        "No headings were recognized, "
        "so the first team on each row was read as the home team."
    )
    return with_note(replace(table, mapping=mapping), note)


def says(table: Table, index: int, wanted: Sequence[str]) -> bool:
    """Whether a column's heading has one of these words."""
    heading = words(table.headings[index])
    return any(word.removesuffix("s") in wanted for word in heading)


def winning_side(table: Table, mapping: Mapping[str, int]) -> str:
    """The side whose column is headed Winner, if one is."""
    for side in SIDES:
        if says(table, mapping[side], WINNER):
            return side
    return ""


def has_crossed_scores(table: Table, mapping: Mapping[str, int]) -> bool:
    """Whether one of teams and scores goes by winner, and the other by home."""
    teams = any(says(table, mapping[key], WINNER + LOSER) for key in SIDES)
    places = any(says(table, mapping[key], HOME + VISITOR) for key in SIDES)
    for key in SIDE_SCORES:
        if places and says(table, mapping[key], WINNER + LOSER):
            return True
        if teams and says(table, mapping[key], HOME + VISITOR):
            return True
    return False


def scores_visitor_first(table: Table, mapping: Mapping[str, int]) -> bool:
    """One cell has both scores in the teams' order, unless its heading gives one."""
    for word in words(table.headings[mapping["score"]]):
        if word in HOME + VISITOR:
            return word in VISITOR
    return mapping["visitor"] < mapping["home"]
