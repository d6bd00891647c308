"""Finds the teams that a spreadsheet names."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from league.errors import Invalid
from league.models import Person
from league.rules.names import name_key
from league.rules.words import count
from tournaments.models import Entry, Stage
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.imports.games import GameRow

# Comparing with every name is slow, and more strangers than this mean the wrong file.
MOST_SUGGESTIONS = 50
ADD_THE_TEAM = "Correct the name, or add the team first."
ADD_EVERY_TEAM = "To add every team in it, import this spreadsheet under Teams first."


class TeamFinder:
    """A team answers to its own name or to its coach's."""

    def __init__(
        self, entries: Iterable[Entry], where: object, advice: str = ADD_THE_TEAM
    ) -> None:
        self.where = where
        self.advice = advice
        self.suggestions: dict[str, list[str]] = {}
        entries = list(entries)
        coaches = Person.objects.filter(entries__in=entries)
        coach_names = dict(coaches.values_list("id", "name"))
        by_coach = defaultdict(list)
        for entry in entries:
            if entry.coach_id:
                by_coach[name_key(coach_names[entry.coach_id])].append(entry)
        by_name = {name_key(entry.name): [entry] for entry in entries}
        self.named = {**by_coach, **by_name}

    @classmethod
    def in_stage(cls, snapshot: Snapshot, stage: Stage) -> "TeamFinder":
        drawn = {participant.entry_id for participant in snapshot.participants(stage)}
        entries = [entry for entry in snapshot.entries if entry.id in drawn]
        if stage.format == Stage.Format.OPEN:
            return cls(entries, stage, f"{ADD_THE_TEAM} {ADD_EVERY_TEAM}")
        return cls(entries, stage)

    def find(self, name: str, column: str) -> Entry:
        found = self.named.get(name_key(name), [])
        if len(found) > 1:
            teams = count(len(found), "team")
            raise Invalid(f"“{name}” coaches {teams}. Give the team's name.", column)
        if not found:
            hint = self._hint(name_key(name))
            raise Invalid(f"“{name}” is not a team in {self.where}. {hint}", column)
        return found[0]

    def pair(self, row: GameRow) -> tuple[Entry, Entry]:
        home = self.find(row.home, "Home")
        visitor = self.find(row.visitor, "Visitor")
        if home == visitor:
            message = f"“{row.home}” and “{row.visitor}” are the same team."
            raise Invalid(message, "Visitor")
        return home, visitor

    def _hint(self, key: str) -> str:
        if key not in self.suggestions and len(self.suggestions) < MOST_SUGGESTIONS:
            self.suggestions[key] = get_close_matches(key, self.named, n=1, cutoff=0.8)
        close = self.suggestions.get(key)
        if close:
            return f"Is it {self.named[close[0]][0]}?"
        return self.advice
