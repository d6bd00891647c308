"""Fixtures of open play from a league's spreadsheet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime

from league.errors import Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.words import count
from league.services.access import authorize
from league.services.imports import Import, Imported, Line, State, failure, run_import
from league.services.people import name_key
from tournaments.models import Entry, Match, Stage
from tournaments.models.matches import Status
from tournaments.rules.game_sheet import FixtureRow, read_fixtures
from tournaments.services.drafts import PLACE_FIELDS
from tournaments.services.fixtures import announce, matches_for
from tournaments.services.locks import lock_tournament
from tournaments.services.naming import Teams
from tournaments.services.pairings import check_open, open_slot

Pair = tuple[Entry, Entry]


class OpenGames:
    """A stage's games, each of which one row at most may claim. A game is known by its day and teams."""

    def __init__(self, stage: Stage) -> None:
        self.stage, zone = stage, stage.tournament.zone
        self.unclaimed: defaultdict[tuple[date | None, str | None, str | None], list[Match]] = defaultdict(
            list
        )
        for match in stage.tournament.matches.filter(stage=stage).select_related("result", "board"):
            day = match.starts_at.astimezone(zone).date() if match.starts_at else match.day
            match.stage = stage
            self.unclaimed[day, match.home_id, match.visitor_id].append(match)

    def on(self, day: date | None, pair: Pair) -> list[Match]:
        return self.unclaimed[day, pair[0].id, pair[1].id]

    def claim(self, match: Match, day: date | None, pair: Pair) -> Match:
        self.on(day, pair).remove(match)
        match.home, match.visitor = pair
        return match

    def claim_undated(self, pair: Pair) -> Match | None:
        waiting = next((match for match in self.on(None, pair) if not match.result), None)
        return waiting and self.claim(waiting, None, pair)

    def new(self, pairs: Sequence[Pair]) -> list[Match]:
        """Not yet saved."""
        field = {participant.entry_id: participant for participant in self.stage.participants.all()}
        slots = [
            open_slot(str(n), field[home.id], field[visitor.id]) for n, (home, visitor) in enumerate(pairs)
        ]
        matches = matches_for(self.stage, slots, published=True)
        for match, pair in zip(matches, pairs, strict=True):
            (match.home, match.visitor), match.status = pair, Status.READY
        return matches


def import_fixtures(actor: Actor, stage: Stage, wanted: Import) -> Imported:
    authorize(actor, Action.DRAW, stage.tournament)
    return run_import(wanted, read_fixtures, lambda rows: list(_apply(actor, stage, rows)))


def _apply(actor: Actor, stage: Stage, rows: Sequence[FixtureRow]) -> Iterator[Line]:
    lock_tournament(stage.tournament, stage)
    authority = authorize(actor, Action.DRAW, stage.tournament)
    check_open(stage)
    teams, games, found, new = Teams.of(stage), OpenGames(stage), [], []
    boards = {name_key(board.name): board for board in stage.tournament.boards.all()}
    for row in rows:
        try:
            pair = teams.pair(row)
            _start(row, stage)
            if row.board and name_key(row.board) not in boards:
                raise Invalid(f"“{row.board}” is not one of the boards. Add it first.", "Board")
            if same_day := games.on(row.date, pair):
                found.append((row, games.claim(same_day[0], row.date, pair)))
            elif gone := next((team for team in pair if team.status != Entry.Status.ENTERED), None):
                raise Invalid(f"{gone} has withdrawn.")
            else:
                new.append((row, pair))
        except Invalid as error:
            yield failure(row.line, error.message, error.field or "")
    undated = [games.claim_undated(pair) for _, pair in new]
    fresh = iter(games.new([pair for (_, pair), match in zip(new, undated, strict=True) if not match]))
    found += [(row, match or next(fresh)) for (row, _), match in zip(new, undated, strict=True)]
    touched = []
    for row, match in found:
        was = "" if match._state.adding else _described(match)
        if match.to_play:
            match.day, match.board = row.date, boards.get(name_key(row.board), match.board)
            match.put(match.board, _start(row, stage) or match.starts_at, row.venue or match.venue)
            if row.week:
                match.round, match.round_name = row.week, f"Week {row.week}"
        if (now := _described(match)) == was:
            yield Line(row.line, State.UNCHANGED, now)
        else:
            touched.append(match)
            yield (
                Line(row.line, State.CHANGED, f"{now} (was {was})") if was else Line(row.line, State.NEW, now)
            )
    if touched:
        Match.objects.save_all(touched, [*PLACE_FIELDS, "day", "round", "round_name"])
        authority.audit(stage, f"Imported {count(len(touched), 'fixture')} into {stage}.")
        announce(stage.matches.filter(id__in=[match.id for match in touched]))


def _start(row: FixtureRow, stage: Stage) -> datetime | None:
    if not (row.date and row.time):
        return None
    local = datetime.combine(row.date, row.time, stage.tournament.zone)
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise Invalid(
            f"“{row.time:%H:%M}” is skipped or comes twice that night, as the clocks change.", "Time"
        )
    return local.astimezone(UTC)


def _described(match: Match) -> str:
    week = match.round_name if match.round_name != match.stage.name else ""
    return ", ".join(filter(None, (f"{match.home} v {match.visitor}", week, match.where_and_when)))
