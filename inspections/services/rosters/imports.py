"""Rosters from a spreadsheet or a pasted list."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from uuid import uuid4

from inspections.models import Figure, QueuePlace
from inspections.rules.catalogue import WEIGHT
from inspections.rules.roster_spreadsheet import RosterRow, read_rosters
from inspections.rules.rosters import Piece
from inspections.rules.verdicts import Findings, Status, Verdict, verdict
from inspections.services.rosters.rosters import Roster, team_figure_for
from inspections.services.station.inspections import (
    Observation,
    audit_phrase,
    draft,
    failure_messages,
)
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.queries.people import shortening_children
from league.rules.access import Action
from league.rules.measures import GRAMS
from league.rules.phrases import say
from league.rules.words import count
from league.services.imports import Import, Imported, RowOutcome, State, failure
from tournaments.models import DeadlineKind, Entry, Tournament
from tournaments.services.deadlines import check_in_time
from tournaments.services.edits import Edit
from tournaments.services.entries.naming import TeamFinder
from tournaments.services.imports import run_import


def import_rosters(
    actor: Actor,
    tournament: Tournament,
    wanted: Import,
    entry: Entry | None = None,
    inspected: bool = False,
    uniform: str = "",
) -> Imported:
    """Adds the figures that are new, and takes none away.

    With an `entry`, rows need not name their team. A weight is only what its owner
    says, unless the caller `inspected` the figures. `uniform` is for players whose rows
    name none.
    """

    def plan(edit: Edit, _: object, rows: Sequence[RosterRow]) -> list[RowOutcome]:
        return _Planner(edit, entry, inspected).plan(rows)

    action = Action.INSPECT if inspected else Action.EDIT_ROSTER
    read = partial(read_rosters, uniform=uniform)
    return run_import(actor, action, entry or tournament, wanted, read, plan)


@dataclass
class _Listed:
    """A figure that a row lists, with its records so far."""

    figure: Figure
    history: list[Findings]
    # How it read before the import. Empty if it was not on the roster.
    was: str = ""

    @property
    def verdict(self) -> Verdict:
        figure = self.figure
        # A new figure has no waivers, and asking for them would cost a query.
        allowances = [] if figure._state.adding else figure.allowances
        return verdict(figure.sort, self.history, allowances, figure.needs_detector)


class _Planner:
    def __init__(self, edit: Edit, only: Entry | None, inspected: bool) -> None:
        self.edit = edit
        self.only = only and edit.snapshot.get(only)
        self.inspected = inspected
        self.public_name = shortening_children(edit.tournament.league)
        self.outcomes: list[RowOutcome] = []
        self.planned: list[tuple[RosterRow, list[_Listed]]] = []
        self.weighed_teams: set[str] = set()

    def plan(self, rows: Sequence[RosterRow]) -> list[RowOutcome]:
        rows_of = self._rows_by_team(rows)
        coaches = [entry.coach_id for entry in rows_of]
        tournament = self.edit.tournament
        check_in_time(self.edit.change, DeadlineKind.ROSTER_LOCK, tournament, coaches)
        entries = {entry.id: entry for entry in rows_of}
        figures_of = defaultdict(list)
        for figure in Figure.objects.filter(entry__in=rows_of).with_history():
            figure.entry = entries[figure.entry_id]
            self.edit.snapshot.hold(figure.team_figure)
            figures_of[figure.entry].append(self.edit.snapshot.hold(figure))
        for entry, own_rows in rows_of.items():
            self._plan_team(Roster(entry, figures_of[entry]), own_rows)
        # All the figures come first, so that each is numbered before its inspection.
        for row, figures in self.planned:
            self.outcomes.append(self._weigh_and_describe(row, figures))
        if self.weighed_teams:
            waiting = QueuePlace.objects.filter(entry__in=self.weighed_teams)
            self.edit.on_save(waiting.delete)
        return self.outcomes

    def _rows_by_team(self, rows: Sequence[RosterRow]) -> dict[Entry, list[RosterRow]]:
        teams = TeamFinder(self.edit.snapshot.entries, self.edit.tournament)
        rows_of = defaultdict(list)
        for row in rows:
            try:
                rows_of[self._team_of(row, teams)].append(row)
            except Invalid as error:
                self.outcomes.append(failure(row.line, error.message, "Team"))
        return rows_of

    def _team_of(self, row: RosterRow, teams: TeamFinder) -> Entry:
        team = teams.find(row.team, "Team") if row.team else self.only
        if team is None:
            raise Invalid("the cell needs to name a team, or the row to be removed.")
        if self.only and team != self.only:
            raise Invalid(
                f"“{row.team}” is not {self.only}. "
                "Leave the row out, or do not read this column."
            )
        return team

    def _plan_team(self, roster: Roster, rows: Sequence[RosterRow]) -> None:
        entry = roster.entry
        edit = self.edit.require(Action.EDIT_ROSTER, entry.parties)
        unlisted = list(roster.playing)
        added = 0
        for row in rows:
            stored = [_take(unlisted, piece) for piece in row.pieces]
            new = [
                team_figure_for(entry, piece)
                for piece, figure in zip(row.pieces, stored, strict=True)
                if figure is None
            ]
            try:
                arrivals = roster.add(new)
            except Conflict as cap:
                number = row.pieces[0].number
                complaint = f"“{number}” is one too many for {entry}. {cap.message}"
                self.outcomes.append(failure(row.line, complaint, "Number"))
                continue
            added += len(arrivals)
            figures = [_arrive(edit, figure) for figure in arrivals]
            for figure in filter(None, stored):
                listed = _Listed(figure, figure.history)
                listed.was = self._described(listed)
                figures.append(listed)
            for listed in figures:
                _take_details(edit, listed.figure, row, self.public_name(row.name))
            self.planned.append((row, figures))
        if added:
            how_many = count(added, "figure")
            edit.audit(entry, say("import.figures", figures=how_many, team=entry))

    def _weigh_and_describe(self, row: RosterRow, figures: list[_Listed]) -> RowOutcome:
        if self.inspected and row.weight_mg:
            try:
                for listed in figures:
                    self._weigh(listed, row.weight_mg)
            except (Conflict, Forbidden, Invalid) as refusal:
                return failure(row.line, refusal.message, "Weight")
        before = [listed.was for listed in figures]
        now = [self._described(listed) for listed in figures]
        text = f"{figures[0].figure.entry}: {'; '.join(now)}"
        if not all(before):
            return RowOutcome(row.line, State.NEW, text)
        if before == now:
            return RowOutcome(row.line, State.UNCHANGED, text)
        return RowOutcome(row.line, State.CHANGED, f"{text} (was {'; '.join(before)})")

    def _weigh(self, listed: _Listed, weight_mg: int) -> None:
        before = listed.verdict
        earlier = [
            reading.value
            for findings in listed.history
            for reading in findings.readings
            if reading.rule == WEIGHT
        ]
        unfinished = before.status is Status.UNCHECKED and not before.awaits_detector
        # The same spreadsheet again is no new weighing, so it answers no recheck.
        if weight_mg in earlier and not unfinished:
            return
        figure = listed.figure
        edit = self.edit.require(Action.INSPECT, figure.parties)
        seen = Observation(
            readings={WEIGHT: GRAMS.decimal(weight_mg)},
            attested=True,
            faults=before.faults,
            supersedes=[findings.id for findings in listed.history],
        )
        inspection = draft(figure, uuid4(), seen)
        inspection.inspector = edit.change.person
        edit.snapshot.add(inspection)
        edit.audit(figure, audit_phrase(figure, inspection))
        listed.history.append(inspection.findings)
        edit.messages.extend(
            failure_messages(figure, inspection, before.problems, listed.verdict)
        )
        self.weighed_teams.add(figure.entry_id)

    def _described(self, listed: _Listed) -> str:
        own = listed.figure.team_figure
        parts = [str(listed.figure), own.name, own.get_plays_display().lower()]
        if self.inspected:
            now = listed.verdict
            parts += [GRAMS.show(now.weight) if now.weight else "", now.label]
        else:
            parts.append(own.stated_weight)
        return ", ".join(part for part in parts if part)


def _take(figures: list[Figure], piece: Piece) -> Figure | None:
    """Takes out the first figure of this kind, uniform and number, if there is one."""
    wanted = (piece.kind, piece.uniform or "", piece.number)
    for figure in figures:
        own = figure.team_figure
        if (own.kind, own.uniform, figure.number) == wanted:
            figures.remove(figure)
            return figure
    return None


def _arrive(edit: Edit, figure: Figure) -> _Listed:
    """A figure that joins the roster is a new one, or a barred one that is back."""
    if not figure._state.adding:
        return _Listed(figure, figure.history)
    edit.snapshot.add(figure.team_figure)
    edit.snapshot.add(figure)
    return _Listed(figure, [])


def _take_details(edit: Edit, figure: Figure, row: RosterRow, name: str) -> None:
    own = figure.team_figure
    if figure._state.adding:
        own.stated_mg = row.weight_mg
        own.name = name
        return
    details = {
        "name": name or own.name,
        "plays": row.pieces[0].plays or own.plays,
        "stated_mg": row.weight_mg or own.stated_mg,
    }
    if edit.update(own, details):
        # `TeamFigure.save` would count this, but a bulk save does not call it.
        own.edits += 1
