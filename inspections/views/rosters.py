from functools import partial

from django.http import HttpResponse

from inspections.forms.rosters import FigureForm, NumberForm, PlayerForm
from inspections.models import Figure
from inspections.queries.rosters.rosters import left_behind
from inspections.services.rosters import rosters
from league.forms.fields import values_of
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.words import listed
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.models import Entry


@page
def fill(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.EDIT_ROSTER, entry.tournament, entry.parties)
    return confirm_page(
        request,
        partial(rosters.fill_roster, request.actor, entry),
        title=f"Fill the roster of {entry} to the minimum?",
        button="Fill the roster",
        back=entry.get_absolute_url(),
        done="The roster has its minimum. Tap a figure to change its number.",
        tournament=entry.tournament,
    )


@page
def add(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.EDIT_ROSTER, entry.tournament, entry.parties)
    if not entry.tournament.inspection_required:
        return _add_player(request, entry)
    return form_page(
        request,
        FigureForm(initial={"uniform": "dark"}, **posted(request)),
        partial(rosters.add_figure, request.actor, entry),
        title=f"Add a figure to {entry}",
        button="Add figure",
        back=entry.get_absolute_url(),
        then=entry.get_absolute_url(),
        done="Figure added.",
        tournament=entry.tournament,
    )


def _add_player(request: Request, entry: Entry) -> HttpResponse:
    """It comes back to itself, since players are added several at a time."""
    return form_page(
        request,
        PlayerForm(**posted(request)),
        partial(rosters.add_player, request.actor, entry),
        title=f"Add a player to {entry}",
        button="Add player",
        back=entry.get_absolute_url(),
        back_label="Back to the team",
        then=request.path,
        done="Added. Add another, or go back to the team.",
        tournament=entry.tournament,
    )


@page
def reuse(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.EDIT_ROSTER, entry.tournament, entry.parties)
    coming = [figure.team_figure for figure in left_behind(entry)]
    here = entry.figures.filter(withdrawn=False).count()
    intro = "It has no figure that this roster lacks."
    if coming:
        total = here + len(coming)
        intro = (
            f"This takes the roster from {here} to {total} by adding {listed(coming)}."
        )
    return confirm_page(
        request,
        partial(rosters.reuse_roster, request.actor, entry),
        title=f"Bring the last roster of {entry}?",
        intro=intro,
        button="Bring the last roster",
        back=entry.get_absolute_url(),
        tournament=entry.tournament,
    )


@page
def renumber(request: Request, figure: Figure) -> HttpResponse:
    authorize(
        request.actor, Action.EDIT_ROSTER, figure.entry.tournament, figure.entry.parties
    )
    initial = values_of(figure.team_figure, NumberForm) | {"number": figure.number}
    return form_page(
        request,
        NumberForm(initial=initial, **posted(request)),
        partial(rosters.change_figure, request.actor, figure),
        title=f"Name, number and position of {figure}",
        intro=(
            "If the coach changes the number of an inspected figure, it needs a "
            "recheck. At any other event where it is already entered, it keeps its "
            "number and its pass."
        ),
        button="Save",
        back=figure.get_absolute_url(),
        then=figure.entry.get_absolute_url(),
        tournament=figure.entry.tournament,
    )


@page
def withdraw(request: Request, figure: Figure) -> HttpResponse:
    authorize(
        request.actor, Action.EDIT_ROSTER, figure.entry.tournament, figure.entry.parties
    )
    return confirm_page(
        request,
        partial(rosters.withdraw_figure, request.actor, figure),
        title=f"Take {figure} off the roster?",
        intro=(
            "Its inspections stay on record, and a barred figure is still barred if "
            "it is added again."
        ),
        button="Take it off",
        danger=True,
        back=figure.entry.get_absolute_url(),
        tournament=figure.entry.tournament,
    )
