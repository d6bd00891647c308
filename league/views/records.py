"""What each league holds about whoever is signed in, and claims to be someone."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.forms.people import ChildForm, ClaimDecisionForm
from league.models import Claim, League
from league.queries.people import own_adult
from league.services.people import claims, people
from league.views.forms import form_page, posted
from league.views.pages import Request, page


@page
def own_records(request: Request) -> HttpResponse:
    account = request.actor.signed_in()
    context = {
        "records": account.people.select_related("league").order_by(
            "league__name", "league", "child", "name"
        ),
        "claims": Claim.objects.filter(account=account).select_related(
            "person__league"
        ),
    }
    return render(request, "league/people/own.html", context)


@page
def add_child(request: Request, league: League) -> HttpResponse:
    guardian = own_adult(request.actor, league)
    return form_page(
        request,
        ChildForm(**posted(request)),
        partial(people.add_person, request.actor, league, guardian=guardian),
        title=f"Add a child to {league}",
        intro="You will act for them from your own account, and get their notices.",
        button="Add child",
        back=reverse("own_records"),
        then=reverse("own_records"),
        done="Added. Choose them as the coach when you register a team.",
    )


@page
def decide_claim(request: Request, claim: Claim) -> HttpResponse:
    back = reverse("people", args=[claim.person.league_id])
    return form_page(
        request,
        ClaimDecisionForm(**posted(request)),
        partial(claims.decide_claim, request.actor, claim),
        title=f"Is this {claim.person.name}?",
        button="Save",
        back=back,
        then=back,
        done="Saved.",
        template="league/people/claim.html",
        league=claim.person.league,
        claim=claim,
    )
