from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from boardtime.ops.backups.archive import UPLOADS, manifest_of
from boardtime.ops.backups.saving import save_backup


def may_replace(file: Path) -> bool:
    """Only an empty file or an earlier backup is ever written over."""
    if not file.is_file():
        return False
    return file.stat().st_size == 0 or manifest_of(file) is not None


class Command(BaseCommand):
    help = (
        "Saves all data and uploads in one zip. It is safe while Boardtime is serving."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            help="the file to write; an earlier backup there is replaced",
        )

    def handle(self, *args: Any, **options: Any) -> str:
        file = options["file"].expanduser().resolve()
        if file.is_dir():
            raise CommandError(
                f"{file} is a folder. Name a file, such as {file / 'league.zip'}."
            )
        if file.is_relative_to((settings.DATA_DIR / UPLOADS).resolve()):
            raise CommandError(
                f"{file} is among the uploads, so the backup would hold itself."
            )
        if file.exists() and not may_replace(file):
            raise CommandError(
                f"{file} exists and is not a Boardtime backup. Choose another name."
            )
        save_backup(file)
        return (
            f"Saved {file}. "
            "It holds contact details and the secret key, so keep it private."
        )
