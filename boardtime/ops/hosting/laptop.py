"""What the operator of a laptop does in the browser, in place of a terminal."""

import logging
from typing import Protocol

from django.core.management import CommandError

from boardtime.ops.hosting.operating import check_operator
from league.adapter import reset_link
from league.errors import Conflict, Invalid
from league.models import Account, Actor

log = logging.getLogger(__name__)


class LaptopServer(Protocol):
    @property
    def hall_is_open(self) -> bool: ...

    def set_hall(self, is_open: bool) -> None: ...

    def stop_soon(self) -> None: ...


# `serve` sets this when it runs alone, on SQLite, with no address given to it.
server: LaptopServer | None = None


def running_server() -> LaptopServer:
    if server is None:
        raise Conflict(
            "This Boardtime is set up as a server, so that is done in its settings or "
            "at its command line."
        )
    return server


def control(actor: Actor) -> LaptopServer:
    check_operator(actor)
    return running_server()


def set_hall(actor: Actor, is_open: bool) -> None:
    """Whether other devices on the network can reach Boardtime."""
    try:
        control(actor).set_hall(is_open)
    except CommandError:
        raise Conflict(
            "Another program on this computer is using Boardtime's address. "
            "Close it, and try again."
        ) from None


def shut_down(actor: Actor) -> None:
    control(actor).stop_soon()


def make_reset_link(actor: Actor, email: str) -> str:
    control(actor)
    account = Account.objects.filter(email=email.lower()).first()
    if account is None:
        raise Invalid(
            f"Nobody signs in as {email}. Check the spelling, or have their league "
            "invite them.",
            "email",
        )
    log.warning("Account %s made a reset link for %s", actor.signed_in().id, account.id)
    return reset_link(account)
