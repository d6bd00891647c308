from django.conf import settings
from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from boardtime.api.authentication import BearerAuthentication
from boardtime.views.errors import answer
from league.rules.spreadsheets.limits import MEGABYTE
from league.services.photos import MOST_MEGABYTES, MOST_PHOTOS
from league.views.pages import Respond

MOST_WITH_FILES = (MOST_PHOTOS * MOST_MEGABYTES + 1) * MEGABYTE


def limit_bodies(respond: Respond) -> Respond:
    """Refuses a body by its stated length, before any of it is stored. Django reads no more than that."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        files = request.content_type == "multipart/form-data" and _is_known(request)
        most = MOST_WITH_FILES if files else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if length.isdecimal() and int(length[:20]) > most:
            return answer(
                request, 413, f"That is more than Boardtime takes at once, which is {most // MEGABYTE} MB."
            )
        return respond(request)

    return middleware


def _is_known(request: HttpRequest) -> bool:
    try:
        return request.user.is_authenticated or bool(BearerAuthentication().authenticate(Request(request)))
    except AuthenticationFailed:
        return False
