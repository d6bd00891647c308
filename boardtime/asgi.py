import os

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boardtime.settings")

# Django runs as WSGI on a fixed pool of threads, which also bounds its database connections.
application = WSGIMiddleware(get_wsgi_application(), workers=16)  # type: ignore[arg-type]
