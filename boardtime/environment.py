"""Reads the operator's few settings, and names any that is wrong."""

import os
import secrets
import tempfile
import zoneinfo
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env
from platformdirs import user_data_path

from boardtime.disk.files import sync
from boardtime.disk.history import has_held_data
from boardtime.disk.mail_account import TLS_PORT
from boardtime.disk.space import cannot_use

# Holds the address of the last `serve`, so that other commands can print links to it.
ADDRESS_FILE = "address"


def data_dir() -> Path:
    folder = Path(
        os.environ.get("BOARDTIME_DATA_DIR")
        or user_data_path("boardtime", appauthor=False)
    )
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(cannot_use(folder, error)) from None
    return folder


def secret_key(folder: Path) -> str:
    """Empty if it is damaged or lost, which the checks at the start then report."""
    file = folder / "secret_key"
    try:
        if not file.exists():
            if has_held_data(folder):
                return ""
            _create_key(file)
        key = file.read_text().strip()
    except UnicodeDecodeError:
        return ""
    except OSError as error:
        raise ImproperlyConfigured(cannot_use(folder, error)) from None
    return key if key.isprintable() else ""


def _create_key(file: Path) -> None:
    # Several processes may start at once. Each writes a whole key aside, and the first
    # to link it wins.
    with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        sync(draft.fileno())
    try:
        with suppress(FileExistsError):
            os.link(draft.name, file)
        Path(draft.name).unlink()
    except OSError:  # A USB stick may have no hard links.
        Path(draft.name).replace(file)


def use_locked_time_zones() -> None:
    """Python prefers the system's zone files, which may be far older than tzdata."""
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    # For child processes, such as the solver.
    os.environ["PYTHONTZPATH"] = ""


def configured_url() -> str:
    url = os.environ.get("BOARDTIME_PUBLIC_URL", "").rstrip("/")
    parts = urlsplit(url)
    is_origin = parts.scheme in ("http", "https") and parts.hostname and not parts.path
    if url and not is_origin:
        raise ImproperlyConfigured(
            "BOARDTIME_PUBLIC_URL must look like https://league.example.org, "
            f"not {url}."
        )
    return url


def last_address(folder: Path) -> str:
    with suppress(OSError, ValueError):
        if address := (folder / ADDRESS_FILE).read_text():
            return address
    return "http://127.0.0.1:8000"


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        # Without fullfsync, macOS leaves a commit in the drive's cache. Other systems
        # ignore it.
        pragmas = (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
        )
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": pragmas,
        }
        return {
            "ENGINE": "boardtime.ops.sqlite",
            "NAME": folder / "boardtime.sqlite3",
            "OPTIONS": options,
        }
    if urlsplit(url).scheme not in ("postgres", "postgresql"):
        raise ImproperlyConfigured(
            "DATABASE_URL must start with postgresql://. Leave it unset to use SQLite."
        )
    config: dict[str, Any] = Env.db_url_config(url, "boardtime.ops.postgresql")
    # The pool doubles its wait between tries until reconnect_timeout. Once it gives up,
    # a request tries anew.
    pool = {"min_size": 1, "max_size": 20, "timeout": 5, "reconnect_timeout": 2}
    config.setdefault("OPTIONS", {})["pool"] = pool
    # Django's choice fields leave a server-side cursor open. If it were collected as
    # garbage in mid-query, the connection would deadlock.
    return config | {"DISABLE_SERVER_SIDE_CURSORS": True}


def shared_cache(redis_url: str) -> dict[str, Any]:
    if not redis_url:
        return {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 20_000},
        }
    if urlsplit(redis_url).scheme not in ("redis", "rediss"):
        raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379.")
    timeouts = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}
    return {
        "BACKEND": "boardtime.ops.hosting.cache.SharedCache",
        "LOCATION": redis_url,
        "OPTIONS": timeouts,
    }


def flag(name: str) -> bool:
    answer = os.environ.get(name, "").lower()
    if answer not in ("", "yes", "no", "true", "false", "1", "0"):
        raise ImproperlyConfigured(f"{name} must be yes or no.")
    return answer in ("yes", "true", "1")


def mail() -> dict[str, Any]:
    url = os.environ.get("EMAIL_URL")
    if not url:
        return {}
    try:
        config = dict(Env.email_url_config(_with_password_escaped(url)))
    except (ValueError, ImproperlyConfigured):
        # The error's own words may quote the password.
        raise ImproperlyConfigured(
            "EMAIL_URL must look like smtp+tls://user:password@mail.example.org:587."
        ) from None
    if not f"{config['EMAIL_HOST_USER']}{config['EMAIL_HOST_PASSWORD']}".isascii():
        raise ImproperlyConfigured(
            "EMAIL_URL must have a name and password with no accents or emoji."
        )
    if config["EMAIL_PORT"] == TLS_PORT and config.get("EMAIL_USE_TLS"):
        config |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
    return config


def _with_password_escaped(url: str) -> str:
    """Escapes a pasted password, since a / ? or # in it would end the host name."""
    scheme, _, rest = url.partition("://")
    credentials, at, place = rest.rpartition("@")
    if ":" not in credentials:
        return url
    return f"{scheme}://{quote(credentials, safe=':%')}{at}{place}"
