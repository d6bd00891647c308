"""The station's one page, for a signed-in official or a paired tablet."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse

from inspections.forms.tablets import UnlockForm
from inspections.models import Tablet
from inspections.queries.station.tablets import REVOKED, paired_tablet
from inspections.rules.scales import MAIN_SCALE, TOLERANCE_MG
from inspections.services.station import tablets
from inspections.views.tablets import COOKIE
from league.errors import Forbidden
from league.queries.access import acting_person
from league.rules.access import Action
from league.views.pages import Request, page
from tournaments.models import Tournament

NOT_PAIRED = (
    "This device is not paired. An official can pair it under Inspection, then Tablets."
)


@page
def station(request: Request, tournament: Tournament) -> HttpResponse:
    person = acting_person(request.actor, Action.INSPECT, tournament)
    people = list(request.actor.people().values_list("id", flat=True))
    return _page(
        request,
        tournament,
        author={"id": person.id, "name": person.name},
        people=people,
    )


def tablet_station(request: HttpRequest) -> HttpResponse:
    tablet = paired_tablet(request.COOKIES.get(COOKIE, ""))
    if request.method == "POST":
        return _unlock(request, tablet)
    if tablet is None:
        return render(
            request,
            "error.html",
            {"heading": "Inspection station", "message": NOT_PAIRED},
        )
    pins = tablet.tournament.pins.select_related("person")
    officials = [
        {"id": pin.person_id, "name": pin.person.name}
        for pin in pins
        if not tablet.revoked
    ]
    revoked = REVOKED if tablet.revoked else ""
    return _page(
        request,
        tablet.tournament,
        tablet=tablet.name,
        officials=officials,
        revoked=revoked,
    )


def manifest(request: HttpRequest) -> JsonResponse:
    tournament = request.GET.get("tournament", "")
    start = (
        reverse("station", args=[tournament])
        if tournament.isascii() and tournament.isalnum()
        else None
    )
    app = {
        "name": "Boardtime inspection",
        "short_name": "Inspection",
        "start_url": start or reverse("tablet"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#101a15",
        "theme_color": "#101a15",
        "icons": [
            {"src": static("img/logo.svg"), "sizes": "any", "type": "image/svg+xml"}
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


def _page(
    request: HttpRequest, tournament: Tournament, **setup: object
) -> HttpResponse:
    get_token(request)
    scale = {"main": MAIN_SCALE, "tolerance": TOLERANCE_MG}
    context = {
        "tournament": tournament,
        "setup": {"tournament": tournament.id, "scale": scale, **setup},
    }
    return render(request, "inspections/station/station.html", context)


def _unlock(request: HttpRequest, tablet: Tablet | None) -> JsonResponse:
    if tablet is None:
        return JsonResponse({"detail": NOT_PAIRED}, status=403)
    try:
        form = UnlockForm(dict(json.loads(request.body)))
    except (ValueError, TypeError, RecursionError):
        form = UnlockForm()
    if not form.is_valid():
        return JsonResponse(
            {"detail": "Choose your name and type your PIN."}, status=400
        )
    try:
        return JsonResponse({"token": tablets.unlock(tablet, **form.cleaned_data)})
    except Forbidden as refusal:
        return JsonResponse({"detail": refusal.message}, status=refusal.status)
