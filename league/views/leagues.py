from functools import partial
from typing import Any

from django.db import transaction
from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.downloads import logo_response
from league.forms.fields import values_of
from league.forms.leagues import LeagueForm, LeagueSettingsForm, PastChampionForm
from league.models import League, PastChampion
from league.models.wording import with_text
from league.queries.access import authorize
from league.queries.audit import audit_trail
from league.rules.access import Action
from league.services import champions, leagues
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page, paged


@page
def create(request: Request) -> HttpResponse:
    def act(name: str, time_zone: str, kind: str) -> League:
        kind = kind or League.Kind.TOURNAMENT
        return leagues.create_league(request.actor, name, time_zone, kind)

    leagues.check_may_create_league(request.actor)
    return form_page(
        request,
        LeagueForm(**posted(request)),
        act,
        title="New league",
        button="Create league",
        back=reverse("home"),
    )


@page
def settings(request: Request, league: League) -> HttpResponse:
    @transaction.atomic
    def act(crest: bytes | None, remove_crest: bool = False, **changes: Any) -> League:
        if changes["color"] == league.look.color:
            # The box cannot be left blank, and the usual green has its stripes.
            del changes["color"]
        leagues.update_league(request.actor, league, **changes)
        if crest or remove_crest:
            leagues.set_crest(request.actor, league, crest)
        return league

    authorize(request.actor, Action.EDIT_LEAGUE, league)
    initial = values_of(league, LeagueSettingsForm)
    initial |= {"color": league.look.color, "links": "\n".join(league.links)}
    form = LeagueSettingsForm(initial=initial, **posted(request))
    if not league.logo:
        del form.fields["remove_crest"]
    return form_page(
        request,
        form,
        act,
        title="League settings",
        button="Save",
        back=league.get_absolute_url(),
        done="Settings saved.",
        template="league/leagues/settings.html",
        league=league,
    )


@page
def logo(request: Request, name: str) -> FileResponse:
    return logo_response(name)


@page
def add_past_champion(request: Request, league: League) -> HttpResponse:
    authorize(request.actor, Action.EDIT_LEAGUE, league)
    return form_page(
        request,
        PastChampionForm(**posted(request)),
        partial(champions.add_past_champion, request.actor, league),
        title="Add a past champion",
        intro="For a title that was won before you kept your games here.",
        button="Add champion",
        back=reverse("champions", args=[league.id]),
        done="Added.",
        league=league,
    )


@page
def remove_past_champion(request: Request, title: PastChampion) -> HttpResponse:
    authorize(request.actor, Action.EDIT_LEAGUE, title.league)
    return confirm_page(
        request,
        partial(champions.remove_past_champion, request.actor, title),
        title=f"Remove {title}?",
        button="Remove",
        danger=True,
        back=title.get_absolute_url(),
        league=title.league,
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
