"""While a signer holds the referee's device, it opens only the locked console."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.views.pages import Respond, actor_of

# The console sets it to the match's id, which works offline too. See lock.js.
COOKIE = "handed_over"


def guard_pages(respond: Respond) -> Respond:
    def guard(request: HttpRequest) -> HttpResponse:
        match = request.COOKIES.get(COOKIE, "")
        if not re.fullmatch(
            r"[a-z0-9]+", match
        ) or "text/html" not in request.headers.get("Accept", ""):
            return respond(request)
        console = reverse("console", args=[match])
        if actor_of(request).known and request.path not in (
            console,
            reverse("account_logout"),
        ):
            return render(
                request,
                "games/console/handed_over.html",
                {"console": console},
                status=403,
            )
        response = respond(request)
        if not actor_of(request).known:
            response.delete_cookie(COOKIE)
        return response

    return guard
