"""Empty, migrated databases. They are copied, since migrating takes seconds.

Each is made afresh whenever something that shapes it changes, by one process while any
others wait.
"""

import hashlib
import tempfile
from pathlib import Path

import psycopg
from filelock import FileLock

from tests.support.installation import POSTGRES, Installation

ROOT = Path(__file__).parents[2]


def fingerprint():
    sources = [
        ROOT / "uv.lock",
        ROOT / "boardtime/settings.py",
        *sorted(ROOT.glob("*/migrations/*.py")),
    ]
    digest = hashlib.sha256()
    for source in sources:
        digest.update(source.name.encode() + source.read_bytes())
    return digest.hexdigest()[:16]


def migrated_database(cache_folder):
    """An SQLite file."""
    file = cache_folder / f"{fingerprint()}.sqlite3"
    with FileLock(cache_folder / "lock"):
        if not file.exists():
            with tempfile.TemporaryDirectory(dir=cache_folder) as folder:
                installation = Installation(Path(folder))
                installation.do("upgrade")
                (installation.data / "boardtime.sqlite3").replace(file)
    return file


def migrated_template():
    """The name of a database that stays on the tests' PostgreSQL."""
    name = f"test_boardtime_template_{fingerprint()}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute("SELECT pg_advisory_lock(hashtext(%s))", [name])
        found = server.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name])
        if not found.fetchone():
            with (
                tempfile.TemporaryDirectory() as folder,
                Installation(Path(folder)) as installation,
            ):
                installation.prefer_postgres().do("upgrade")
                server.execute(
                    f"CREATE DATABASE {name} TEMPLATE {installation.database}"
                )
    return name
