"""uvicorn, and the socket that it listens on."""

import asyncio
import logging
import socket
import sys
from contextlib import suppress

import uvicorn
from django.core.management import CommandError

from boardtime.live.handler import end_streams
from boardtime.ops.hosting.addresses import EVERY_ADDRESS, THIS_COMPUTER, use_address

if sys.platform != "win32":
    import resource

log = logging.getLogger(__name__)

# Longer than a proxy keeps an idle connection, which for Caddy is 120 s.
# Otherwise it may send a form down one that is just being closed, and it cannot safely
# send that again.
KEEP_ALIVE_SECONDS = 130
# OPEN_MAX, which macOS grants when it refuses its own hard limit of "unlimited".
MACOS_MOST_FILES = 10_240
# uvicorn ticks ten times a second.
TICKS_BETWEEN_ADDRESS_CHECKS = 50
# Time for the page that asked for a stop to arrive, with its styles.
LAST_PAGE_SECONDS = 1.5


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


def listen_on_first_free(host: str, ports: range) -> socket.socket:
    for port in ports[:-1]:
        with suppress(CommandError):
            return listen(host, port)
    return listen(host, ports[-1])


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
                await self.listen_at(*self.address)
                log.warning(
                    "The listening socket was closed, and has been opened again."
                )
        return await super().on_tick(counter)

    async def listen_at(self, host: str, port: int) -> None:
        self.listener = listen(host, port)
        self.address = (host, port)
        await self.startup([self.listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for every reply to finish, and a stream never would.
        end_streams()
        await super().shutdown(sockets)


class LaptopServer(Server):
    """Takes orders from This installation, which come from a request's thread."""

    async def main_loop(self) -> None:
        self.loop = asyncio.get_running_loop()
        await super().main_loop()

    @property
    def hall_is_open(self) -> bool:
        return bool(self.address[0] == EVERY_ADDRESS)

    def set_hall(self, is_open: bool) -> None:
        moving = self._move_to(EVERY_ADDRESS if is_open else THIS_COMPUTER)
        asyncio.run_coroutine_threadsafe(moving, self.loop).result()
        self._follow_address()

    def stop_soon(self) -> None:
        self.loop.call_soon_threadsafe(
            self.loop.call_later, LAST_PAGE_SECONDS, self._stop
        )

    async def on_tick(self, counter: int) -> bool:
        # A laptop gets a new address from each wifi that it joins.
        if self.hall_is_open and counter % TICKS_BETWEEN_ADDRESS_CHECKS == 0:
            await asyncio.to_thread(self._follow_address)
        return await super().on_tick(counter)

    def _follow_address(self) -> None:
        # On a full disk the address is used all the same, and only not written down.
        with suppress(OSError):
            use_address(*self.address)

    async def _move_to(self, host: str) -> None:
        old_host, port = self.address
        if host == old_host:
            return
        for listening in self.servers:
            listening.close()
        try:
            await self.listen_at(host, port)
        except CommandError:
            await self.listen_at(old_host, port)
            raise
        self.loop.call_later(LAST_PAGE_SECONDS, self._drop_the_hall)

    def _drop_the_hall(self) -> None:
        """A closed listener's connections stay open, and a stream lasts all day."""
        if self.hall_is_open:
            return
        for connection in list(self.server_state.connections):
            if connection.transport.get_extra_info("sockname")[0] != THIS_COMPUTER:
                connection.transport.abort()

    def _stop(self) -> None:
        self.should_exit = True
