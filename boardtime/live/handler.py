"""Server-sent events, as plain ASGI.

Served by Django, each viewer would hold on to a thread and a database connection.
"""

import asyncio
import gzip
import re
from collections.abc import Awaitable, Callable
from urllib.parse import parse_qs

from boardtime.live.hub import Hub, Viewer
from boardtime.live.topics import Topic, deflate
from boardtime.ops.hosting.asgi import Application, Message, Receive, Send, ask

ADDRESS = re.compile(r"/api/v1/(matches|boards|tournaments)/([a-z0-9]+)/(turn/)?live/")
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
MOST_STAGES = 20
STILL_HERE = b": still here\n\n"
GZIP_HEADER = gzip.compress(b"", mtime=0)[:10]

# Apart, so that drawing a large bracket never holds up a score.
GAMES, PANELS = Hub(), Hub(rest_seconds=0.5)


def wake_hubs() -> None:
    GAMES.wake()
    PANELS.wake()


def end_streams() -> None:
    GAMES.end()
    PANELS.end()


class Streams:
    """Serves the live addresses, and passes every other request to the site."""

    def __init__(self, site: Application) -> None:
        self.site = site

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "GET" and ADDRESS.fullmatch(scope["path"])
        if not found:
            await self.site(scope, receive, send)
            return
        kind, id, turn = found.groups()
        hub = PANELS if kind == "tournaments" else GAMES
        topics = _topics(scope, "turns" if turn else kind, id)
        # A crowd that returns all at once, as after a dropped link, costs no queries.
        refusal = [] if hub.is_public(topics) else await self._refusal(scope, kind)
        if refusal:
            for message in refusal:
                await send(message)
            return
        # Only our own pages ask for this, since the stream has no gzip trailer.
        zipped = b"zipped=yes" in scope["query_string"]
        await _start(send, zipped)
        with hub.watch(topics) as viewer:
            leaving = asyncio.create_task(_until_gone(receive, viewer))
            try:
                await _push(viewer, send, zipped, lambda: self._refusal(scope, kind))
            finally:
                leaving.cancel()
        await send({"type": "http.response.body"})

    async def _refusal(self, scope: Message, kind: str) -> list[Message]:
        """Whoever may read a thing may follow it, so ask the API as the caller."""
        path = scope["path"].removesuffix("live/")
        if kind == "boards":
            path += "game/"
        headers = [
            header
            for header in scope["headers"]
            if header[0] not in (b"accept", b"content-length")
        ]
        request = {
            **scope,
            "path": path,
            "raw_path": path.encode(),
            "query_string": b"",
            "headers": headers,
        }
        reply = await ask(self.site, request)
        return [] if reply[0]["status"] == 200 else reply


def _topics(scope: Message, kind: str, id: str) -> set[Topic]:
    if kind != "tournaments":
        return {Topic(kind, id)}
    query = parse_qs(scope["query_string"].decode("latin-1"), keep_blank_values=True)
    stages = query.get("stage", [""])[:MOST_STAGES]
    return {Topic(kind, id, re.sub(r"\W", "?", stage)) for stage in stages}


async def _start(send: Send, zipped: bool) -> None:
    headers = [*HEADERS, (b"content-encoding", b"gzip")] if zipped else HEADERS
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    if zipped:
        await _send_part(send, GZIP_HEADER)


async def _send_part(send: Send, body: bytes) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": True})


async def _until_gone(receive: Receive, viewer: Viewer) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    viewer.end()


async def _push(
    viewer: Viewer, send: Send, zipped: bool, refusal: Callable[[], Awaitable[object]]
) -> None:
    public = False
    while True:
        await viewer.has_news.wait()
        viewer.has_news.clear()
        if viewer.ended:
            return
        updates, viewer.unsent = list(viewer.unsent.values()), {}
        public = all(update.public for update in updates) if updates else public
        # The right to see it can be lost while the stream is open.
        if not public and await refusal():
            return
        if zipped:
            body = b"".join(each.deflated for each in updates) or deflate(STILL_HERE)
        else:
            body = b"".join(each.message for each in updates) or STILL_HERE
        await _send_part(send, body)
