from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from boardtime.ops.hosting import laptop
from boardtime.ops.hosting.addresses import is_local


def site_context(request: HttpRequest) -> dict[str, Any]:
    address = urlsplit(settings.PUBLIC_URL)
    asked_for, _ = split_domain_port(request.headers.get("Host", "localhost"))
    return {
        "demo": settings.DEMO,
        "mail_enabled": settings.MAIL_ENABLED,
        "public_url": settings.PUBLIC_URL,
        "only_here": is_local(address.hostname),
        # A password that this reader typed would cross the network in the clear.
        "over_hall_wifi": address.scheme == "http" and not is_local(asked_for),
        "laptop": laptop.server,
    }


def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("The database cannot be reached.", "text/plain", status=503)
    return HttpResponse("ok", "text/plain")
