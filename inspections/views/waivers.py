from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from inspections.forms.petitions import SubstanceForm
from inspections.forms.waivers import WaiverRequestForm
from inspections.models import Item, Petition, Substance, Waiver
from inspections.queries.station.items import problems_now
from inspections.queries.waivers.petitions import by_urgency, coaches_of
from inspections.services.waivers.substances import request_substance
from inspections.services.waivers.waivers import request_waiver
from league.queries.access import authorize, find, rights_in
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page, paged
from tournaments.models import Tournament


@page
def waiver_list(request: Request, tournament: Tournament) -> HttpResponse:
    actor = request.actor
    actor.check_known()
    petitions: list[Petition] = [
        *Waiver.objects.visible_to(actor).filter(tournament=tournament),
        *Substance.objects.visible_to(actor)
        .filter(tournament=tournament)
        .select_related("tournament"),
    ]
    may = rights_in(actor, tournament).allowed(coaches_of(tournament))
    context = {
        "tournament": tournament,
        "rows": paged(request, by_urgency(petitions)),
        "substances": Substance.objects.approved_for(tournament)
        if may["see_records"]
        else None,
        "may": may,
    }
    return render(request, "inspections/waivers/list.html", context)


@page
def ask(request: Request, model: type[Item], id: str) -> HttpResponse:
    item: Item = find(model, request.actor, id)
    authorize(request.actor, Action.REQUEST_WAIVER, item.tournament, item.parties)
    return form_page(
        request,
        WaiverRequestForm(item, **posted(request)),
        partial(request_waiver, request.actor, item),
        title=f"Ask for a waiver for {item}",
        intro=" ".join(
            [
                *problems_now(item),
                "While it breaks a rule, it is out until a waiver is granted.",
            ]
        ),
        button="Ask the committee",
        back=item.get_absolute_url(),
        done="Your request is with the committee chair.",
        template="inspections/waivers/ask.html",
        tournament=item.tournament,
    )


@page
def ask_substance(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.REQUEST_WAIVER, tournament, coaches_of(tournament))
    return form_page(
        request,
        SubstanceForm(**posted(request)),
        partial(request_substance, request.actor, tournament),
        title="Ask to use a substance",
        intro="Once approved, it may be used throughout the league.",
        button="Ask the committee",
        back=reverse("waivers", args=[tournament.id]),
        done="Your request is with the committee chair.",
        tournament=tournament,
    )
