from collections.abc import Sequence

from inspections.models import Figure, TeamFigure
from inspections.queries.rosters import left_behind, playing_figures
from inspections.rules import rosters
from inspections.rules.rosters import Kind, Piece
from inspections.services.station.rechecks import cancel_pass
from inspections.services.waivers.petitions import close_requests
from league.errors import Conflict, Invalid
from league.models import Actor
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
        )
        [figure] = put_on_roster(entry, [new])
        change.audit(figure, say("roster.added", figure=str(figure), team=entry))
        return figure


def fill_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """Adds whatever the roster lacks of the minimum."""
    with changing(actor, Action.EDIT_ROSTER, entry) as (change, entry):
        check_roster_open(change, entry)
        barred = [figure.piece for figure in _barred_and_off(entry).values()]
        pieces = rosters.starters(_pieces(entry), entry.tournament.rules, barred)
        new = [team_figure_for(entry, piece) for piece in pieces]
        figures = put_on_roster(entry, new)
        if figures:
            how_many = count(len(figures), "figure")
            change.audit(entry, say("roster.filled", figures=how_many, team=entry))
        return figures


def reuse_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """The same figures come with their notes and season waivers, but no passes."""
    with changing(actor, Action.EDIT_ROSTER, entry) as (change, entry):
        check_roster_open(change, entry)
        brought = [figure.team_figure for figure in left_behind(entry)]
        figures = put_on_roster(entry, brought)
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
) -> Figure:
    """Whatever is None stays as it is."""
    given = {"plays": plays, "historic": historic}
    values = {name: value for name, value in given.items() if value is not None}
    with changing(actor, Action.EDIT_ROSTER, figure) as (change, figure):
        check_roster_open(change, figure.entry)
        change.update(figure.team_figure, values)
        if number is not None and number != figure.number:
            _renumber(change, figure, number)
        return figure


def _renumber(change: Change, figure: Figure, number: str) -> None:
    """For this event and the rosters brought after it. Wherever else it is entered, it keeps its number."""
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


def _barred_and_off(entry: Entry) -> dict[str, Figure]:
    """By name, such as “White 13”."""
    gone = entry.figures.filter(withdrawn=True).with_history()
    return {str(figure): figure for figure in gone if figure.standing.barred}


def _pieces(entry: Entry) -> list[Piece]:
    return [figure.piece for figure in playing_figures(entry)]


def team_figure_for(entry: Entry, piece: Piece) -> TeamFigure:
    uniform, plays = piece.uniform or "", piece.plays or ""
    return TeamFigure(
        team=entry.team,
        number=piece.number,
        kind=piece.kind,
        uniform=uniform,
        plays=plays,
    )


def put_on_roster(entry: Entry, new: Sequence[TeamFigure]) -> list[Figure]:
    for team_figure in new:
        team_figure.check_fields()
        if team_figure.kind == Kind.PLAYER and not team_figure.uniform:
            raise Invalid(
                "A player wears the dark or the white uniform. Choose one.", "uniform"
            )
    pieces = _pieces(entry) + [team_figure.piece for team_figure in new]
    if cap := rosters.excess(pieces, entry.tournament.rules):
        raise Conflict(cap)
    # A barred figure that is entered again is the same figure, and comes back with its history.
    barred, figures = _barred_and_off(entry), []
    for position, team_figure in enumerate(new, entry.figures.count() + 1):
        if figure := barred.pop(str(team_figure), None):
            figure.save_checked(withdrawn=False)
        figures.append(
            figure or Figure(entry=entry, team_figure=team_figure, position=position)
        )
    fresh = [figure for figure in figures if figure._state.adding]
    TeamFigure.objects.bulk_create(
        f.team_figure for f in fresh if f.team_figure._state.adding
    )
    Figure.objects.bulk_create(fresh)
    return figures
