"""Rosters from a sheet or a pasted list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from uuid import uuid4

from inspections.models import Figure, TeamFigure
from inspections.rules.catalogue import WEIGHT
from inspections.rules.roster_spreadsheet import RosterRow, read_rosters
from inspections.rules.rosters import excess
from inspections.rules.verdicts import Status
from inspections.services.rosters.rosters import (
    check_roster_open,
    put_on_roster,
    team_figure_for,
)
from inspections.services.station.inspections import inspect_figure
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.measures import GRAMS
from league.rules.words import count
from league.services.changes import begin_change
from league.services.imports import (
    Import,
    Imported,
    RowOutcome,
    State,
    failure,
    run_import,
)
from tournaments.models import Entry, Tournament
from tournaments.services.entries.naming import Teams
from tournaments.services.locks import lock_tournament


def import_rosters(
    actor: Actor,
    tournament: Tournament,
    wanted: Import,
    entry: Entry | None = None,
    inspected: bool = False,
    uniform: str = "",
) -> Imported:
    """Adds the figures that are new, and takes none away. With an `entry`, rows need not name their team.

    A weight is only what its owner says, unless the caller `inspected` the figures.
    `uniform` is for players whose rows name none.
    """

    def apply(rows: Sequence[RosterRow]) -> Iterator[RowOutcome]:
        lock_tournament(tournament)
        teams, by_team = (
            Teams(tournament.entries.select_related("coach"), tournament),
            defaultdict(list),
        )
        for row in rows:
            try:
                by_team[_team_of(row, teams, entry)].append(row)
            except Invalid as error:
                yield failure(row.line, error.message, "Team")
        for team, own in by_team.items():
            yield from _save(actor, team, own, inspected)

    parties = entry.parties if entry else ()
    authorize(
        actor, Action.INSPECT if inspected else Action.EDIT_ROSTER, tournament, parties
    )
    return run_import(wanted, partial(read_rosters, uniform=uniform), apply)


def _team_of(row: RosterRow, teams: Teams, only: Entry | None) -> Entry:
    team = teams.find(row.team, "Team") if row.team else only
    if team is None:
        raise Invalid("the cell needs to name a team, or the row to be removed.")
    if only and team != only:
        raise Invalid(
            f"“{row.team}” is not {only}. Leave the row out, or do not read this column."
        )
    return team


def _save(
    actor: Actor, entry: Entry, rows: Sequence[RosterRow], inspected: bool
) -> Iterator[RowOutcome]:
    lock_tournament(entry.tournament, entry)
    change = begin_change(actor, Action.EDIT_ROSTER, entry.tournament, entry.parties)
    check_roster_open(change, entry)
    unmatched = list(entry.figures.filter(withdrawn=False).with_history())
    pieces = [figure.piece for figure in unmatched]
    # Each row's figures, with how each was before.
    planned: list[tuple[RosterRow, list[tuple[TeamFigure, str]]]] = []
    for row in rows:
        sorts = [
            (piece.kind, piece.uniform or "", piece.number) for piece in row.pieces
        ]
        same = [
            next((f for f in unmatched if _sort(f) == sort), None) for sort in sorts
        ]
        coming = [
            piece for piece, figure in zip(row.pieces, same, strict=True) if not figure
        ]
        if coming and (cap := excess([*pieces, *coming], entry.tournament.rules)):
            yield failure(
                row.line,
                f"“{row.pieces[0].number}” is one too many for {entry}. {cap}",
                "Number",
            )
            continue
        pieces += coming
        planned.append((row, [(team_figure_for(entry, piece), "") for piece in coming]))
        for figure in filter(None, same):
            unmatched.remove(figure)
            planned[-1][1].append((figure.team_figure, _described(figure, inspected)))
    new = [own for _, figures in planned for own, was in figures if not was]
    for row, figures in planned:
        for own, was in figures:
            stated = row.weight_mg or own.stated_mg
            if was:
                change.update(
                    own,
                    {"plays": row.pieces[0].plays or own.plays, "stated_mg": stated},
                )
            own.stated_mg = stated
    if added := put_on_roster(entry, new):
        change.audit(
            entry, f"Added {count(len(added), 'figure')} to {entry} from a list."
        )
    # A barred figure that is entered again comes back under its old id.
    ids = {
        own.id: figure.team_figure_id for own, figure in zip(new, added, strict=True)
    }
    saved = {figure.team_figure_id: figure for figure in entry.figures.with_history()}
    for row, figures in planned:
        try:
            now = [
                _weigh(actor, saved[ids.get(own.id, own.id)], row, inspected)
                for own, _ in figures
            ]
        except (Conflict, Forbidden, Invalid) as refusal:
            yield failure(row.line, refusal.message, "Weight")
            continue
        before, text = [was for _, was in figures], f"{entry}: {'; '.join(now)}"
        if not all(before):
            yield RowOutcome(row.line, State.NEW, text)
        elif before == now:
            yield RowOutcome(row.line, State.UNCHANGED, text)
        else:
            yield RowOutcome(
                row.line, State.CHANGED, f"{text} (was {'; '.join(before)})"
            )


def _sort(figure: Figure) -> tuple[str, str, str]:
    return figure.team_figure.kind, figure.team_figure.uniform, figure.number


def _weigh(actor: Actor, figure: Figure, row: RosterRow, inspected: bool) -> str:
    """The same sheet again is no new weighing, so it does not answer a call for a recheck."""
    if inspected and row.weight_mg:
        earlier = [
            r["value"]
            for each in figure.inspections.all()
            for r in each.readings
            if r["rule"] == WEIGHT
        ]
        verdict = figure.verdict
        unfinished = verdict.status is Status.UNCHECKED and not verdict.awaits_detector
        if row.weight_mg not in earlier or unfinished:
            readings = {WEIGHT: GRAMS.decimal(row.weight_mg)}
            inspect_figure(
                actor, figure, uuid4(), readings, attested=True, faults=verdict.faults
            )
            figure.refresh_from_db()
    return _described(figure, inspected)


def _described(figure: Figure, inspected: bool) -> str:
    own = figure.team_figure
    weight = figure.verdict.weight if inspected else own.stated_mg
    parts = (figure, own.get_plays_display().lower(), weight and GRAMS.show(weight))
    return ", ".join(
        str(part) for part in (*parts, inspected and figure.verdict.label) if part
    )
