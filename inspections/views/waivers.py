from functools import partial

from django.http import HttpResponse
from django.shortcuts import render

from inspections.forms.waivers import DecisionForm, WaiverRequestForm
from inspections.models import Figure, Waiver
from inspections.rules.limits import MEASURES
from inspections.services import waivers
from league.rules.access import Action
from league.services.access import authorize, rights_in
from league.views.forms import form_page, posted, submit
from league.views.pages import Request, page, paged
from tournaments.models import Tournament


@page
def waiver_list(request: Request, tournament: Tournament) -> HttpResponse:
    request.actor.signed_in()
    listed = Waiver.objects.visible_to(request.actor).filter(figure__entry__tournament=tournament).reverse()
    return render(
        request,
        "inspections/waivers/list.html",
        {"tournament": tournament, "waivers": paged(request, listed)},
    )


@page
def ask(request: Request, figure: Figure) -> HttpResponse:
    entry, failures = figure.entry, figure.verdict.failures
    authorize(request.actor, Action.REQUEST_WAIVER, entry.tournament, entry.parties)
    prefilled = [{"rule": f.rule, "value": MEASURES[f.rule].unit.decimal(f.value)} for f in failures]
    return form_page(
        request,
        WaiverRequestForm(initial=next(iter(prefilled), None), **posted(request)),
        partial(waivers.request_waiver, request.actor, figure),
        title=f"Ask for a waiver for {figure}",
        intro=" ".join(
            [*(f"{failure}." for failure in failures), "The figure is out until the waiver is granted."]
        ),
        button="Ask the committee",
        back=entry.get_absolute_url(),
        done="Your request is with the committee chair.",
        tournament=entry.tournament,
    )


@page
def detail(request: Request, waiver: Waiver) -> HttpResponse:
    entry, form = waiver.figure.entry, DecisionForm(**posted(request))
    rights = rights_in(request.actor, entry.tournament)
    context = {
        "tournament": entry.tournament,
        "waiver": waiver,
        "readings": waiver.figure.verdict.readings,
        "form": form,
        "may": rights.allowed(entry.parties),
    }
    act = partial(waivers.decide_waiver, request.actor, waiver)
    return submit(request, form, act, "The coach has been told.") or render(
        request, "inspections/waivers/detail.html", context
    )
