from functools import partial

from django.db import transaction
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from league.rules.access import Action
from league.services.access import authorize
from league.views.forms import form_page, posted
from league.views.pages import Request, page, paged
from tournaments.forms.schedules import BoardsForm, PlacesForm, PostponeForm
from tournaments.models import Match, Tournament
from tournaments.models.matches import OVER
from tournaments.services import schedules
from tournaments.views.matches import visible_matches


@page
def places(request: Request, tournament: Tournament) -> HttpResponse:
    @transaction.atomic
    def act(**_: object) -> None:
        for match in form.matches:
            if changes := form.changes_to(match):
                schedules.place_match(request.actor, match, **changes)

    authorize(request.actor, Action.SCHEDULE, tournament)
    matches = visible_matches(request.actor, tournament)
    shown = paged(request, [m for m in matches if m.status not in OVER], 64)
    form = PlacesForm(list(shown), list(tournament.boards.all()), **posted(request))
    with timezone.override(tournament.zone):
        return form_page(
            request,
            form,
            act,
            title="Boards and times",
            button="Save",
            back=tournament.get_absolute_url(),
            then=request.get_full_path(),
            done="Saved.",
            template="tournaments/schedules/places.html",
            tournament=tournament,
            shown=shown,
            problems=schedules.schedule_problems(matches),
        )


@page
def postpone(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, match.tournament)
    return form_page(
        request,
        PostponeForm(**posted(request)),
        partial(schedules.postpone, request.actor, match),
        title=f"Postpone {match}?",
        intro="It gives up its board and time, and is still to be played. "
        "Give it a new time when you have one.",
        button="Postpone",
        back=match.get_absolute_url(),
        tournament=match.tournament,
    )


@page
def add_boards(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, tournament)
    back = reverse("places", args=[tournament.id])
    return form_page(
        request,
        BoardsForm(**posted(request)),
        partial(schedules.add_boards, request.actor, tournament),
        title="Add boards",
        button="Add boards",
        back=back,
        then=back,
        tournament=tournament,
    )
