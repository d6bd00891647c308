"""Errors that arise outside any view."""

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, HttpResponseServerError
from django.template.loader import render_to_string

from boardtime.api.problems import problem
from league.views.pages import error_page


def answer(request: HttpRequest, status: int, message: str) -> HttpResponse:
    return (
        problem(status, message) if request.path.startswith("/api/") else error_page(request, status, message)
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
    advice = "That page is older than your sign-in, or cookies are off. Go back, reload it and try again."
    return answer(request, 403, advice)


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(500, "Boardtime met a fault of its own. The server's log has the details.")
    # Drawn without the request, since the database may be what failed.
    return HttpResponseServerError(render_to_string("500.html"))
