"""Errors that arise outside any view."""

import sys

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from boardtime.api.problems import problem
from league.views.pages import error_page


def answer(request: HttpRequest, status: int, message: str, **words: str) -> HttpResponse:
    return (
        problem(status, message)
        if request.path.startswith("/api/")
        else error_page(request, status, message, **words)
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return answer(request, 413, "That is more than Boardtime takes at once. Send it in smaller parts.")
    return answer(request, 400, "The request could not be understood. Check the address that you used.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return answer(
        request, 404, "Nothing has this address. Check it for a slip, or a missing slash at the end."
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return answer(
        request,
        403,
        "Nothing was saved. That page is older than your sign-in, or cookies are off.",
        heading="That page was out of date",
        advice="Go back, copy anything long that you typed, reload the page and try again.",
    )


def server_error(request: HttpRequest) -> HttpResponse:
    away = isinstance(sys.exception(), OperationalError | InterfaceError)
    status = 503 if away else 500
    if request.path.startswith("/api/"):
        fault = "Boardtime met a fault of its own. The server's log has the details."
        return problem(
            status, "The database cannot be reached just now. Try again shortly." if away else fault
        )
    # Drawn without the request, since the database may be what failed.
    return HttpResponse(render_to_string("500.html", {"away": away}), status=status)
