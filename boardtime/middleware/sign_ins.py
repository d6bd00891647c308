"""A sign-in lasts for a time from its last use, and is renewed at most once a day."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from boardtime.disk.space import is_full
from boardtime.ops.sqlite.base import WRITERS
from league.views.pages import Respond

RENEWED = "renewed_at"
RENEW_SECONDS = 24 * 60 * 60


def renew_with_use(respond: Respond) -> Respond:
    def renew(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        session = request.session
        # A request that had no need of the session is not made to read it.
        if not session.accessed or SESSION_KEY not in session:
            return response
        now = timezone.now().timestamp()
        if now - session.get(RENEWED, 0) > RENEW_SECONDS and _can_save_at_once():
            # Changing the session makes Django save it and send a fresh cookie.
            session[RENEWED] = now
        return response

    return renew


def _can_save_at_once() -> bool:
    """Renewing can wait, so a reader never joins a queue or fails on a full disk."""
    return not WRITERS.has_queue() and not is_full(settings.DATA_DIR)
