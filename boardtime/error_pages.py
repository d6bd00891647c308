"""Errors that arise outside any view: a page for a browser, and JSON for the API."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from league.api.problems import problem
from league.views.pages import error_page


def answer(
    request: HttpRequest, status: int, message: str, **words: str
) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(status, message)
    return error_page(request, status, message, **words)


def failure(
    request: HttpRequest, status: int, heading: str, message: str, advice: str
) -> HttpResponse:
    """For a fault of the server's own."""
    if request.path.startswith("/api/"):
        return problem(status, f"{message} {advice}")
    # Drawn without the request, since the database may be what failed.
    context = {"heading": heading, "message": message, "advice": advice}
    return HttpResponse(render_to_string("500.html", context), status=status)


def disk_full(request: HttpRequest) -> HttpResponse:
    return failure(
        request,
        507,
        "The disk is full",
        "The disk of the computer that runs Boardtime is full, so that was not saved. "
        "Everything from before is safe, and can still be read.",
        "Ask whoever runs this Boardtime to free some space. "
        "Then go back and try again.",
    )
