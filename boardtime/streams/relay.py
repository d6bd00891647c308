"""Tells every process at once that something has changed, through Redis.

A message carries nothing, since the database says what changed. So while Redis is away nothing is lost:
each process finds the change at its next poll.
"""

import logging
import os
import threading
import time
from collections.abc import Callable
from functools import cache

from django.conf import settings
from redis import Redis, RedisError

CHANNEL = "boardtime:changed"
RETRY_SECONDS = 1
log = logging.getLogger(__name__)


def _connect() -> Redis:
    return Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=2, socket_timeout=5, health_check_interval=10
    )


def announce() -> None:
    """Returns at once, so that a stalled Redis holds up no score."""
    _announcer(os.getpid()).set()


@cache
def _announcer(process: int) -> threading.Event:
    """One for each process, since a forked worker inherits no thread."""
    changed, redis = threading.Event(), _connect()

    def run() -> None:
        while changed.wait():
            changed.clear()
            try:
                redis.publish(CHANNEL, "")
            except RedisError:
                time.sleep(RETRY_SECONDS)

    threading.Thread(target=run, daemon=True).start()
    return changed


def listen(wake: Callable[[], None]) -> None:
    def run() -> None:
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
                    log.warning("Redis is away, so changes from other processes arrive by polling: %s", error)
                linked = False
                time.sleep(RETRY_SECONDS)

    threading.Thread(target=run, daemon=True).start()
