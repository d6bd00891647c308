"""The views that Django calls when a request has gone wrong."""

import sys

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse

from boardtime.disk.space import ran_out_of_room
from boardtime.error_pages import answer, disk_full, failure
from boardtime.ops.sqlite.damage import is_damage


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return answer(
            request,
            413,
            "That is more than Boardtime takes at once. Send it in smaller parts.",
        )
    return answer(
        request,
        400,
        "The request could not be understood. Check the address that you used.",
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return answer(
        request,
        404,
        "Nothing has this address. Check it for a slip, or a missing slash at the end.",
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return answer(
        request,
        403,
        "Nothing was saved. That page is older than your sign-in, or cookies are off.",
        heading="That page was out of date",
        advice="Go back, copy anything long that you typed, "
        "reload the page and try again.",
    )


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if ran_out_of_room(error, settings.DATA_DIR):
        return disk_full(request)
    if is_damage(error):
        return failure(
            request,
            500,
            "The database is damaged",
            "Boardtime's database is damaged, so that could not be done.",
            "Ask whoever runs this Boardtime to restart it. "
            "It will say how to restore a backup.",
        )
    if isinstance(error, OperationalError | InterfaceError):
        return failure(
            request,
            503,
            "Back shortly",
            "Boardtime cannot reach its database just now.",
            "Wait a minute, check whether your change was saved, and try again.",
        )
    return failure(
        request,
        500,
        "Boardtime fumbled",
        "The fault is ours and not yours. The server's log has the details.",
        "Go back, check whether your change was saved, and try again.",
    )
