"""The address at which this server is reached, which every link and QR code uses."""

import socket
from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings

from boardtime.disk.files import replacing
from boardtime.environment import ADDRESS_FILE, last_address

THIS_COMPUTER = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


def lan_address() -> str:
    """This machine's address as other devices see it."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket only picks a route. Nothing is sent.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):
        return socket.gethostbyname(socket.gethostname())
    return THIS_COMPUTER


def is_local(host: str | None) -> bool:
    """Whether only this computer can reach an address with this host."""
    return host in ("localhost", "::1", "[::1]") or str(host).startswith("127.")


def use_address(host: str, port: int) -> None:
    """Makes links lead to where the server is listening."""
    if host in (EVERY_ADDRESS, "::"):
        host = lan_address()
    elif ":" in host:
        host = f"[{host}]"
    settings.PUBLIC_URL = settings.CONFIGURED_URL or f"http://{host}:{port}"
    if last_address(settings.DATA_DIR) != settings.PUBLIC_URL:
        with replacing(settings.DATA_DIR / ADDRESS_FILE) as address:
            address.write(settings.PUBLIC_URL.encode())


def was_open_to_this_hall() -> bool:
    """Whether the last server was open to the hall, at today's address."""
    last_host = urlsplit(last_address(settings.DATA_DIR)).hostname
    return not is_local(last_host) and last_host == lan_address()
