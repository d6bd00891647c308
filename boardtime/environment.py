"""Reads the few things that an operator can set, and names the setting when one is wrong."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env
from platformdirs import user_data_path

# Holds the address of the last `serve`, so that other commands can print links to it.
ADDRESS_FILE = "address"
# Each query reads a few rows of one league, by index. Left alone, PostgreSQL spends longer on compiling it,
# sharing it out and ordering its joins than on answering, and prices an index as if on a spinning disk.
PLANNER = {
    "jit": "off",
    "max_parallel_workers_per_gather": 0,
    "join_collapse_limit": 4,
    "from_collapse_limit": 4,
    "random_page_cost": 1.1,
}


def data_dir() -> Path:
    folder = Path(os.environ.get("BOARDTIME_DATA_DIR") or user_data_path("boardtime", appauthor=False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"BOARDTIME_DATA_DIR ({folder}) cannot be used: {error.strerror}."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    file = folder / "secret_key"
    if not file.exists():
        # Several processes may start at once. Each writes a whole key aside, and the first to link it wins.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        try:
            with suppress(FileExistsError):
                os.link(draft.name, file)
            Path(draft.name).unlink()
        except OSError:  # A USB stick may have no hard links.
            Path(draft.name).replace(file)
    return file.read_text().strip()


def configured_url() -> str:
    url = os.environ.get("BOARDTIME_PUBLIC_URL", "").rstrip("/")
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise ImproperlyConfigured(
            f"BOARDTIME_PUBLIC_URL must look like https://league.example.org, not {url}."
        )
    return url


def last_address(folder: Path) -> str:
    file = folder / ADDRESS_FILE
    return file.read_text() if file.exists() else "http://127.0.0.1:8000"


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
        options = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": pragmas}
        return {"ENGINE": "boardtime.sqlite", "NAME": folder / "boardtime.sqlite3", "OPTIONS": options}
    if urlsplit(url).scheme not in ("postgres", "postgresql"):
        raise ImproperlyConfigured(
            "DATABASE_URL must start with postgresql://. Leave it unset to use SQLite."
        )
    config: dict[str, Any] = Env.db_url_config(url, "boardtime.postgresql")
    config.setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 20, "timeout": 5}
    config["OPTIONS"].setdefault("options", " ".join(f"-c {name}={to}" for name, to in PLANNER.items()))
    # Django's choice fields leave a cursor unfinished. Collected as garbage mid-query, it would deadlock.
    return config | {"CONN_HEALTH_CHECKS": True, "DISABLE_SERVER_SIDE_CURSORS": True}


def shared_cache(redis_url: str) -> dict[str, Any]:
    if not redis_url:
        return {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 20_000},
        }
    if urlsplit(redis_url).scheme not in ("redis", "rediss"):
        raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379.")
    timeouts = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}
    return {"BACKEND": "boardtime.hosting.cache.SharedCache", "LOCATION": redis_url, "OPTIONS": timeouts}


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
        raise ImproperlyConfigured("EMAIL_URL must have a name and password with no accents or emoji.")
    # That port speaks TLS from the first byte (RFC 8314), and would never answer STARTTLS.
    if config["EMAIL_PORT"] == 465 and config.get("EMAIL_USE_TLS"):
        config |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
    return config


def _with_password_escaped(url: str) -> str:
    """People paste a password as it is, and a / ? or # in it would end the host's name."""
    scheme, _, rest = url.partition("://")
    credentials, at, place = rest.rpartition("@")
    if ":" not in credentials:
        return url
    return f"{scheme}://{quote(credentials, safe=':%')}{at}{place}"
