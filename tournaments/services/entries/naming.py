"""Finds the teams that a sheet names."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from league.errors import Invalid
from league.rules.names import name_key
from league.rules.words import count
from tournaments.models import Entry, Stage
from tournaments.rules.imports.games import GameRow


class Teams:
    """A team answers to its own name or to its coach's."""

    def __init__(self, entries: Iterable[Entry], where: object) -> None:
        entries, by_coach = list(entries), defaultdict(list)
        for entry in entries:
            if entry.coach:
                by_coach[name_key(entry.coach.name)].append(entry)
        self.named = by_coach | {name_key(entry.name): [entry] for entry in entries}
        self.where, self.hints = where, dict[str, str]()

    @classmethod
    def of(cls, stage: Stage) -> "Teams":
        return cls(
            stage.tournament.entries.filter(participations__stage=stage).select_related(
                "coach"
            ),
            stage,
        )

    def find(self, name: str, column: str) -> Entry:
        found = self.named.get(name_key(name), [])
        if len(found) > 1:
            raise Invalid(
                f"“{name}” coaches {count(len(found), 'team')}. Give the team's name.",
                column,
            )
        if not found:
            raise Invalid(
                f"“{name}” is not a team in {self.where}. {self._hint(name_key(name))}",
                column,
            )
        return found[0]

    def pair(self, row: GameRow) -> tuple[Entry, Entry]:
        home, visitor = self.find(row.home, "Home"), self.find(row.visitor, "Visitor")
        if home == visitor:
            raise Invalid(
                f"“{row.home}” and “{row.visitor}” are the same team.", "Visitor"
            )
        return home, visitor

    def _hint(self, key: str) -> str:
        # Comparing with every name is slow, and a sheet with many strangers is the wrong sheet.
        if key not in self.hints and len(self.hints) < 50:
            close = get_close_matches(key, self.named, 1, 0.8)
            self.hints[key] = f"Is it {self.named[close[0]][0]}?" if close else ""
        return self.hints.get(key) or "Correct the name, or add the team first."
