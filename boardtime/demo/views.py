"""The demo's front page, and signing in with one click."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from boardtime.dashboard.leagues import home_context
from boardtime.demo.cast import CAST, TEAMS, address_of
from games.models import Protest
from games.services.strategy.practice import start_practice
from inspections.models import Waiver
from league.models import Account, League
from league.views.pages import Request, actor_of, page
from tournaments.models.matches import Status

EVENT = "Harvest Bowl"


@page
def front(
    request: Request, home: Callable[[HttpRequest], HttpResponseBase]
) -> HttpResponseBase:
    """The league with a tour for a visitor, and the usual `home` page once they have
    signed in.
    """
    if request.actor.known:
        return home(request)
    commissioner = address_of(CAST["commissioner"].name)
    league = League.objects.filter(people__account__email=commissioner).first()
    if league is None:
        return home(request)
    # A visitor may have renamed it, and then its part of the tour is left out.
    event = league.tournaments.filter(name=EVENT, public=True).first()
    live = event and event.matches.filter(status=Status.LIVE).first()
    context = {
        **home_context(request, league),
        "event": event,
        "live": live,
        "waiver": Waiver.objects.filter(
            tournament=event, status=Waiver.Status.PENDING
        ).first(),
        "protest": Protest.objects.filter(tournament=event).open().first(),
    }
    return render(request, "boardtime/demo/front.html", context)


def choose_role(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(
            request, "boardtime/demo/roles.html", {"cast": CAST, "teams": TEAMS}
        )
    names = {role: part.name for role, part in CAST.items()} | TEAMS
    if request.POST.get("role") not in names:
        raise Http404
    name = names[request.POST["role"]]
    account = Account.objects.filter(email=address_of(name)).first()
    if account is None:
        messages.error(
            request,
            f"Someone has deleted {name}'s account or changed its address. "
            "Choose another.",
        )
        return redirect("demo")
    login(request, account)
    then = request.POST.get("next", "")
    if then.startswith("/") and url_has_allowed_host_and_scheme(then, None):
        return redirect(then)
    return redirect("home")


@require_POST
def practice(request: HttpRequest) -> HttpResponse:
    """Signs a visitor in as a coach, and starts a game against the computer."""
    if not request.user.is_authenticated:
        account = Account.objects.filter(email=address_of(CAST["coach"].name)).first()
        if account is None:
            return redirect("demo")
        login(request, account)
    return redirect(start_practice(actor_of(request)))
