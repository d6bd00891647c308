"""uvicorn, and the socket that it listens on."""

import logging
import socket
import sys
from contextlib import suppress

import uvicorn
from django.core.management import CommandError

from boardtime.live.handler import end_streams

if sys.platform != "win32":
    import resource

log = logging.getLogger(__name__)

# Longer than a proxy keeps an idle connection, which for Caddy is 120 s.
# Otherwise it may send a form down one that is just being closed, and it cannot safely
# send that again.
KEEP_ALIVE_SECONDS = 130
# OPEN_MAX, which macOS grants when it refuses its own hard limit of "unlimited".
MACOS_MOST_FILES = 10_240


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port."
        ) from None
    # asyncio does this only for its own sockets. Without it a reply's body waits 40 ms
    # behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # A phone that has left the wifi never closes its connection.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    return listener


def allow_many_connections() -> None:
    """Raises the limit on open files, since each viewer holds one. Windows has none."""
    if sys.platform == "win32":
        return
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for soft in (hard, MACOS_MOST_FILES):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
            return


class Server(uvicorn.Server):
    def __init__(self, listener: socket.socket) -> None:
        config = uvicorn.Config(
            "boardtime.asgi:application",
            lifespan="off",
            log_config=None,
            access_log=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.listener = listener
        self.address = listener.getsockname()[:2]

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the listening socket if a client drops while it is
        # being accepted: https://github.com/python/cpython/issues/93821. Its other
        # event loop takes only 512 sockets.
        if self.listener.fileno() == -1:
            with suppress(CommandError):  # The next tick tries again.
                self.listener = listen(*self.address)
                await self.startup([self.listener])
                log.warning(
                    "The listening socket was closed, and has been opened again."
                )
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for every reply to finish, and a stream never would.
        end_streams()
        await super().shutdown(sockets)
