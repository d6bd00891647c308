from functools import partial

from django.http import HttpResponse

from inspections.services.rosters.copying import copy_with_rosters
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.forms.tournaments import CopyForm
from tournaments.models import Tournament
from tournaments.rules.sequels import next_name


@page
def copy(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.EDIT_TOURNAMENT, tournament)
    return form_page(
        request,
        CopyForm(initial={"name": next_name(tournament.name)}, **posted(request)),
        partial(copy_with_rosters, request.actor, tournament),
        title=f"Run {tournament} again",
        intro="The copy has the same settings, boards, "
        "staff and exceptions for the whole event, "
        "and suggests the same formats. It has no games yet.",
        button="Make the copy",
        back=tournament.get_absolute_url(),
        tournament=tournament,
    )
