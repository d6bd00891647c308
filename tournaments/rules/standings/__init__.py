"""Tables, derived from results."""

from tournaments.rules.standings.records import Game, Settings, TablePoints, Team
from tournaments.rules.standings.rows import Row, table
from tournaments.rules.standings.tiebreaks import CHOICES, LABELS

__all__ = [
    "CHOICES",
    "LABELS",
    "Game",
    "Row",
    "Settings",
    "TablePoints",
    "Team",
    "table",
]
