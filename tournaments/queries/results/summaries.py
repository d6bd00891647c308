"""How a tournament stands, in words. A preview compares two of these."""

from typing import NamedTuple

from django.utils import timezone

from league.rules.words import count, ordinal
from tournaments.models import Match, Stage
from tournaments.models.matches import UNSETTLED, Status
from tournaments.queries.entries.attendance import withdrawal_note
from tournaments.queries.results.tables import passed_over, table_of
from tournaments.queries.scheduling.under_way import under_way
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.standings import Row

NO_PLACE = "no board or time"


class Fact(NamedTuple):
    subject: str
    state: str


class Summary:
    def __init__(self, snapshot: Snapshot) -> None:
        # Games are keyed by number, since a redrawn game gets a new id.
        self.facts: dict[object, Fact] = {}
        self.begun: set[object] = set()
        self.attempts: dict[str, int] = {}
        # The label of each game that has play but no result, by id.
        self.unsettled: dict[str, str] = {}
        # The names of a team and of a later stage.
        self.qualified: list[tuple[str, str]] = []
        self.passed_over: list[tuple[str, str]] = []

        games = snapshot.all_games()
        playing = under_way(snapshot.tournament, timezone.now(), snapshot)
        for game in games:
            if game.number:
                self._note_game(game, game.id in playing)
        for stage in snapshot.stages:
            if stage.has_table:
                self._note_table(stage, snapshot)
            if stage.from_stage_id:
                self._note_qualifiers(stage, snapshot)
        champion = next((e for e in snapshot.entries if e.placing == 1), "not decided")
        self.facts["champion"] = Fact("The champion", str(champion))

    def warnings_since(self, before: "Summary") -> list[str]:
        warnings = []
        for team, stage in self.passed_over:
            if (team, stage) not in before.passed_over:
                warnings.append(
                    f"{team} is left out of {stage}, although the standings qualify it."
                )
        for team, stage in before.qualified:
            if (team, stage) not in self.qualified:
                warnings.append(f"{team} no longer has a place in {stage}.")
        for team, stage in self.qualified:
            if (team, stage) not in before.qualified:
                warnings.append(f"{team} gets a place in {stage}.")
        for id, game in before.unsettled.items():
            if id in self.attempts and self.attempts[id] != before.attempts[id]:
                warnings.append(
                    f"The play and any score so far in {game} are set aside."
                )
        return warnings

    def changes_since(self, before: "Summary") -> list[str]:
        changes = []
        for key, new in self.facts.items():
            old = before.facts.get(key)
            if old is None and new.state != NO_PLACE:
                changes.append(f"{new.subject} is added: {new.state}.")
            elif old and new.state != old.state:
                changes.append(f"{new.subject}: {new.state} (was {old.state}).")
        for key, old in before.facts.items():
            if key not in self.facts and old.state != NO_PLACE:
                changes.append(f"{old.subject} is left out.")
        return changes

    def games_left_standing(self, before: "Summary", voided: "Summary") -> list[str]:
        """The begun games that are as they were here, and that voiding would undo."""
        lines = []
        for key, fact in self.facts.items():
            otherwise = voided.facts.get(key, fact)
            if key in before.begun and fact == before.facts[key] and fact != otherwise:
                lines.append(
                    f"{fact.subject} stands: {fact.state}. "
                    f"It would otherwise be {otherwise.state}."
                )
        return lines

    def _note_game(self, game: Match, playing: bool) -> None:
        label = game.label.lower()
        self.facts[game.number] = Fact(
            f"{game.label} ({game.round_name})", _game_state(game, playing)
        )
        self.facts[game.number, "place"] = Fact(
            f"Where and when {label} is played", game.where_and_when or NO_PLACE
        )
        self.attempts[game.id] = game.attempt
        if playing or game.has_begun:
            self.begun.add(game.number)
        if game.status in UNSETTLED:
            self.unsettled[game.id] = label

    def _note_table(self, stage: Stage, snapshot: Snapshot) -> None:
        for row in table_of(stage, snapshot):
            where = stage.group_name(row.group) or stage
            subject = f"{snapshot.entry(row.entry)} in {where}"
            self.facts[stage.id, row.entry] = Fact(subject, _row_state(row))

    def _note_qualifiers(self, stage: Stage, snapshot: Snapshot) -> None:
        for participant in snapshot.participants(stage):
            if team := snapshot.entry(participant.entry_id):
                self.qualified.append((team.name, stage.name))
        for id in passed_over(stage, snapshot):
            self.passed_over.append((str(snapshot.entry(id)), stage.name))


def _game_state(game: Match, playing: bool) -> str:
    if game.result:
        return game.result.outcome.describe(game.home, game.visitor)
    if game.status == Status.SKIPPED:
        return "not played"
    if not game.entries:
        return "waiting for its teams"
    teams = f"{game.home or 'a team to come'} vs. {game.visitor or 'a team to come'}"
    if note := withdrawal_note(game):
        return f"{teams}, still open. {note.removesuffix('.')}"
    if game.status == Status.POSTPONED:
        return f"{teams}, postponed"
    if game.status in UNSETTLED:
        return f"{teams}, begun"
    return f"{teams}, due now" if playing else f"{teams}, to play"


def _row_state(row: Row) -> str:
    if not row.played:
        adjusted = f", {row.table_points} in the standings" if row.table_points else ""
        return f"no games yet{adjusted}"
    place = ordinal(row.rank)
    if row.playoff_seed:
        place += f", seed {row.playoff_seed}"
    if row.table_points is not None:
        place += f" ({count(row.table_points, 'standings point')})"
    return f"{place} on {row.record}, points {row.points_for}–{row.points_against}"
