from functools import partial
from typing import Any

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.errors import Conflict, Invalid, TooLarge
from league.models import League
from league.models.wording import with_text
from league.queries.access import authorize, rights_in
from league.queries.audit import audit_trail
from league.rules.access import Action
from league.services.imports import Import
from league.views.forms import form_page, posted
from league.views.pages import Request, page, paged
from tournaments.forms.tournaments import (
    CopyForm,
    NewTournamentForm,
    TournamentSettingsForm,
)
from tournaments.models import Tournament
from tournaments.models.tournaments import AnyTournament
from tournaments.services import tournaments
from tournaments.services.copying import copy_tournament
from tournaments.services.entries.imports import import_entries


@page
def league_tournaments(request: Request, league: League) -> HttpResponse:
    visible = (
        Tournament.objects.visible_to(request.actor)
        .filter(league=league)
        .select_related("champion")
    )
    archive = "archived" in request.GET
    context = {
        "league": league,
        "tournaments": paged(request, visible.filter(archived=archive), 50),
        "archive": archive,
        "archived": visible.filter(archived=True).count(),
        "may_create": rights_in(request.actor, AnyTournament(league)).may(
            Action.CREATE_TOURNAMENT
        ),
    }
    return render(request, "tournaments/tournaments/list.html", context)


@page
def create(request: Request, league: League) -> HttpResponse:
    @transaction.atomic
    def act(teams: str, **details: Any) -> Tournament | str:
        tournament = tournaments.create_tournament(request.actor, league, **details)
        if not teams.strip():
            return tournament
        try:
            imported = import_entries(request.actor, tournament, Import(teams))
        except (Invalid, TooLarge) as refusal:
            raise Invalid(refusal.message, "teams") from None
        # The draw lists the teams as they were read, so it is the list's preview too.
        return (
            reverse("stage_draw", args=[tournament.id])
            if imported.created > 1
            else tournament
        )

    authorize(request.actor, Action.CREATE_TOURNAMENT, AnyTournament(league))
    return form_page(
        request,
        NewTournamentForm(**posted(request)),
        act,
        title="New tournament",
        button="Create tournament",
        back=league.get_absolute_url(),
        template="tournaments/tournaments/new.html",
        league=league,
        earlier=Tournament.objects.involving(request.actor)
        .current()
        .filter(league=league)[:3]
        if rights_in(request.actor, league).may(Action.EDIT_TOURNAMENT)
        else [],
    )


@page
def settings(request: Request, tournament: Tournament) -> HttpResponse:
    def act(move_schedule: bool | None, **changes: Any) -> Tournament:
        if move := tournaments.schedule_move_for(tournament, changes):
            form.could_move = move.lines()
        if form.could_move and not form.has_answered():
            raise Conflict(
                "Nothing is saved yet. "
                "Choose whether the schedule moves too, then save again."
            )
        return tournaments.update_tournament(
            request.actor, tournament, move_schedule=bool(move_schedule), **changes
        )

    authorize(request.actor, Action.EDIT_TOURNAMENT, tournament)
    form = TournamentSettingsForm(tournament, **posted(request))
    return form_page(
        request,
        form,
        act,
        title="Settings",
        button="Save",
        back=tournament.get_absolute_url(),
        done="Settings saved.",
        template="tournaments/tournaments/settings.html",
        tournament=tournament,
    )


@page
def copy(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.EDIT_TOURNAMENT, tournament)
    return form_page(
        request,
        CopyForm(initial={"name": tournament.name}, **posted(request)),
        partial(copy_tournament, request.actor, tournament),
        title=f"Run {tournament} again",
        intro="The copy has the same settings, boards, "
        "staff and exceptions for the whole event, "
        "and suggests the same formats. It has no games yet.",
        button="Make the copy",
        back=tournament.get_absolute_url(),
        tournament=tournament,
    )


@page
def audit(request: Request, tournament: Tournament) -> HttpResponse:
    entries = paged(request, audit_trail(request.actor, tournament))
    with_text(entries)
    context = {"tournament": tournament, "entries": entries, "zone": tournament.zone}
    return render(request, "league/audit/trail.html", context)
