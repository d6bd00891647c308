from datetime import date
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
from tournaments.forms.stages import SEASON
from tournaments.forms.tournaments import (
    NewTournamentForm,
    PastSeasonForm,
    SolitaireSeasonForm,
    TournamentSettingsForm,
)
from tournaments.models import Stage, Tournament
from tournaments.models.tournaments import AnyTournament
from tournaments.queries.past_seasons import check_new_season
from tournaments.services import tournaments
from tournaments.services.draws.draws import draw_stage
from tournaments.services.entries.imports import import_entries


@page
def create(request: Request, league: League) -> HttpResponse:
    @transaction.atomic
    def act(
        teams: str, format: str = "later", games_each: int | None = None, **details: Any
    ) -> Tournament | str:
        tournament = tournaments.create_tournament(request.actor, league, **details)
        if _enter_teams(request, tournament, teams) < 2:
            return tournament
        if format == "later":
            # The draw lists the teams as they were read, so it is their preview too.
            return reverse("stage_draw", args=[tournament.id])
        if format == SEASON:
            length: dict[str, Any] = {}
            if games_each:
                length = {"games_each": games_each, "cross_division": True}
            draw_stage(
                request.actor,
                tournament,
                Stage.Format.ROUND_ROBIN,
                publish=True,
                weekly=True,
                **length,
            )
        else:
            draw_stage(request.actor, tournament, format, publish=True)
        return tournament

    authorize(request.actor, Action.CREATE_TOURNAMENT, AnyTournament(league))
    form_class = SolitaireSeasonForm if league.solitaire else NewTournamentForm
    earlier = Tournament.objects.none()
    if rights_in(request.actor, league).may(Action.EDIT_TOURNAMENT):
        earlier = league.tournaments.current()
    return form_page(
        request,
        form_class(league, **posted(request)),
        act,
        title="New season" if league.solitaire else "New season or tournament",
        button="Start the season" if league.solitaire else "Create it",
        back=league.get_absolute_url(),
        template="tournaments/tournaments/new.html",
        league=league,
        earlier=earlier[:3],
    )


def _enter_teams(request: Request, tournament: Tournament, pasted: str) -> int:
    if not pasted.strip():
        return 0
    try:
        return import_entries(request.actor, tournament, Import(pasted)).created
    except (Invalid, TooLarge) as refusal:
        raise Invalid(refusal.message, "teams") from None


@page
def past_season(request: Request, league: League) -> HttpResponse:
    @transaction.atomic
    def act(name: str, starts_on: date) -> str:
        check_new_season(request.actor, league, name)
        season = tournaments.create_tournament(
            request.actor,
            league,
            name,
            starts_on=starts_on,
            inspection_required=False,
            registration=Tournament.Registration.CLOSED,
        )
        games = draw_stage(
            request.actor, season, Stage.Format.OPEN, publish=True, name="Season"
        )
        return reverse("results_import", args=[games.id])

    authorize(request.actor, Action.CREATE_TOURNAMENT, AnyTournament(league))
    return form_page(
        request,
        PastSeasonForm(**posted(request)),
        act,
        title="Bring in a past season",
        intro="Next you paste its results, or choose your spreadsheet. "
        "That makes the teams, the games and the dates.",
        button="Next",
        back=league.get_absolute_url(),
        league=league,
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
def audit(request: Request, tournament: Tournament) -> HttpResponse:
    entries = paged(request, audit_trail(request.actor, tournament))
    with_text(entries)
    context = {"tournament": tournament, "entries": entries, "zone": tournament.zone}
    return render(request, "league/audit/trail.html", context)
