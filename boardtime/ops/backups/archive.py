"""The backup file: a zip whose manifest says what it holds."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.core.management import CommandError

FORMAT = 1
MANIFEST = "boardtime-backup.json"
# These two have the same names in the zip as in the data folder.
SECRET_KEY = "secret_key"
UPLOADS = "uploads"
NEWER = "{} was made by a newer Boardtime. Upgrade Boardtime to restore it."


@dataclass
class Manifest:
    made_at: str
    # Each is "app.name".
    migrations: list[str]
    # By table: the order of the values in a row, and the last automatic id given out.
    columns: dict[str, list[str]] = field(default_factory=dict)
    sequences: dict[str, int] = field(default_factory=dict)
    # The SHA-256 of every other file in the zip.
    checksums: dict[str, str] = field(default_factory=dict)
    format: int = FORMAT

    @property
    def uploads(self) -> list[str]:
        return [name for name in self.checksums if name.startswith(f"{UPLOADS}/")]

    @property
    def contents(self) -> object:
        """Equal for backups of the same data. A changed upload also changes a row."""
        checksums = [self.checksums.get(table_file(table)) for table in self.columns]
        return self.migrations, checksums


def table_file(table: str) -> str:
    return f"tables/{table}.jsonl"


def chunks_of(source: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: source.read(1 << 20), b"")


def checksum_of(source: IO[bytes]) -> str:
    checksum = hashlib.sha256()
    for chunk in chunks_of(source):
        checksum.update(chunk)
    return checksum.hexdigest()


def add_file(archive: ZipFile, name: str, chunks: Iterable[bytes]) -> str:
    """Returns its checksum."""
    entry = ZipInfo(name)
    # Uploads are mostly pictures, which do not shrink.
    entry.compress_type = ZIP_STORED if name.startswith(f"{UPLOADS}/") else ZIP_DEFLATED
    checksum = hashlib.sha256()
    with archive.open(entry, "w", force_zip64=True) as target:
        for chunk in chunks:
            checksum.update(chunk)
            target.write(chunk)
    return checksum.hexdigest()


def add_manifest(archive: ZipFile, manifest: Manifest) -> None:
    add_file(archive, MANIFEST, [json.dumps(asdict(manifest), indent=1).encode()])


def manifest_of(file: Path) -> Manifest | None:
    """None unless the file is a backup. The rest of it is not checked."""
    try:
        with _open(file) as archive:
            return _read_manifest(archive, file)
    except CommandError:
        return None


@contextmanager
def open_checked(file: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Reads every byte first, and refuses a file that is not a whole backup."""
    with _open(file) as archive:
        manifest = _read_manifest(archive, file)
        needed = [SECRET_KEY, *map(table_file, manifest.columns), *manifest.checksums]
        for name in dict.fromkeys(needed):
            with _damage(file, name), archive.open(name) as source:
                if checksum_of(source) != manifest.checksums[name]:
                    raise ValueError
        for name in manifest.uploads:
            inside = Path(name.removeprefix(f"{UPLOADS}/"))
            if inside.anchor or ".." in inside.parts:
                raise CommandError(
                    f"{file} is damaged: {name} would lie outside the uploads folder."
                )
        yield archive, manifest


def _open(file: Path) -> ZipFile:
    try:
        return ZipFile(file)
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
    except Exception:
        raise CommandError(
            f"{file} is damaged or is not a Boardtime backup: it is no whole zip."
        ) from None


def _read_manifest(archive: ZipFile, file: Path) -> Manifest:
    if MANIFEST not in archive.namelist():
        raise CommandError(f"{file} is not a Boardtime backup: it has no {MANIFEST}.")
    with _damage(file, MANIFEST):
        fields = json.loads(archive.read(MANIFEST))
        if fields["format"] > FORMAT:
            raise CommandError(NEWER.format(file))
        manifest = Manifest(**fields)
        _require(
            str, [manifest.made_at, *manifest.migrations, *manifest.checksums.values()]
        )
        _require(list, manifest.columns.values())
        _require(int, manifest.sequences.values())
        return manifest


def _require(kind: type, values: Iterable[Any]) -> None:
    if not all(isinstance(value, kind) for value in values):
        raise TypeError


@contextmanager
def _damage(file: Path, name: str) -> Iterator[None]:
    try:
        yield
    except CommandError:
        raise
    except Exception:  # Which one is raised depends on the byte that was damaged.
        raise CommandError(
            f"{file} is damaged: {name} is missing or has changed."
        ) from None
