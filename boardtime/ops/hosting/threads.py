"""Runs Django on fixed pools of threads, which also bound its database connections."""

import re
from typing import Any

from a2wsgi import WSGIMiddleware

from boardtime.ops.hosting.asgi import Message, Receive, Send

READERS = 8
WRITERS = 8
UNBOUNDED = 0
# Backups and websites.
ZIPS = re.compile(r".*\.zip|/api/v1/(installation/backup|leagues/\w+/website)/")


class Threads:
    """Writers wait for each other, so they get a pool apart from the readers'."""

    def __init__(self, django: Any) -> None:
        # A thread hands over its whole reply and moves on, however slowly the client
        # takes it.
        self.readers: Any = WSGIMiddleware(django, READERS, send_queue_size=UNBOUNDED)
        self.writers: Any = WSGIMiddleware(django, WRITERS, send_queue_size=UNBOUNDED)
        # A zip is slow to make and may be too large for memory, so it goes at the
        # client's pace.
        self.zips: Any = WSGIMiddleware(django, workers=2)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if ZIPS.fullmatch(scope["path"]):
            await self.zips(scope, receive, send)
        elif scope["method"] in ("GET", "HEAD", "OPTIONS"):
            await self.readers(scope, receive, send)
        else:
            await self.writers(scope, receive, send)
