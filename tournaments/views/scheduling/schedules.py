from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpResponse

from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page, paged
from tournaments.forms.schedules import PlaceForm, PlacesForm, PostponeForm
from tournaments.models import Match, Move, Tournament
from tournaments.queries.results.matches import with_lines
from tournaments.queries.scheduling.places import place_of
from tournaments.queries.scheduling.schedules import schedule_url
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.services.scheduling import drafts, schedules

GAMES_PER_PAGE = 32


def schedule_form(
    request: Request,
    tournament: Tournament,
    form: forms.Form,
    act: Callable[..., Any],
    **page: Any,
) -> HttpResponse:
    """A director's form, which leads back to the schedule."""
    authorize(request.actor, Action.SCHEDULE, tournament)
    back = schedule_url(tournament)
    page = {"back": back, "then": back, **page}
    return form_page(
        request, form, act, tournament=tournament, zone=tournament.zone, **page
    )


def schedule_confirmation(
    request: Request, tournament: Tournament, act: Any, **words: Any
) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, tournament)
    act = partial(act, request.actor, tournament)
    return confirm_page(
        request, act, back=schedule_url(tournament), tournament=tournament, **words
    )


@page
def places(request: Request, tournament: Tournament) -> HttpResponse:
    @transaction.atomic
    def act(**_: object) -> None:
        for match in form.matches:
            changes = form.changes_to(match)
            if changes:
                drafts.move_in_draft(request.actor, match, **changes)

    authorize(request.actor, Action.SCHEDULE, tournament)
    snapshot = schedule_snapshot(tournament)
    to_play = [
        match for match in with_lines(snapshot.matches.values()) if match.to_play
    ]
    shown = paged(request, to_play, GAMES_PER_PAGE)
    boards = list(tournament.boards.prefetch_related("outages"))
    form = PlacesForm(list(shown), boards, **posted(request))
    return schedule_form(
        request,
        tournament,
        form,
        act,
        title="Boards and times",
        intro=f"Set any game by hand. Times are in {tournament.time_zone}.",
        button="Save",
        then=request.get_full_path(),
        done="Saved.",
        template="tournaments/schedules/places.html",
        shown=shown,
        drafted=len(snapshot.drafted),
        problems=[clash.words for clash in snapshot.clashes()],
    )


@page
def place(request: Request, match: Match) -> HttpResponse:
    current = place_of(Move.objects.filter(match=match).first() or match)
    return schedule_form(
        request,
        match.tournament,
        PlaceForm(
            match,
            initial={**current._asdict(), "pinned": match.pinned},
            **posted(request),
        ),
        partial(drafts.move_in_draft, request.actor, match),
        title=f"Move {match}",
        intro="The change is a draft until you publish it.",
        button="Save",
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
