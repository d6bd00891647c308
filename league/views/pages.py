"""What every page shares: the caller, the records in its address, and refusals."""

from collections.abc import Callable, Mapping
from functools import wraps
from inspect import isclass
from typing import Any, get_type_hints

from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Page, Paginator
from django.db import models
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from league.errors import Refusal
from league.models import Account, Actor
from league.queries.access import find
from league.services.limits import check_rate

Respond = Callable[[HttpRequest], HttpResponse]
# For each status, what happened and what to do next.
ERRORS = {
    400: ("That did not work", "Go back, check what you entered, and try again."),
    401: ("Please sign in", "Sign in, then open the link again."),
    403: (
        "That is not yours to do",
        "If it should be, ask the tournament's director or your commissioner.",
    ),
    404: (
        "There is nothing here",
        "If someone sent you this link, ask them for a new one.",
    ),
    408: ("The connection dropped", "Check your wifi, then go back and send it again."),
    409: (
        "That cannot be done now",
        "Go back and reload the page to see how things stand.",
    ),
    413: ("That is too large", "Nothing was saved. Go back and try again with less."),
    429: ("Please wait a little", "Nothing is lost. Go back and try again shortly."),
}


class Request(HttpRequest):
    actor: Actor


def actor_of(request: HttpRequest) -> Actor:
    if isinstance(request.user, Account):
        return Actor(request.user)
    # Set by `read_card` in tournaments/views/card_sign_in.py.
    return getattr(request, "cardholder", None) or Actor()


def record_finder(
    view: Callable[..., Any],
) -> Callable[[Actor, Mapping[str, str]], dict[str, Any]]:
    """Turns an address's ids into records, by the view's type annotations."""
    model_of = {
        name: hint
        for name, hint in get_type_hints(view).items()
        if isclass(hint) and issubclass(hint, models.Model)
    }

    def find_records(actor: Actor, ids: Mapping[str, str]) -> dict[str, Any]:
        arguments: dict[str, Any] = dict(ids)
        for name, id in ids.items():
            if name in model_of:
                arguments[name] = find(model_of[name], actor, id)
        return arguments

    return find_records


def page(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    find_records = record_finder(view)

    @wraps(view)
    def serve(request: Request, **ids: str) -> HttpResponseBase:
        request.actor = actor_of(request)
        try:
            if "token" in ids:
                # Roomy enough for a hall behind one address.
                check_rate(
                    "open a private link",
                    request.META.get("REMOTE_ADDR"),
                    240,
                    minutes=1,
                )
            return view(request, **find_records(request.actor, ids))
        except Refusal as refusal:
            # What is hidden from the public may be theirs once they sign in.
            if (
                not request.actor.known
                and refusal.status in (401, 403, 404)
                and "token" not in ids
            ):
                return redirect_to_login(request.get_full_path())
            return error_page(
                request, refusal.status, refusal.message, way_out=refusal.way_out
            )

    return serve


def error_page(
    request: HttpRequest, status: int, message: str, **words: object
) -> HttpResponse:
    heading, advice = ERRORS[status]
    context = {"heading": heading, "message": message, "advice": advice, **words}
    return render(request, "error.html", context, status=status)


def paged(request: HttpRequest, rows: Any, size: int = 100) -> Page[Any]:
    return Paginator(rows, size).get_page(request.GET.get("page"))
