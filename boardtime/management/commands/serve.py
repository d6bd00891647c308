import signal
import socket
import sys
import threading
from argparse import ArgumentTypeError
from contextlib import suppress
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connection

from boardtime.demo.build import build_demo, is_stale
from boardtime.disk.files import replacing
from boardtime.environment import ADDRESS_FILE
from boardtime.ops.backups.schedule import keep_rolling, try_rolling
from boardtime.ops.hosting.starting import only_server
from boardtime.ops.sqlite.files import kept_open
from boardtime.ops.upgrades import prepare_database
from boardtime.server import Server, allow_many_connections, listen
from boardtime.ticks import keep_ticking
from league.services.accounts.accounts import issue_setup_link

EVERY_ADDRESS = ("0.0.0.0", "::")


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text} is not a port. Use a number up to 65535.")
    return int(text)


def lan_address() -> str:
    """This machine's address as other devices see it."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket only picks a route. Nothing is sent.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):
        return socket.gethostbyname(socket.gethostname())
    return "127.0.0.1"


def host_to_show(host: str) -> str:
    if host in EVERY_ADDRESS:
        return lan_address()
    if ":" in host:
        return f"[{host}]"
    return host


class Command(BaseCommand):
    help = "Brings the database up to date and serves Boardtime."
    requires_system_checks = []

    def create_parser(
        self, prog_name: str, subcommand: str, **kwargs: Any
    ) -> CommandParser:
        # `--demo` chooses the settings before this parser runs, so allow no `--dem`.
        return super().create_parser(
            prog_name, subcommand, allow_abbrev=False, **kwargs
        )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", help="the address to listen on (default: this computer only)"
        )
        parser.add_argument("--port", type=port_number, default=8000)
        parser.add_argument(
            "--lan",
            action="store_true",
            help="let tablets and phones on this network connect",
        )
        parser.add_argument(
            "--demo",
            action="store_true",
            help="serve an invented league from its own folder",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        # uvicorn raises the signal again once it has shut down. Both are a clean stop.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: sys.exit(0))
        with only_server():
            listener = self.prepare(options["host"], options["port"], options["lan"])
            with kept_open():
                self.serve(listener)

    def prepare(self, host: str | None, port: int, lan: bool) -> socket.socket:
        host = host or (EVERY_ADDRESS[0] if lan else "127.0.0.1")
        listener = listen(host, port)
        own_url = f"http://{host_to_show(host)}:{listener.getsockname()[1]}"
        settings.PUBLIC_URL = settings.CONFIGURED_URL or own_url
        if copy := prepare_database():
            self.stdout.write(
                f"The database was upgraded. The old one is kept as {copy}"
            )
        with replacing(settings.DATA_DIR / ADDRESS_FILE) as address:
            address.write(settings.PUBLIC_URL.encode())
        if settings.DEMO:
            build_demo()
        self.greet(lan)
        connection.close()
        return listener

    def serve(self, listener: socket.socket) -> None:
        allow_many_connections()
        stop = threading.Event()
        # Backups have their own thread, so a long one delays no mail.
        threading.Thread(target=keep_rolling, args=(stop,), daemon=True).start()
        if not settings.REDIS_URL:
            threading.Thread(
                target=keep_ticking, args=(stop, settings.TICK_SECONDS), daemon=True
            ).start()
        try:
            Server(listener).run([listener])
        finally:
            stop.set()
            self.back_up()

    def back_up(self) -> None:
        """The last results of an event must not wait for the next start."""
        self.stdout.write("Stopping. Any latest changes are being backed up.")
        self.stdout.flush()
        if failure := try_rolling():
            self.stderr.write(f"The last backup failed. {failure}")
        connection.close()

    def greet(self, lan: bool) -> None:
        write = self.stdout.write
        write(f"\nBoardtime is at {settings.PUBLIC_URL}")
        write(f"Its data is in {settings.DATA_DIR}")
        if lan:
            write(
                "On a tablet or phone on the same network, "
                "scan this or type that address:"
            )
            with suppress(UnicodeEncodeError):
                segno.make(settings.PUBLIC_URL).terminal(sys.stdout, compact=True)
            if not settings.PUBLIC_URL.startswith("https:"):
                write(
                    "Traffic is unencrypted: others on this network could read it, "
                    "passwords included.\n"
                )
        if settings.DEMO:
            write(
                "This is a demo with invented people. Open it and choose whom to be.\n"
            )
            if is_stale():
                write(
                    "It is as you left it, with games now overdue. "
                    "For a fresh one, delete its folder.\n"
                )
        elif link := issue_setup_link():
            write(
                "To create your account and league, open this link. "
                f"It works once:\n\n  {link}\n\n"
            )
        write("Press Ctrl-C to stop.")
        self.stdout.flush()
