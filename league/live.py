"""Tells live screens that something has changed, so that they need not wait to poll.

With Redis, every process hears it. A message carries nothing, since the database says
what changed. So while Redis is away nothing is lost: the next poll finds the change.
"""

import logging
import os
import threading
import time
from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.db import transaction
from redis import Redis, RedisError

CHANNEL = "boardtime:changed"
RETRY_SECONDS = 1
log = logging.getLogger(__name__)

_changed_here = threading.Event()


def wake_streams() -> None:
    """Takes effect once the current transaction has been committed."""
    transaction.on_commit(_announce, robust=True)


def listen(wake: Callable[[], None]) -> None:
    """Calls `wake` from a thread after each change. A process has one listener."""
    _in_background(_after_each, _changed_here, wake)
    if settings.REDIS_URL:
        _in_background(_listen_to_redis, wake)


def _announce() -> None:
    _changed_here.set()
    if settings.REDIS_URL:
        _redis_announcer(os.getpid()).set()


@cache
def _redis_announcer(process: int) -> threading.Event:
    """A thread does the sending, so that a stalled Redis holds up no score.

    There is one for each process, since a forked worker inherits no thread.
    """
    changed = threading.Event()
    redis = _connect()

    def send() -> None:
        try:
            redis.publish(CHANNEL, "")
        except RedisError:
            time.sleep(RETRY_SECONDS)

    _in_background(_after_each, changed, send)
    return changed


def _listen_to_redis(wake: Callable[[], None]) -> None:
    linked = True
    while True:
        try:
            with _connect().pubsub() as channel:  # type: ignore[no-untyped-call]
                channel.subscribe(CHANNEL)
                while True:
                    if channel.get_message(timeout=10):
                        linked = True
                        wake()
        except RedisError as error:
            if linked:
                log.warning("Redis is away, so changes arrive by polling: %s", error)
            linked = False
            time.sleep(RETRY_SECONDS)


def _after_each(event: threading.Event, act: Callable[[], None]) -> None:
    while event.wait():
        event.clear()
        act()


def _in_background(function: Callable[..., None], *args: object) -> None:
    threading.Thread(target=function, args=args, daemon=True).start()


def _connect() -> Redis:
    return Redis.from_url(
        settings.REDIS_URL,
        socket_connect_timeout=2,
        socket_timeout=5,
        health_check_interval=10,
    )
