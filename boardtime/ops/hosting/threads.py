"""Runs Django on fixed pools of threads, which also bound its database connections."""

from typing import Any

from a2wsgi import WSGIMiddleware
from django.urls import reverse

from boardtime.ops.hosting.asgi import Message, Receive, Send

READERS = 8
WRITERS = 8
UNBOUNDED = 0


class Threads:
    """Writers wait for each other, so they get a pool apart from the readers'."""

    def __init__(self, django: Any) -> None:
        # A thread hands over its whole reply and moves on, however slowly the client
        # takes it.
        self.readers: Any = WSGIMiddleware(django, READERS, send_queue_size=UNBOUNDED)
        self.writers: Any = WSGIMiddleware(django, WRITERS, send_queue_size=UNBOUNDED)
        # A backup is slow to make and may be too large for memory, so it goes at the
        # client's pace.
        self.backups: Any = WSGIMiddleware(django, workers=2)
        self.backup_paths = (reverse("backup_download"), "/api/v1/installation/backup/")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["path"] in self.backup_paths:
            await self.backups(scope, receive, send)
        elif scope["method"] in ("GET", "HEAD", "OPTIONS"):
            await self.readers(scope, receive, send)
        else:
            await self.writers(scope, receive, send)
