"""Sets up a laptop's mail. An account is kept only once it has sent a test message."""

from smtplib import (
    SMTPAuthenticationError,
    SMTPNotSupportedError,
    SMTPRecipientsRefused,
    SMTPResponseException,
)
from ssl import SSLError

from django.conf import settings
from django.core.mail import send_mail
from django.core.mail.backends.smtp import EmailBackend
from django.db import transaction

from boardtime.disk.mail_account import (
    MailAccount,
    forget_mail_account,
    read_mail_account,
    save_mail_account,
)
from boardtime.ops.hosting.laptop import control
from league.errors import Conflict, Invalid
from league.models import Actor, MailPause

USUAL_PORT = 587
KNOWN_SERVERS = {
    "gmail.com": "smtp.gmail.com",
    "yahoo.com": "smtp.mail.yahoo.com",
    "aol.com": "smtp.aol.com",
    "icloud.com": "smtp.mail.me.com",
    "me.com": "smtp.mail.me.com",
    "comcast.net": "smtp.comcast.net",
}
TEST_TEXT = "Your league's notices and invitations will come from this address."


def saved_account(actor: Actor) -> MailAccount | None:
    """Also checks that the caller may change it."""
    control(actor)
    if settings.DEMO:
        raise Conflict("The demo's people are invented, so it sends no email.")
    if settings.CONFIGURED_MAIL:
        raise Conflict("Email is set by EMAIL_URL here, so change it there.")
    return read_mail_account(settings.DATA_DIR)


def set_up_mail(
    actor: Actor,
    address: str,
    password: str = "",
    server: str = "",
    port: int | None = None,
    user: str = "",
) -> None:
    """Slow, so call it outside any transaction."""
    saved_account(actor)
    for field, text in {"user": user, "password": password}.items():
        if not text.isascii():
            raise Invalid("Mail servers take no accents or emoji here.", field)
    account = MailAccount(
        address=address,
        server=server or _known_server(address, password),
        port=port or USUAL_PORT,
        user=user or address,
        password=password,
    )
    _send_test(account)
    save_mail_account(settings.DATA_DIR, account)
    for name, value in account.settings.items():
        setattr(settings, name, value)
    settings.MAIL_ENABLED = True
    # Mail that an earlier account could not send need wait no longer.
    with transaction.atomic():
        MailPause.objects.all().delete()


def turn_off_mail(actor: Actor) -> None:
    saved_account(actor)
    forget_mail_account(settings.DATA_DIR)
    settings.MAIL_ENABLED = False


def _known_server(address: str, password: str) -> str:
    provider = address.rpartition("@")[2].lower()
    if provider not in KNOWN_SERVERS:
        raise Invalid(
            f"Type the outgoing (SMTP) server for {provider}. "
            "Your email provider's help pages give it.",
            "server",
        )
    if not password:
        raise Invalid(f"{provider} needs an app password.", "password")
    return KNOWN_SERVERS[provider]


def _send_test(account: MailAccount) -> None:
    connection = EmailBackend(
        host=account.server,
        port=account.port,
        username=account.user,
        password=account.password,
        use_tls=account.settings["EMAIL_USE_TLS"],
        use_ssl=account.settings["EMAIL_USE_SSL"],
    )
    try:
        send_mail(
            "Boardtime can send email",
            TEST_TEXT,
            account.address,
            [account.address],
            connection=connection,
        )
    except SMTPAuthenticationError:
        raise Invalid(
            f"{account.server} did not accept that password. Most providers want an "
            "app password, and not the one that you sign in with.",
            "password",
        ) from None
    except (SSLError, SMTPNotSupportedError):
        raise Invalid(
            f"{account.server} could not be reached securely on port {account.port}, "
            "so your password was not sent. Check the server and the port.",
            "server",
        ) from None
    except (SMTPResponseException, SMTPRecipientsRefused):
        raise Invalid(
            f"{account.server} would not send a message from {account.address}. "
            "Check the address and the password.",
            "address",
        ) from None
    except (OSError, ValueError):
        raise Invalid(
            f"{account.server} did not answer on port {account.port}. Check both, and "
            "that this computer is on the internet.",
            "server",
        ) from None
