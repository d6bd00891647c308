"""Renders each followed topic once for each change, for all its viewers.

The database says what has changed, and `wake` only says when to look. A change that
nothing announces is found at the next poll.
"""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any, TypeVar

from django.db import connection

from boardtime.live.topics import Stamp, Topic, Update, render, stamps

POLL_SECONDS, HEARTBEAT_SECONDS = 2, 10
T = TypeVar("T")
log = logging.getLogger(__name__)


class Viewer:
    """Holds only each topic's newest update, so a slow link builds no backlog."""

    def __init__(self, topics: Collection[Topic]) -> None:
        self.topics = topics
        self.unsent: dict[Topic, Update] = {}
        self.has_news = asyncio.Event()
        self.ended = False

    def give(self, topic: Topic, update: Update | None) -> None:
        if update is None:
            self.ended = True
        else:
            self.unsent[topic] = update
        self.has_news.set()

    def end(self) -> None:
        self.ended = True
        self.has_news.set()


class Hub:
    def __init__(self, rest_seconds: float = 0) -> None:
        self.rest_seconds = rest_seconds
        self.viewers: dict[Topic, set[Viewer]] = {}
        self.latest: dict[Topic, tuple[Stamp, Update | None]] = {}
        # One thread, and so one database connection, however many are watching.
        self.thread = ThreadPoolExecutor(1, "streams")
        self.running: tuple[asyncio.Task[None], asyncio.Event] | None = None

    def wake(self) -> None:
        """Safe to call from any thread."""
        if running := self.running:
            with suppress(RuntimeError):  # The server has just stopped.
                running[0].get_loop().call_soon_threadsafe(running[1].set)

    def is_public(self, topics: Collection[Topic]) -> bool:
        updates = (self.latest.get(topic, (None, None))[1] for topic in topics)
        return all(update and update.public for update in updates)

    @contextmanager
    def watch(self, topics: Collection[Topic]) -> Iterator[Viewer]:
        viewer = Viewer(topics)
        for topic in topics:
            self.viewers.setdefault(topic, set()).add(viewer)
            if topic in self.latest:
                viewer.give(topic, self.latest[topic][1])
        if not self.running or self.running[0].done():
            woken = asyncio.Event()
            self.running = asyncio.create_task(self._run(woken)), woken
        elif any(topic not in self.latest for topic in topics):
            self.wake()
        try:
            yield viewer
        finally:
            for topic in topics:
                self.viewers[topic].discard(viewer)
                if not self.viewers[topic]:
                    del self.viewers[topic]
                    self.latest.pop(topic, None)

    def end(self) -> None:
        for viewers in self.viewers.values():
            for viewer in viewers:
                viewer.end()

    async def _run(self, woken: asyncio.Event) -> None:
        beat_at = monotonic() + HEARTBEAT_SECONDS
        while self.viewers:
            woken.clear()
            # One timer for all, since thousands of timers cost more than the sending.
            if monotonic() > beat_at:
                beat_at = monotonic() + HEARTBEAT_SECONDS
                for viewer in set().union(*self.viewers.values()):
                    viewer.has_news.set()
            current = await self._read(stamps, list(self.viewers)) or {}
            for topic, stamp in current.items():
                if topic not in self.latest or self.latest[topic][0] != stamp:
                    await self._refresh(topic, stamp)
            await asyncio.sleep(self.rest_seconds)
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), POLL_SECONDS)

    async def _refresh(self, topic: Topic, stamp: Stamp) -> None:
        update = await self._read(render, topic)
        # It failed to render, so the next pass tries again, or nobody follows it now.
        if topic not in self.viewers or (update is None and stamp[0] is not None):
            return
        before = self.latest.get(topic)
        self.latest[topic] = stamp, update
        if before is None or before[1] != update:
            for viewer in self.viewers[topic]:
                viewer.give(topic, update)

    async def _read(self, query: Callable[[Any], T], subject: object) -> T | None:
        def read() -> T | None:
            try:
                return query(subject)
            except Exception:
                log.exception("A live update failed.")
                return None
            finally:
                connection.close()

        return await asyncio.get_running_loop().run_in_executor(self.thread, read)
