"""What a visitor with no account sees of a public event is drawn once for each change."""

import gzip
import hashlib
import re

from django.core.cache import caches
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.cache import patch_cache_control

from league.rules.digests import digest_of
from league.views.pages import Respond
from tournaments.queries.versions import KEPT_SECONDS

# Pages that show nothing which changes without a new version, as a live score does.
SHARED = re.compile(
    r"/(?:tournaments/(\w+)/(?:teams/|games/|placings/)?|stages/(\w+)/(?:embed/)?)",
    re.ASCII,
)
# By hand, because building the query would take the ORM longer than all the rest of the reply.
VERSIONS = """
    SELECT t.version, t.weighings, l.version
    FROM tournaments_tournament t JOIN league_league l ON l.id = t.league_id
    WHERE t.public AND t.id = COALESCE(%s, (SELECT tournament_id FROM tournaments_stage WHERE id = %s))
"""


def share_public_pages(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        key = _key(request)
        response: HttpResponse = (key and caches["pages"].get(key)) or respond(request)
        if "Cache-Control" not in response:
            # So that no proxy keeps one person's page for another.
            patch_cache_control(response, private=True, no_cache=True)
        if (
            key
            and "ETag" not in response
            and response.status_code == 200
            and not response.cookies
        ):
            # Of the page itself, since Django pads each zipped copy differently.
            page = (
                gzip.decompress(response.content)
                if "Content-Encoding" in response
                else response.content
            )
            response["ETag"] = f'W/"{hashlib.sha256(page).hexdigest()[:32]}"'
            caches["pages"].set(key, response, KEPT_SECONDS)
        if (
            key
            and "ETag" in response
            and response["ETag"] in request.headers.get("If-None-Match", "")
        ):
            return HttpResponseNotModified(
                headers={name: response[name] for name in ("ETag", "Cache-Control")}
            )
        return response

    return middleware


def _key(request: HttpRequest) -> str:
    found = request.method == "GET" and SHARED.fullmatch(request.path)
    if not found or request.COOKIES.keys() - {"csrftoken"}:
        return ""
    with connection.cursor() as cursor:
        cursor.execute(VERSIONS, found.groups())
        versions = cursor.fetchone()
    zipped = "gzip" in request.headers.get("Accept-Encoding", "")
    return digest_of((request.get_full_path(), versions, zipped)) if versions else ""
