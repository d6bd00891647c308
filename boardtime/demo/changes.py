"""Whether anyone has changed the demo, which then is theirs to keep."""

from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from league.views.pages import Respond


def untouched_mark() -> Path:
    """A file that is there from when the demo is built until the first change."""
    return Path(settings.DATA_DIR, "untouched")


def notice_changes(respond: Respond) -> Respond:
    only_looking = (reverse("demo"), reverse("account_logout"))

    def middleware(request: HttpRequest) -> HttpResponse:
        if (
            request.method not in ("GET", "HEAD", "OPTIONS")
            and request.path not in only_looking
        ):
            untouched_mark().unlink(missing_ok=True)
        return respond(request)

    return middleware
