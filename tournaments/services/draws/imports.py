"""Fixtures from a league's spreadsheet."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial

from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.names import name_key
from league.rules.phrases import say
from league.rules.words import count
from league.services.imports import (
    Import,
    Imported,
    Lookalikes,
    RowOutcome,
    State,
    failure,
    question,
)
from tournaments.models import Entry, Match, Stage
from tournaments.rules.imports.games import FixtureRow, read_fixtures
from tournaments.services.draws.imported_games import (
    Pair,
    StageGames,
    check_importable,
    destination,
)
from tournaments.services.edits import Edit
from tournaments.services.entries.named_teams import enter_named_teams, with_new_teams
from tournaments.services.entries.naming import TeamFinder
from tournaments.services.imports import run_import
from tournaments.services.results.game_notices import first_game_messages


def import_fixtures(
    actor: Actor, stage: Stage, wanted: Import, add_teams: bool = False
) -> Imported:
    def plan(edit: Edit, stage: Stage, rows: Sequence[FixtureRow]) -> list[RowOutcome]:
        check_importable(stage)
        new_teams = enter_named_teams(edit, stage, rows) if add_teams else {}
        games = StageGames(edit.snapshot, stage)
        outcomes = FixturePlanner(edit, games, wanted.lookalikes).plan(rows)
        return with_new_teams(outcomes, new_teams)

    read = partial(read_fixtures, into=destination(stage))
    return run_import(actor, Action.DRAW, stage, wanted, read, plan)


class FixturePlanner:
    def __init__(self, edit: Edit, games: StageGames, lookalikes: str) -> None:
        self.edit = edit
        self.stage = stage = games.stage
        self.lookalikes = lookalikes
        self.games = games
        self.boards = {
            name_key(board.name): board for board in stage.tournament.boards.all()
        }
        self.outcomes: list[RowOutcome] = []
        self.changed: list[Match] = []

    def plan(self, rows: Sequence[FixtureRow]) -> list[RowOutcome]:
        pairs = self._identify(rows)
        found = self.games.share_out(
            pairs, _repeats, self._is_rematch, either_way=self.games.fixed
        )
        new = {}
        for row, pair in pairs.items():
            if row in found:
                self._plan_stored_game(row, pair, found[row])
                continue
            lookalike = self._on_another_day(row, pair)
            if lookalike and self.lookalikes == Lookalikes.CORRECT:
                self._change(row, lookalike, is_lookalike=True)
            elif self._may_add(row, pair):
                new[row] = lookalike
        added = self.games.add([pairs[row] for row in new])
        for row, match in zip(new, added, strict=True):
            self._plan_new_game(row, pairs[row], match, new[row])

        if self.changed:
            fixtures = count(len(self.changed), "game")
            phrase = say("import.fixtures", fixtures=fixtures, stage=self.stage)
            self.edit.audit(self.stage, phrase)
            self.changed.sort(key=lambda match: match.position)
            self.edit.messages.extend(first_game_messages(self.changed))
        return self.outcomes

    def _identify(self, rows: Sequence[FixtureRow]) -> dict[FixtureRow, Pair]:
        """The teams of each row whose time, board and teams are all in order."""
        teams = TeamFinder.in_stage(self.edit.snapshot, self.stage)
        pairs = {}
        for row in rows:
            try:
                _start(row, self.stage)
                if row.board and name_key(row.board) not in self.boards:
                    message = f"“{row.board}” is not one of the boards. Add it first."
                    raise Invalid(message, "Board")
                pairs[row] = teams.pair(row)
            except Invalid as error:
                self.outcomes.append(failure(row.line, error.message, error.field))
        return pairs

    def _is_rematch(self, row: FixtureRow, match: Match) -> bool:
        return self.lookalikes == Lookalikes.ADD and _at_another_time(row, match)

    def _plan_stored_game(self, row: FixtureRow, pair: Pair, match: Match) -> None:
        # Taking the second game of a doubleheader for a new time would lose the first.
        in_doubt = _at_another_time(row, match) and self._could_meet_again(pair)
        if in_doubt and not self.lookalikes:
            text = (
                f"{match.label} that day is {_described(match)}. "
                "Is this a new time for it, or a second game?"
            )
            self.outcomes.append(question(row.line, text))
        else:
            self._change(row, match, is_lookalike=in_doubt)

    def _could_meet_again(self, pair: Pair) -> bool:
        if not self.games.fixed:
            return True
        others = self.games.unclaimed(pair)
        return any(match.to_play and not match.local_day for match in others)

    def _on_another_day(self, row: FixtureRow, pair: Pair) -> Match | None:
        """An unplayed game of these teams that no row lists. Its date may be wrong."""
        alike = [
            match
            for match in self.games.unclaimed(pair)
            if match.to_play and match.home == pair[0] and match.local_day != row.date
        ]
        return self.games.claim_nearest(row.date, alike) if alike else None

    def _may_add(self, row: FixtureRow, pair: Pair) -> bool:
        try:
            for team in pair:
                if team.status != Entry.Status.ENTERED:
                    raise Conflict(f"{team} has withdrawn.")
            self.games.make_room(pair)
        except Conflict as error:
            self.outcomes.append(failure(row.line, error.message))
            return False
        return True

    def _change(self, row: FixtureRow, match: Match, is_lookalike: bool) -> None:
        was = _described(match)
        if match.to_play:
            self._place(row, match)
        now = _described(match)
        if now == was:
            state, text = State.UNCHANGED, now
        else:
            state, text = State.CHANGED, f"{now} (was {was})"
            self.changed.append(match)
        self.outcomes.append(RowOutcome(row.line, state, text, is_lookalike))

    def _plan_new_game(
        self, row: FixtureRow, pair: Pair, match: Match, lookalike: Match | None
    ) -> None:
        self._place(row, match)
        self.changed.append(match)
        text = _described(match) + self.games.warning(row, pair)
        if lookalike:
            text += f". {lookalike.label} is also {_described(lookalike)}"
        self.outcomes.append(RowOutcome(row.line, State.NEW, text, bool(lookalike)))

    def _place(self, row: FixtureRow, match: Match) -> None:
        """What the row leaves empty stays as it is. A new day drops the old time."""
        starts_at = _start(row, self.stage)
        if not starts_at and row.date in (None, match.local_day):
            starts_at = match.starts_at
        board = self.boards.get(name_key(row.board), match.board)
        match.day = row.date or match.day
        match.put(board, starts_at, row.venue or match.venue)
        self.games.put_in_week(match, row.week)


def _repeats(row: FixtureRow, match: Match) -> bool:
    return row.date == match.local_day and not _at_another_time(row, match)


def _at_another_time(row: FixtureRow, match: Match) -> bool:
    """On the same day, but with another kickoff."""
    if not (row.time and match.starts_at and row.date == match.local_day):
        return False
    return _start(row, match.stage) != match.starts_at


def _start(row: FixtureRow, stage: Stage) -> datetime | None:
    if not (row.date and row.time):
        return None
    local = datetime.combine(row.date, row.time, stage.tournament.zone)
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise Invalid(
            f"“{row.time:%H:%M}” is skipped or comes twice that night, "
            "as the clocks change.",
            "Time",
        )
    return local.astimezone(UTC)


def _described(match: Match) -> str:
    week = match.round_name if match.round_name != match.stage.name else ""
    parts = [f"{match.home} vs. {match.visitor}", week, match.where_and_when]
    return ", ".join(part for part in parts if part)
