from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.forms.fields import values_of
from league.forms.leagues import LeagueForm, LeagueSettingsForm
from league.models import League
from league.models.wording import with_text
from league.queries.access import authorize
from league.queries.audit import audit_trail
from league.rules.access import Action
from league.services import leagues
from league.views.forms import form_page, posted
from league.views.pages import Request, page, paged


@page
def create(request: Request) -> HttpResponse:
    leagues.check_may_create_league(request.actor)
    return form_page(
        request,
        LeagueForm(**posted(request)),
        partial(leagues.create_league, request.actor),
        title="New league",
        button="Create league",
        back=reverse("home"),
    )


@page
def settings(request: Request, league: League) -> HttpResponse:
    authorize(request.actor, Action.EDIT_LEAGUE, league)
    return form_page(
        request,
        LeagueSettingsForm(
            initial=values_of(league, LeagueSettingsForm), **posted(request)
        ),
        partial(leagues.update_league, request.actor, league),
        title="League settings",
        button="Save",
        back=league.get_absolute_url(),
        done="Settings saved.",
        template="league/leagues/settings.html",
        league=league,
    )


@page
def audit(request: Request, league: League) -> HttpResponse:
    entries = paged(request, audit_trail(request.actor, league))
    with_text(entries)
    return render(
        request,
        "league/audit/trail.html",
        {"league": league, "entries": entries, "zone": league.zone},
    )
