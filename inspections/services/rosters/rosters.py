from collections.abc import Sequence

from django.db import transaction

from inspections.models import Figure, TeamFigure
from inspections.queries.rosters.rosters import left_behind
from inspections.rules import rosters
from inspections.rules.rosters import Kind, Piece, Uniform
from inspections.services.station.rechecks import cancel_pass
from inspections.services.waivers.petitions import close_requests
from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.people import without_childrens_names
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import Change, changing
from tournaments.models import DeadlineKind, Entry
from tournaments.services.deadlines import check_in_time


def add_figure(
    actor: Actor,
    entry: Entry,
    number: str,
    kind: str = Kind.PLAYER,
    uniform: str | None = None,
    plays: str = "",
    historic: bool = False,
    name: str = "",
) -> Figure:
    with changing(actor, Action.EDIT_ROSTER, entry) as (change, entry):
        check_roster_open(change, entry)
        new = TeamFigure(
            team=entry.team,
            number=number,
            kind=kind,
            uniform=uniform or "",
            plays=plays,
            historic=historic,
            name=without_childrens_names(entry.tournament.league, name),
        )
        [figure] = put_on_roster(Roster.of(entry), [new])
        change.audit(figure, say("roster.added", figure=str(figure), team=entry))
        return figure


def add_player(
    actor: Actor, entry: Entry, number: str, name: str = "", plays: str = ""
) -> None:
    """Where nothing is inspected, a player is simply on the team, in either jersey."""
    with transaction.atomic():
        for uniform in Uniform:
            add_figure(actor, entry, number, Kind.PLAYER, uniform, plays, name=name)


def fill_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """Adds whatever the roster lacks of the minimum."""
    with changing(actor, Action.EDIT_ROSTER, entry) as (change, entry):
        check_roster_open(change, entry)
        roster = Roster.of(entry)
        barred = [figure.piece for figure in roster.barred_and_off.values()]
        pieces = rosters.starters(roster.pieces, roster.rules, barred)
        new = [team_figure_for(entry, piece) for piece in pieces]
        figures = put_on_roster(roster, new)
        if figures:
            how_many = count(len(figures), "figure")
            change.audit(entry, say("roster.filled", figures=how_many, team=entry))
        return figures


def reuse_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """The same figures come with their notes and season waivers, but no passes."""
    with changing(actor, Action.EDIT_ROSTER, entry) as (change, entry):
        check_roster_open(change, entry)
        brought = [figure.team_figure for figure in left_behind(entry)]
        figures = put_on_roster(Roster.of(entry), brought)
        if figures:
            how_many = count(len(figures), "figure")
            change.audit(entry, say("roster.reused", figures=how_many, team=entry))
        return figures


def change_figure(
    actor: Actor,
    figure: Figure,
    number: str | None = None,
    plays: str | None = None,
    historic: bool | None = None,
    name: str | None = None,
) -> Figure:
    """Whatever is None stays as it is."""
    given = {"plays": plays, "historic": historic}
    values = {name: value for name, value in given.items() if value is not None}
    with changing(actor, Action.EDIT_ROSTER, figure) as (change, figure):
        check_roster_open(change, figure.entry)
        change.update(figure.team_figure, values)
        if name is not None:
            _rename(change, figure, without_childrens_names(change.scope.league, name))
        if number is not None and number != figure.number:
            _renumber(change, figure, number)
        return figure


def _rename(change: Change, figure: Figure, name: str) -> None:
    """The same player in the other jersey is renamed too."""
    own = figure.team_figure
    twins = TeamFigure.objects.filter(
        appearances__entry=figure.entry, kind=own.kind, number=own.number, name=own.name
    )
    for twin in twins.exclude(uniform=own.uniform):
        change.update(twin, {"name": name})
    change.update(own, {"name": name})


def _renumber(change: Change, figure: Figure, number: str) -> None:
    """For this event and later rosters. In its other events it keeps its number."""
    own, old = figure.team_figure, figure.number
    own.appearances.filter(kept_number="").update(kept_number=own.number)
    own.appearances.filter(id=figure.id).update(kept_number="")
    figure.kept_number, own.number = "", old
    change.update(own, {"number": number})
    # A pass is matched to a figure by number, so only an official's change keeps it.
    if not change.rights.may(Action.INSPECT, figure.parties):
        cancel_pass(change, figure, f"Renumbered from {old}.")


def withdraw_figure(actor: Actor, figure: Figure) -> Figure:
    """Takes a figure off the roster. Its inspections stay on record."""
    with changing(actor, Action.EDIT_ROSTER, figure) as (change, figure):
        check_roster_open(change, figure.entry)
        if not figure.withdrawn:
            figure.save_checked(withdrawn=True)
            phrase = say("roster.withdrawn", figure=str(figure), team=figure.entry)
            change.audit(figure, phrase)
            close_requests(change, figure, "The figure was taken off the roster.")
        return figure


def check_roster_open(change: Change, entry: Entry) -> None:
    check_in_time(change, DeadlineKind.ROSTER_LOCK, entry.tournament, entry.parties)


def team_figure_for(entry: Entry, piece: Piece) -> TeamFigure:
    uniform, plays = piece.uniform or "", piece.plays or ""
    return TeamFigure(
        team_id=entry.team_id,
        number=piece.number,
        kind=piece.kind,
        uniform=uniform,
        plays=plays,
    )


class Roster:
    """A team's figures in memory. Adding to it checks everything and saves nothing."""

    def __init__(self, entry: Entry, figures: Sequence[Figure]) -> None:
        """`figures` are all that the entry has had, read `with_history`."""
        self.entry = entry
        self.rules = entry.tournament.rules
        self.playing = [figure for figure in figures if not figure.withdrawn]
        self.pieces = [figure.piece for figure in self.playing]
        self.last_position = len(figures)
        # By name, such as “White 13”.
        self.barred_and_off = {
            str(figure): figure
            for figure in figures
            if figure.withdrawn and figure.standing.barred
        }

    @classmethod
    def of(cls, entry: Entry) -> "Roster":
        return cls(entry, list(entry.figures.with_history()))

    def add(self, new: Sequence[TeamFigure]) -> list[Figure]:
        for team_figure in new:
            team_figure.check_fields()
            if team_figure.kind == Kind.PLAYER and not team_figure.uniform:
                raise Invalid(
                    "A player wears the dark or the white jersey. Choose one.",
                    "uniform",
                )
        pieces = self.pieces + [team_figure.piece for team_figure in new]
        cap = rosters.excess(pieces, self.rules)
        if new and cap:
            raise Conflict(cap)
        self.pieces = pieces
        figures = [self._figure_for(team_figure) for team_figure in new]
        self.playing += figures
        return figures

    def _figure_for(self, team_figure: TeamFigure) -> Figure:
        # A barred figure that is entered again comes back with its history.
        figure = self.barred_and_off.pop(str(team_figure), None)
        if figure:
            figure.withdrawn = False
            return figure
        self.last_position += 1
        return Figure(
            entry=self.entry, team_figure=team_figure, position=self.last_position
        )


def put_on_roster(roster: Roster, new: Sequence[TeamFigure]) -> list[Figure]:
    figures = roster.add(new)
    returning = [figure.id for figure in figures if not figure._state.adding]
    Figure.objects.filter(id__in=returning).update(withdrawn=False)
    fresh = [figure for figure in figures if figure._state.adding]
    TeamFigure.objects.bulk_create(
        figure.team_figure for figure in fresh if figure.team_figure._state.adding
    )
    Figure.objects.bulk_create(fresh)
    return figures
