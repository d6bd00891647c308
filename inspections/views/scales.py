from functools import partial
from uuid import uuid4

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from inspections.forms.scales import ScaleCheckForm
from inspections.models import ScaleCheck
from inspections.queries.station.scales import doubted_figures
from inspections.rules.scales import TOLERANCE_MG
from inspections.services.station import scales
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.measures import GRAMS
from league.rules.words import count
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.models import Tournament


@page
def scale_list(request: Request, tournament: Tournament) -> HttpResponse:
    def act(scale: str, test_g: str, shown_g: str) -> ScaleCheck | str:
        check = scales.check_scale(
            request.actor, tournament, uuid4(), test_g, shown_g, scale
        )
        if not check.passed:
            return check
        messages.success(request, f"The scale is good: {check}.")
        return request.path

    authorize(request.actor, Action.INSPECT, tournament)
    checks = tournament.scale_checks.select_related("checked_by").reverse()
    return form_page(
        request,
        ScaleCheckForm(tournament, **posted(request)),
        act,
        title="Check the scale",
        intro="Put a weight that you know on the scale. "
        f"It passes if it reads within {GRAMS.show(TOLERANCE_MG)}.",
        button="Record the check",
        back=reverse("inspection_progress", args=[tournament.id]),
        back_label="Back to Inspection",
        template="inspections/scales/list.html",
        tournament=tournament,
        checks=checks,
    )


@page
def detail(request: Request, check: ScaleCheck) -> HttpResponse:
    rights = authorize(request.actor, Action.INSPECT, check.tournament)
    doubted = doubted_figures(check)
    own = [d for d in doubted if not rights.may(Action.INSPECT, d.figure.parties)]
    context = {
        "tournament": check.tournament,
        "check": check,
        "doubted": doubted,
        "callable": len(doubted) - len(own),
        "own": len(own),
        "called": check.recalls.count(),
    }
    return render(request, "inspections/scales/detail.html", context)


@page
def call_back(request: Request, check: ScaleCheck) -> HttpResponse:
    def act() -> None:
        called = scales.call_back(request.actor, check)
        messages.success(request, f"Called back {count(called, 'figure')}.")

    authorize(request.actor, Action.INSPECT, check.tournament)
    return confirm_page(
        request,
        act,
        title=f"Call back what {check.scale} weighed?",
        button="Call them back",
        back=check.get_absolute_url(),
        tournament=check.tournament,
    )


@page
def undo_call_back(request: Request, check: ScaleCheck) -> HttpResponse:
    authorize(request.actor, Action.INSPECT, check.tournament)
    return confirm_page(
        request,
        partial(scales.undo_call_back, request.actor, check),
        title="Undo the call-back?",
        button="Undo the call-back",
        back=check.get_absolute_url(),
        done="The call-back is undone.",
        tournament=check.tournament,
    )


@page
def take_back(request: Request, check: ScaleCheck) -> HttpResponse:
    authorize(request.actor, Action.INSPECT, check.tournament)
    return confirm_page(
        request,
        partial(scales.take_back_check, request.actor, check),
        title="Take back this check?",
        intro=f"{check}. If that was a slip, take it back and check the scale again.",
        button="Take it back",
        back=reverse("scales", args=[check.tournament_id]),
        done="The check is taken back.",
        tournament=check.tournament,
    )
