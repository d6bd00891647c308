"""What a visitor sees of a league or an event is drawn once for each change."""

import gzip
import hashlib
import re
from typing import Any

from django.db.models import OuterRef, Subquery, Sum
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.cache import patch_cache_control

from games.models import ScoreSheet
from games.queries.results.results import ON_SHEET
from league.views.pages import Respond
from tournaments.models import Stage, Tournament
from tournaments.queries.versions import cached, store

# Only pages that change with the version alone. A live score does not.
SHARED = re.compile(
    r"/(?:tournaments/(\w+)/(?:teams/|games/|placings/)?|stages/(\w+)/(?:embed/)?)",
    re.ASCII,
)
LEAGUE_HOME = re.compile(r"/leagues/(\w+)/", re.ASCII)
# Built once, since building a query takes the ORM longer than the rest of the reply.
BY_TOURNAMENT = (
    Tournament.objects.filter(public=True)
    .order_by()
    .values_list("version", "weighings", "league__version")
)
BY_STAGE = (
    Stage.objects.filter(tournament__public=True)
    .order_by()
    .values_list(
        "tournament__version", "tournament__weighings", "tournament__league__version"
    )
)
# A league's home also shows live scores, which change with each tap on a sheet.
TAPS = (
    ScoreSheet.objects.filter(
        match__tournament=OuterRef("id"), match__status__in=ON_SHEET
    )
    .values("match__tournament")
    .annotate(taps=Sum("version"))
    .order_by()
    .values("taps")
)
BY_LEAGUE = (
    Tournament.objects.filter(public=True)
    .order_by("id")
    .values_list("id", "version", "league__version", Subquery(TAPS))
)


def share_public_pages(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        version = _shared_version(request)
        if not version:
            return _private(respond(request))
        zipped = "gzip" in request.headers.get("Accept-Encoding", "")
        question = ("page", request.get_full_path(), zipped)
        response: HttpResponse | None = cached(question, version)
        if response is None:
            response = _private(respond(request))
            if response.status_code != 200 or response.cookies:
                return response
            response["ETag"] = _etag(response)
            store(question, version, response)
        if response["ETag"] in request.headers.get("If-None-Match", ""):
            headers = {name: response[name] for name in ("ETag", "Cache-Control")}
            return HttpResponseNotModified(headers=headers)
        return response

    return middleware


def _shared_version(request: HttpRequest) -> list[Any]:
    """Empty unless everyone who makes this request gets the same page."""
    if request.method != "GET" or request.COOKIES.keys() - {"csrftoken"}:
        return []
    if home := LEAGUE_HOME.fullmatch(request.path):
        return list(BY_LEAGUE.filter(league=home[1]))
    found = SHARED.fullmatch(request.path)
    if not found:
        return []
    tournament, stage = found.groups()
    if stage:
        return list(BY_STAGE.filter(id=stage))
    return list(BY_TOURNAMENT.filter(id=tournament))


def _private(response: HttpResponse) -> HttpResponse:
    """So that no proxy keeps one person's page for another."""
    if "Cache-Control" not in response:
        patch_cache_control(response, private=True, no_cache=True)
    return response


def _etag(response: HttpResponse) -> str:
    # Of the page itself, since Django pads each zipped copy differently.
    page = response.content
    if "Content-Encoding" in response:
        page = gzip.decompress(page)
    return f'W/"{hashlib.sha256(page).hexdigest()[:32]}"'
