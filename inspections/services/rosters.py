from collections.abc import Sequence

from django.db import transaction

from inspections.models import Figure, TeamFigure
from inspections.rules import rosters
from inspections.rules.rosters import Kind, Piece
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.words import count
from league.services.access import Authority, authorize
from tournaments.models import Entry
from tournaments.services.locks import lock_tournament


def roster(actor: Actor, entry: Entry) -> list[Figure]:
    authorize(actor, Action.SEE_RECORDS, entry.tournament, entry.parties)
    return list(entry.figures.with_history())


@transaction.atomic
def add_figure(
    actor: Actor, entry: Entry, number: str, kind: str = Kind.PLAYER, uniform: str | None = None
) -> Figure:
    authority = _open_roster(actor, entry)
    [figure] = _add(entry, [TeamFigure(team=entry.team, number=number, kind=kind, uniform=uniform or "")])
    authority.audit(figure, f"Added {figure} to {entry}.")
    return figure


@transaction.atomic
def fill_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """Adds whatever the roster lacks of the minimum."""
    authority = _open_roster(actor, entry)
    pieces = rosters.starters(_pieces(entry), entry.tournament.rules)
    figures = _add(
        entry,
        [TeamFigure(team=entry.team, number=p.number, kind=p.kind, uniform=p.uniform or "") for p in pieces],
    )
    if figures:
        authority.audit(entry, f"Added {count(len(figures), 'figure')} to {entry} to make the minimum.")
    return figures


@transaction.atomic
def renumber_figure(actor: Actor, figure: Figure, number: str) -> Figure:
    _open_roster(actor, figure.entry).change(figure.team_figure, {"number": number})
    return figure


@transaction.atomic
def withdraw_figure(actor: Actor, figure: Figure) -> Figure:
    """Takes a figure off the roster. Its inspections stay on record."""
    authority = _open_roster(actor, figure.entry)
    if Figure.objects.filter(id=figure.id, withdrawn=False).update(withdrawn=True):
        authority.audit(figure, f"Took {figure} off the roster of {figure.entry}.")
    figure.withdrawn = True
    return figure


def _open_roster(actor: Actor, entry: Entry) -> Authority:
    lock_tournament(entry.tournament, entry)
    return authorize(actor, Action.EDIT_ROSTER, entry.tournament, entry.parties)


def _pieces(entry: Entry) -> list[Piece]:
    return [f.team_figure.piece for f in entry.figures.filter(withdrawn=False).select_related("team_figure")]


def _add(entry: Entry, new: Sequence[TeamFigure]) -> list[Figure]:
    for team_figure in new:
        team_figure.check_fields()
        if team_figure.kind == Kind.PLAYER and not team_figure.uniform:
            raise Invalid("A player wears the dark or the white uniform. Choose one.", "uniform")
    if cap := rosters.excess(_pieces(entry) + [f.piece for f in new], entry.tournament.rules):
        raise Conflict(cap)
    TeamFigure.objects.bulk_create(new)
    return Figure.objects.bulk_create(
        Figure(entry=entry, team_figure=team_figure, position=position)
        for position, team_figure in enumerate(new, entry.figures.count() + 1)
    )
