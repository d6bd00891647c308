import gc
import os
import sys
from importlib import import_module

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from boardtime.streams import relay

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boardtime.settings")

# Django runs as WSGI on a fixed pool of threads, which also bounds its database connections.
site = WSGIMiddleware(get_wsgi_application(), workers=16)  # type: ignore[arg-type]
# The streams use models, which can be imported only now that Django is set up.
handler = import_module("boardtime.streams.handler")
application = handler.Streams(site)
if settings.REDIS_URL:
    relay.listen(handler.wake_streams)

# What is loaded by now lasts for good. Searching it for garbage would stall a request by a tenth of a second.
import_module("boardtime.urls")
gc.freeze()
# The usual threshold is passed many times in each large page, and in each message to a crowd.
# At 50,000 the pauses are rarer, but last 40 ms and not 6.
gc.set_threshold(10_000, 20, 20)
# After each query a thread waits this long for a busy one, and the usual 5 ms adds up while it holds a lock.
sys.setswitchinterval(0.001)
