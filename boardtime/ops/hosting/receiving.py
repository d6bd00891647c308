"""Takes a request's whole body before Django sees any of it.

So a request that is cut off does nothing, and a slow client holds no thread.
"""

import asyncio
from contextlib import ExitStack
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings

from boardtime.ops.hosting.asgi import Application, Message, Receive, Send, ask
from boardtime.ops.hosting.bodies import MISSING_BODY, MOST_WITH_FILES, MissingBody
from league.rules.spreadsheets.limits import MEGABYTE

LONGEST_SILENCE_SECONDS = 60
LONGEST_UPLOAD_SECONDS = 30 * 60


class NotReceived(Exception):
    """The body will not be whole. A client that is still there gets `reply`."""

    def __init__(self, reply: list[Message]) -> None:
        self.reply = reply


class WholeRequests:
    def __init__(self, site: Application) -> None:
        self.site = site

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        try:
            body = await self._receive(scope, receive)
        except NotReceived as failure:
            for message in failure.reply:
                await send(message)
            return
        with body:
            size = body.tell()
            body.seek(0)

            async def replay() -> Message:
                chunk = body.read(MEGABYTE)
                return {
                    "type": "http.request",
                    "body": chunk,
                    "more_body": body.tell() < size,
                }

            await self.site(_with_length(scope, size), replay, send)

    async def _receive(self, scope: Message, receive: Receive) -> IO[bytes]:
        try:
            with ExitStack() as on_failure:
                body = on_failure.enter_context(SpooledTemporaryFile(MEGABYTE))
                async with asyncio.timeout(LONGEST_UPLOAD_SECONDS):
                    await self._fill(body, scope, receive)
                body.flush()
                on_failure.pop_all()
                return body
        except TimeoutError:
            missing = MissingBody.LATE
        except OSError:
            missing = MissingBody.NO_ROOM
        raise NotReceived(await self._ask_without_body(scope, 0, missing))

    async def _fill(self, body: IO[bytes], scope: Message, receive: Receive) -> None:
        size = int(dict(scope["headers"]).get(b"content-length", 0))
        allowed = await self._allow(scope, size, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        more = True
        while more:
            async with asyncio.timeout(LONGEST_SILENCE_SECONDS):
                message = await receive()
            if message["type"] == "http.disconnect":
                raise NotReceived([])
            body.write(message.get("body", b""))
            # A chunked body states no length, so it is measured as it comes.
            allowed = await self._allow(scope, body.tell(), allowed)
            more = message.get("more_body", False)

    async def _allow(self, scope: Message, size: int, allowed: int) -> int:
        """The limit from here on.

        It asks Django, since someone signed in may send more.
        """
        if size <= allowed:
            return allowed
        reply = await self._ask_without_body(scope, size, MissingBody.TO_COME)
        if reply[0]["status"] != HTTPStatus.CONTINUE:
            raise NotReceived(reply)
        return max(size, MOST_WITH_FILES)

    async def _ask_without_body(
        self, scope: Message, size: int, why: MissingBody
    ) -> list[Message]:
        return await ask(self.site, _with_length(scope, size) | {MISSING_BODY: why})


def _with_length(scope: Message, size: int) -> Message:
    """Django reads as much as Content-Length says, and knows nothing of chunks."""
    headers = [
        pair
        for pair in scope["headers"]
        if pair[0] not in (b"content-length", b"transfer-encoding")
    ]
    headers.append((b"content-length", str(size).encode()))
    return scope | {"headers": headers}
