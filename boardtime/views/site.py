from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse


def site_context(request: HttpRequest) -> dict[str, Any]:
    host = urlsplit(settings.PUBLIC_URL).hostname
    return {
        "demo": settings.DEMO,
        "mail_enabled": settings.MAIL_ENABLED,
        "public_url": settings.PUBLIC_URL,
        "only_here": host in ("localhost", "127.0.0.1", "::1"),
    }


def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("The database cannot be reached.", "text/plain", status=503)
    return HttpResponse("ok", "text/plain")
