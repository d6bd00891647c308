"""Fixtures from a league's spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial

from league.errors import Invalid
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.names import name_key
from league.rules.words import count
from league.services.changes import begin_change
from league.services.imports import (
    Import,
    Imported,
    Lookalikes,
    RowOutcome,
    State,
    failure,
    run_import,
)
from tournaments.models import Entry, Match, Stage
from tournaments.rules.imports.games import FixtureRow, read_fixtures
from tournaments.services.draws.imported_games import (
    ImportedGames,
    Pair,
    check_importable,
    destination,
)
from tournaments.services.entries.naming import Teams
from tournaments.services.locks import lock_tournament
from tournaments.services.results.game_notices import announce
from tournaments.services.scheduling.places import PLACE_FIELDS


def import_fixtures(actor: Actor, stage: Stage, wanted: Import) -> Imported:
    authorize(actor, Action.DRAW, stage.tournament)
    read = partial(read_fixtures, into=destination(stage))
    return run_import(
        wanted, read, lambda rows: list(_apply(actor, stage, rows, wanted.lookalikes))
    )


def _apply(
    actor: Actor, stage: Stage, rows: Sequence[FixtureRow], lookalikes: str
) -> Iterator[RowOutcome]:
    lock_tournament(stage.tournament, stage)
    change = begin_change(actor, Action.DRAW, stage.tournament)
    check_importable(stage)
    teams, games, pairs, new = Teams.of(stage), ImportedGames(stage), {}, []
    boards = {name_key(board.name): board for board in stage.tournament.boards.all()}
    for row in rows:
        try:
            _start(row, stage)
            if row.board and name_key(row.board) not in boards:
                raise Invalid(
                    f"“{row.board}” is not one of the boards. Add it first.", "Board"
                )
            pairs[row] = teams.pair(row)
        except Invalid as error:
            yield failure(row.line, error.message, error.field or "")

    def repeats(row: FixtureRow, match: Match) -> bool:
        return row.date == match.local_day and not _at_another_time(row, match)

    def is_rematch(row: FixtureRow, match: Match) -> bool:
        return lookalikes == Lookalikes.ADD and _at_another_time(row, match)

    found = games.share_out(pairs, repeats, games.fixed, is_rematch)
    in_doubt = {
        row
        for row, match in found.items()
        if _at_another_time(row, match) and not games.fixed
    }
    on_other_days = _on_other_days(
        games, {row: pair for row, pair in pairs.items() if row not in found}
    )
    if lookalikes == Lookalikes.CORRECT:
        found |= on_other_days
    in_doubt |= on_other_days.keys()
    for row, pair in pairs.items():
        gone = next(
            (
                f"{team} has withdrawn."
                for team in pair
                if team.status != Entry.Status.ENTERED
            ),
            "",
        )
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
            yield RowOutcome(row.line, State.UNCHANGED, now, row in in_doubt)
        else:
            touched.append(match)
            aside = f" (was {was})" if was else games.aside(row, pairs[row])
            if not was and row in on_other_days:
                aside += f". {on_other_days[row].label} is also {_described(on_other_days[row])}"
            yield RowOutcome(
                row.line,
                State.CHANGED if was else State.NEW,
                now + aside,
                row in in_doubt,
            )
    if touched:
        Match.objects.save_all(touched, [*PLACE_FIELDS, "day", "round", "round_name"])
        change.audit(stage, f"Imported {count(len(touched), 'fixture')} into {stage}.")
        announce(stage.matches.filter(id__in=[match.id for match in touched]))


def _at_another_time(row: FixtureRow, match: Match) -> bool:
    """On the same day: either a new kickoff time, or the other game of a doubleheader."""
    if not (row.time and match.starts_at and row.date == match.local_day):
        return False
    return _start(row, match.stage) != match.starts_at


def _on_other_days(
    games: ImportedGames, rows: Mapping[FixtureRow, Pair]
) -> dict[FixtureRow, Match]:
    """For each row, an unplayed game of the same teams that the sheet leaves out. Its date may be wrong."""
    found = {}
    for row, (home, visitor) in rows.items():
        alike = [
            match
            for match in games.unclaimed((home, visitor))
            if match.to_play and match.home == home and match.local_day != row.date
        ]
        if alike:
            found[row] = games.claim_nearest(row, alike)
    return found


def _start(row: FixtureRow, stage: Stage) -> datetime | None:
    if not (row.date and row.time):
        return None
    local = datetime.combine(row.date, row.time, stage.tournament.zone)
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise Invalid(
            f"“{row.time:%H:%M}” is skipped or comes twice that night, as the clocks change.",
            "Time",
        )
    return local.astimezone(UTC)


def _described(match: Match) -> str:
    week = match.round_name if match.round_name != match.stage.name else ""
    return ", ".join(
        filter(None, (f"{match.home} v {match.visitor}", week, match.where_and_when))
    )
