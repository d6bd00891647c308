import signal
import socket
import sys
import threading
from argparse import ArgumentTypeError
from contextlib import suppress
from importlib import import_module
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from boardtime.demo.build import build_demo
from boardtime.environment import ADDRESS_FILE
from boardtime.streams.handler import end_streams
from boardtime.ticks import keep_ticking
from boardtime.upgrades import prepare_database
from league.services.accounts import issue_setup_link

EVERY_ADDRESS = ("0.0.0.0", "::")


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text} is not a port. Use a number up to 65535.")
    return int(text)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port.") from None
    # asyncio does this only for its own sockets. Without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_address() -> str:
    """This machine's address as other devices see it."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket only picks a route. Nothing is sent.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):
        return socket.gethostbyname(socket.gethostname())
    return "127.0.0.1"


def allow_many_connections() -> None:
    """Each viewer holds one open, and the usual limit is 1,024."""
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit, and macOS may refuse.
        limits = import_module("resource")
        _, most = limits.getrlimit(limits.RLIMIT_NOFILE)
        limits.setrlimit(limits.RLIMIT_NOFILE, (most, most))


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for every reply to finish, and a stream never would.
        end_streams()
        await super().shutdown(sockets)


class Command(BaseCommand):
    help = "Brings the database up to date and serves Boardtime."
    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # `--demo` chooses the settings before this parser runs, so it must be spelled out.
        return super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", help="the address to listen on (default: this computer only)")
        parser.add_argument("--port", type=port_number, default=8000)
        parser.add_argument(
            "--lan", action="store_true", help="let tablets and phones on this network connect"
        )
        parser.add_argument(
            "--demo", action="store_true", help="serve an invented league from its own folder"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        # uvicorn raises a signal again once it has shut down, and either one is an ordinary way to stop.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: sys.exit(0))
        host = options["host"] or (EVERY_ADDRESS[0] if options["lan"] else "127.0.0.1")
        listener = listen(host, options["port"])
        shown = lan_address() if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        settings.PUBLIC_URL = settings.CONFIGURED_URL or f"http://{shown}:{listener.getsockname()[1]}"
        (settings.DATA_DIR / ADDRESS_FILE).write_text(settings.PUBLIC_URL)

        if copy := prepare_database():
            self.stdout.write(f"The database was upgraded. The old one is kept as {copy}")
        if settings.DEMO:
            build_demo()
        self.greet(options["lan"])
        connection.close()

        allow_many_connections()
        stop = threading.Event()
        if not settings.REDIS_URL:
            threading.Thread(target=keep_ticking, args=(stop, settings.TICK_SECONDS), daemon=True).start()
        config = uvicorn.Config(
            "boardtime.asgi:application",
            lifespan="off",
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=3,
        )
        try:
            Server(config).run([listener])
        finally:
            stop.set()

    def greet(self, lan: bool) -> None:
        say = self.stdout.write
        say(f"\nBoardtime is at {settings.PUBLIC_URL}\nIts data is in {settings.DATA_DIR}\n")
        if lan:
            say("On a tablet or phone on the same network, scan this or type that address:")
            with suppress(UnicodeEncodeError):
                segno.make(settings.PUBLIC_URL).terminal(sys.stdout, compact=True)
            if not settings.PUBLIC_URL.startswith("https:"):
                say("Traffic is unencrypted: others on this network could read it, passwords included.\n")
        if settings.DEMO:
            say("This is a demo with invented people. Open it and choose whom to be.\n")
        elif link := issue_setup_link():
            say(f"To create your account and league, open this link. It works once:\n\n  {link}\n\n")
        say("Press Ctrl-C to stop.")
        self.stdout.flush()
