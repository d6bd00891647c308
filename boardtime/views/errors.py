"""Errors that arise outside any view."""

import sys

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from boardtime.ops.hosting.disk import ran_out_of_room
from boardtime.ops.sqlite.damage import is_damage
from league.api.problems import problem
from league.views.pages import error_page


def answer(
    request: HttpRequest, status: int, message: str, **words: str
) -> HttpResponse:
    return (
        problem(status, message)
        if request.path.startswith("/api/")
        else error_page(request, status, message, **words)
    )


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
        advice="Go back, copy anything long that you typed, reload the page and try again.",
    )


def disk_full(request: HttpRequest) -> HttpResponse:
    return _failure(
        request,
        507,
        "The disk is full",
        "The disk of the computer that runs Boardtime is full, so that was not saved. "
        "Everything from before is safe, and can still be read.",
        "Ask whoever runs this Boardtime to free some space. Then go back and try again.",
    )


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if ran_out_of_room(error, settings.DATA_DIR):
        return disk_full(request)
    if is_damage(error):
        return _failure(
            request,
            500,
            "The database is damaged",
            "Boardtime's database is damaged, so that could not be done.",
            "Ask whoever runs this Boardtime to restart it. It will say how to restore a backup.",
        )
    if isinstance(error, OperationalError | InterfaceError):
        return _failure(
            request,
            503,
            "Back shortly",
            "Boardtime cannot reach its database just now.",
            "Wait a minute, check whether your change was saved, and try again.",
        )
    return _failure(
        request,
        500,
        "Boardtime fumbled",
        "The fault is ours and not yours. The server's log has the details.",
        "Go back, check whether your change was saved, and try again.",
    )


def _failure(
    request: HttpRequest, status: int, heading: str, message: str, advice: str
) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(status, f"{message} {advice}")
    # Drawn without the request, since the database may be what failed.
    page = render_to_string(
        "500.html", {"heading": heading, "message": message, "advice": advice}
    )
    return HttpResponse(page, status=status)
