from collections.abc import Sequence
from typing import Any

from django.db import transaction

from inspections.models import Figure, TeamFigure
from inspections.queries.rosters import left_behind, playing_figures
from inspections.rules import rosters
from inspections.rules.rosters import Kind, Piece
from inspections.services.station.rechecks import cancel_pass
from inspections.services.waivers.petitions import close_requests
from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import rights_in
from league.rules.access import Action
from league.rules.words import count
from league.services.changes import Change, begin_change
from tournaments.models import DeadlineKind, Entry
from tournaments.services.deadlines import check_in_time
from tournaments.services.locks import lock_tournament


@transaction.atomic
def add_figure(
    actor: Actor,
    entry: Entry,
    number: str,
    kind: str = Kind.PLAYER,
    uniform: str | None = None,
    **details: Any,
) -> Figure:
    change = open_roster(actor, entry)
    new = TeamFigure(
        team=entry.team, number=number, kind=kind, uniform=uniform or "", **details
    )
    [figure] = put_on_roster(entry, [new])
    change.audit(figure, f"Added {figure} to {entry}.")
    return figure


@transaction.atomic
def fill_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """Adds whatever the roster lacks of the minimum."""
    change = open_roster(actor, entry)
    barred = [figure.piece for figure in _barred_and_off(entry).values()]
    pieces = rosters.starters(_pieces(entry), entry.tournament.rules, barred)
    figures = put_on_roster(entry, [team_figure_for(entry, piece) for piece in pieces])
    if figures:
        change.audit(
            entry,
            f"Added {count(len(figures), 'figure')} to {entry} to make the minimum.",
        )
    return figures


@transaction.atomic
def reuse_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """Brings the same figures, and so their notes and season waivers. Each is inspected anew."""
    change = open_roster(actor, entry)
    if figures := put_on_roster(
        entry, [figure.team_figure for figure in left_behind(entry)]
    ):
        change.audit(
            entry,
            f"Brought {count(len(figures), 'figure')} from the last roster of {entry}.",
        )
    return figures


@transaction.atomic
def change_figure(
    actor: Actor, figure: Figure, number: str | None = None, **changes: Any
) -> Figure:
    """Sets `number`, `plays` or `historic`."""
    change = open_roster(actor, figure.entry)
    figure.refresh_from_db(fields=["kept_number", "team_figure"])
    figure.team_figure.refresh_from_db()
    change.update(figure.team_figure, changes)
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
    # The number is how a pass is matched to a figure, so only an inspector can change it and keep the pass.
    if not rights_in(change.actor, figure.tournament).may(
        Action.INSPECT, figure.parties
    ):
        cancel_pass(change, figure, f"Renumbered from {old}.")


@transaction.atomic
def withdraw_figure(actor: Actor, figure: Figure) -> Figure:
    """Takes a figure off the roster. Its inspections stay on record."""
    change = open_roster(actor, figure.entry)
    if Figure.objects.filter(id=figure.id, withdrawn=False).update(withdrawn=True):
        change.audit(figure, f"Took {figure} off the roster of {figure.entry}.")
        close_requests(change, figure, "The figure was taken off the roster.")
    figure.withdrawn = True
    return figure


def open_roster(actor: Actor, entry: Entry) -> Change:
    lock_tournament(entry.tournament, entry)
    change = begin_change(actor, Action.EDIT_ROSTER, entry.tournament, entry.parties)
    check_in_time(change, DeadlineKind.ROSTER_LOCK, entry.tournament, entry.parties)
    return change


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
    if cap := rosters.excess(
        _pieces(entry) + [f.piece for f in new], entry.tournament.rules
    ):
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
