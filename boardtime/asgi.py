import gc
import os
import sys

from django.core.wsgi import get_wsgi_application

from boardtime.ops.hosting.threads import Threads
from league import live

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boardtime.settings")

django = get_wsgi_application()

# These use models, which can be imported only now that Django is set up.
from boardtime.live.handler import Streams, wake_hubs  # noqa: E402
from boardtime.ops.hosting.receiving import WholeRequests  # noqa: E402

application = Streams(WholeRequests(Threads(django)))
live.listen(wake_hubs)

# What is loaded by now lasts for good. Searching it for garbage would stall a request
# by a tenth of a second.
gc.freeze()
# The usual threshold is passed many times in each large page, and in each message to a
# crowd. At 50,000 the pauses are rarer, but last 40 ms and not 6.
gc.set_threshold(10_000, 20, 20)
# After each query a thread waits this long for a busy one. The usual 5 ms adds up while
# it holds a lock.
sys.setswitchinterval(0.001)
