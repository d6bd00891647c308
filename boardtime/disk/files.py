"""Files that appear whole or not at all, and that only their owner can read."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

if sys.platform == "darwin":
    import fcntl

DRAFT_SUFFIX = ".draft"


def sync(handle: int) -> None:
    """Returns once the disk itself has the file."""
    os.fsync(handle)
    if sys.platform == "darwin":
        # There fsync stops at the drive's cache. Some drives refuse to do more.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


@contextmanager
def replacing(file: Path) -> Iterator[IO[bytes]]:
    """Yields a draft, which replaces the file once all of it is on the disk."""
    handle, name = tempfile.mkstemp(DRAFT_SUFFIX, f".{file.name[:40]}.", file.parent)
    try:
        with os.fdopen(handle, "wb") as draft:
            yield draft
            draft.flush()
            sync(handle)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)
    # The new name must outlast a power cut too. Windows and some drives cannot sync a
    # folder.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)
