import signal
import socket
import sys
import threading
import webbrowser
from argparse import ArgumentTypeError
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.db import connection

from boardtime.demo.build import build_demo, is_stale
from boardtime.ops.backups.schedule import keep_rolling, try_rolling
from boardtime.ops.hosting import laptop
from boardtime.ops.hosting.addresses import (
    EVERY_ADDRESS,
    THIS_COMPUTER,
    use_address,
    was_open_to_this_hall,
)
from boardtime.ops.hosting.starting import (
    AlreadyRunning,
    Restorable,
    only_server,
)
from boardtime.ops.sqlite.files import kept_open
from boardtime.ops.upgrades import prepare_database
from boardtime.server import (
    LaptopServer,
    Server,
    allow_many_connections,
    listen_on_first_free,
)
from boardtime.ticks import keep_ticking
from league.adapter import reset_link
from league.models import Account
from league.services.accounts.accounts import issue_setup_link

USUAL_PORTS = range(8000, 8020)


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text} is not a port. Use a number up to 65535.")
    return int(text)


def from_here(link: str, host: str | None) -> str:
    """A sign-in is kept for one host, so this computer always uses the same one."""
    if host or settings.CONFIGURED_URL:
        return link
    parts = urlsplit(link)
    return parts._replace(netloc=f"{THIS_COMPUTER}:{parts.port}").geturl()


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
        parser.add_argument("--port", type=port_number, help="(default: 8000)")
        parser.add_argument(
            "--open",
            action="store_true",
            help="open the browser, as a double click on a launcher does",
        )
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
        self.host: str | None = options["host"]
        self.opens_browser: bool = options["open"]
        try:
            self.start(options["port"], options["lan"])
        except AlreadyRunning:
            if not self.opens_browser:
                raise
            page = from_here(issue_setup_link() or settings.PUBLIC_URL, self.host)
            self.stdout.write(f"Boardtime is already running, at {page}")
            webbrowser.open(page)
        except Restorable as trouble:
            if not (self.opens_browser and self.wants_restore(trouble)):
                raise
            connection.close()
            call_command("restore", trouble.backup, trouble.option)

    def wants_restore(self, trouble: Restorable) -> bool:
        if not sys.stdin.isatty():
            return False
        self.stdout.write(trouble.trouble)
        answer = input("Restore it now? Nothing is deleted. Type yes or no: ")
        return answer.strip().lower() in ("y", "yes")

    def start(self, port: int | None, lan: bool) -> None:
        with only_server():
            listener = self.prepare(port, lan)
            with kept_open():
                self.serve(listener)

    def prepare(self, port: int | None, lan: bool) -> socket.socket:
        # After a restart in mid-event, the tablets find it again by themselves.
        lan = lan or (self.opens_browser and was_open_to_this_hall())
        host = self.host or (EVERY_ADDRESS if lan else THIS_COMPUTER)
        listener = listen_on_first_free(host, self.ports_to_try(port))
        if copy := prepare_database():
            self.stdout.write(
                f"The database was upgraded. The old one is kept as {copy}"
            )
        use_address(host, listener.getsockname()[1])
        if settings.DEMO:
            build_demo()
        first_page = self.greet(lan)
        if self.opens_browser:
            # Some browsers do not return until they are closed.
            page = from_here(first_page, self.host)
            threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
        connection.close()
        return listener

    def ports_to_try(self, port: int | None) -> range:
        if port is not None:
            return range(port, port + 1)
        return USUAL_PORTS if self.opens_browser else USUAL_PORTS[:1]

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
            self.server_for(listener).run([listener])
        finally:
            stop.set()
            self.back_up()

    def server_for(self, listener: socket.socket) -> Server:
        configured = self.host or settings.CONFIGURED_URL or settings.REDIS_URL
        if configured or connection.vendor != "sqlite":
            return Server(listener)
        server = laptop.server = LaptopServer(listener)
        return server

    def back_up(self) -> None:
        """The last results of an event must not wait for the next start."""
        self.stdout.write("Stopping. Any latest changes are being backed up.")
        self.stdout.flush()
        if failure := try_rolling():
            self.stderr.write(f"The last backup failed. {failure}")
        connection.close()

    def greet(self, lan: bool) -> str:
        """Returns the address of the page to begin on."""
        write = self.stdout.write
        first_page: str = settings.PUBLIC_URL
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
            first_page = link
            write(
                "To create your account and league, open this link. "
                f"It works once:\n\n  {link}\n\n"
            )
        elif self.opens_browser:
            self.offer_reset_links()
        if self.opens_browser:
            write("Leave this window open while you use Boardtime.")
        write("Press Ctrl-C to stop.")
        self.stdout.flush()
        return first_page

    def offer_reset_links(self) -> None:
        """Anyone else's comes from This installation, which needs the operator."""
        for account in Account.objects.filter(operator=True):
            link = from_here(reset_link(account), self.host)
            self.stdout.write(
                f"\nIf you have forgotten the password for {account.email}, "
                f"copy this link into your browser:\n\n  {link}\n\n"
            )
