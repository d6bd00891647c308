"""Fixtures from a league's spreadsheet."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from league.errors import Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.words import count
from league.services.access import authorize
from league.services.imports import Import, Imported, Line, State, failure, run_import
from league.services.people import name_key
from tournaments.models import Entry, Match, Stage
from tournaments.rules.game_sheet import FixtureRow, read_fixtures
from tournaments.services.drafts import PLACE_FIELDS
from tournaments.services.fixtures import announce
from tournaments.services.locks import lock_tournament
from tournaments.services.naming import Teams
from tournaments.services.sheet_games import SheetGames, check_importable


def import_fixtures(actor: Actor, stage: Stage, wanted: Import) -> Imported:
    authorize(actor, Action.DRAW, stage.tournament)
    return run_import(wanted, read_fixtures, lambda rows: list(_apply(actor, stage, rows)))


def _apply(actor: Actor, stage: Stage, rows: Sequence[FixtureRow]) -> Iterator[Line]:
    lock_tournament(stage.tournament, stage)
    authority = authorize(actor, Action.DRAW, stage.tournament)
    check_importable(stage)
    teams, games, pairs, new = Teams.of(stage), SheetGames(stage), {}, []
    boards = {name_key(board.name): board for board in stage.tournament.boards.all()}
    for row in rows:
        try:
            _start(row, stage)
            if row.board and name_key(row.board) not in boards:
                raise Invalid(f"“{row.board}” is not one of the boards. Add it first.", "Board")
            pairs[row] = teams.pair(row)
        except Invalid as error:
            yield failure(row.line, error.message, error.field or "")
    found = games.share_out(pairs, lambda row, match: row.date == match.local_day, either_way=games.fixed)
    for row, pair in pairs.items():
        gone = next((f"{team} has withdrawn." for team in pair if team.status != Entry.Status.ENTERED), "")
        if row not in found and (why := gone or games.why_not_new(pair)):
            yield failure(row.line, why)
        elif row not in found:
            new.append(row)
    found |= dict(zip(new, games.new([pairs[row] for row in new]), strict=True))
    touched = []
    for row, match in found.items():
        was = "" if match._state.adding else _described(match)
        if match.to_play:
            kept = match.starts_at if row.date in (None, match.local_day) else None
            match.day = row.date or match.day
            match.put(
                boards.get(name_key(row.board), match.board),
                _start(row, stage) or kept,
                row.venue or match.venue,
            )
            if row.week and not games.fixed:
                match.round, match.round_name = row.week, f"Week {row.week}"
        if (now := _described(match)) == was:
            yield Line(row.line, State.UNCHANGED, now)
        else:
            touched.append(match)
            aside = f" (was {was})" if was else games.aside(row, pairs[row])
            yield Line(row.line, State.CHANGED if was else State.NEW, now + aside)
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
