from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse


def worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a service worker controls only paths below it."""
    script = Path(settings.STATICFILES_DIRS[0]) / "js/worker.js"
    return HttpResponse(script.read_bytes(), content_type="text/javascript")
