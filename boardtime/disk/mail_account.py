"""The mail account that a laptop's operator typed in. It is in no backup."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from boardtime.disk.files import replacing

FILE = "mail.json"
# This port speaks TLS from the first byte (RFC 8314), and never answers STARTTLS.
TLS_PORT = 465


@dataclass(frozen=True)
class MailAccount:
    address: str
    server: str
    port: int
    user: str
    password: str

    @property
    def settings(self) -> dict[str, Any]:
        """In Django's names. A password is only ever sent encrypted."""
        return {
            "DEFAULT_FROM_EMAIL": self.address,
            "EMAIL_HOST": self.server,
            "EMAIL_PORT": self.port,
            "EMAIL_HOST_USER": self.user,
            "EMAIL_HOST_PASSWORD": self.password,
            "EMAIL_USE_SSL": self.port == TLS_PORT,
            "EMAIL_USE_TLS": self.port != TLS_PORT and bool(self.password),
        }


def read_mail_account(folder: Path) -> MailAccount | None:
    """A damaged file counts as none, so that the operator can type it in again."""
    try:
        return MailAccount(**json.loads((folder / FILE).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


def save_mail_account(folder: Path, account: MailAccount) -> None:
    with replacing(folder / FILE) as file:
        file.write(json.dumps(asdict(account)).encode())


def forget_mail_account(folder: Path) -> None:
    (folder / FILE).unlink(missing_ok=True)
