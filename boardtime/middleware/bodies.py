import re
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from boardtime.error_pages import answer, disk_full
from boardtime.ops.hosting.bodies import (
    MISSING_BODY,
    MOST_IN_A_BACKUP,
    MOST_WITH_FILES,
    MissingBody,
)
from inspections.api.authentication import BearerOrPinAuthentication
from league.models import SetupLink
from league.rules.spreadsheets.limits import MEGABYTE
from league.views.pages import Respond, actor_of

RESTORE = re.compile(r"/setup/(\w+)/restore/")


def limit_bodies(respond: Respond) -> Respond:
    """Refuses a body that is too long, and runs no view for one that is missing."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        most = _limit_for(request)
        if length.isdecimal() and int(length[:20]) > most:
            return answer(
                request,
                413,
                "That is more than Boardtime takes at once, "
                f"which is {most // MEGABYTE} MB.",
            )
        match request.META.get("asgi.scope", {}).get(MISSING_BODY):
            case MissingBody.TO_COME:
                return HttpResponse(status=HTTPStatus.CONTINUE)
            case MissingBody.LATE:
                return answer(
                    request, 408, "Only part of that arrived, so nothing was saved."
                )
            case MissingBody.NO_ROOM:
                return disk_full(request)
        return respond(request)

    return middleware


def _limit_for(request: HttpRequest) -> int:
    if request.content_type == "multipart/form-data":
        restore = RESTORE.fullmatch(request.path)
        if restore and SetupLink.matching(restore[1]).exists():
            return MOST_IN_A_BACKUP
        if _is_known(request):
            return MOST_WITH_FILES
    return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def _is_known(request: HttpRequest) -> bool:
    try:
        return actor_of(request).known or bool(
            BearerOrPinAuthentication().authenticate(Request(request))
        )
    except AuthenticationFailed:
        return False
