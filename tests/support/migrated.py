"""An empty, migrated SQLite database. It is copied, since migrating takes seconds."""

import hashlib
import tempfile
from pathlib import Path

from tests.support.installation import Installation

ROOT = Path(__file__).parents[2]


def migrated_database(cache_folder):
    """The file, which is made afresh whenever something that shapes it changes."""
    sources = [
        ROOT / "uv.lock",
        ROOT / "boardtime/settings.py",
        *sorted(ROOT.glob("*/migrations/*.py")),
    ]
    digest = hashlib.sha256()
    for source in sources:
        digest.update(source.name.encode() + source.read_bytes())
    file = cache_folder / f"{digest.hexdigest()}.sqlite3"
    if not file.exists():
        # Made aside and then renamed, because another process may be doing the same.
        with tempfile.TemporaryDirectory(dir=cache_folder) as folder:
            installation = Installation(Path(folder))
            installation.do("upgrade")
            (installation.data / "boardtime.sqlite3").replace(file)
    return file
