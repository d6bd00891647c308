from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from boardtime.ops.backups.restoring import restore_backup, restore_key
from boardtime.ops.hosting.starting import AlreadyRunning, only_server


class Command(BaseCommand):
    help = (
        "Fills an installation from a backup. "
        "Unless told to replace, it must have no accounts or leagues."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", type=Path, help="a backup from this or an earlier Boardtime"
        )
        how = parser.add_mutually_exclusive_group()
        how.add_argument(
            "--replace",
            action="store_true",
            help="first set aside the data that is there",
        )
        how.add_argument(
            "--key-only",
            action="store_true",
            help="restore the secret key and nothing else",
        )

    def handle(self, *args: Any, **options: Any) -> str:
        file = options["file"].expanduser()
        if options["key_only"]:
            aside = restore_key(file)
            kept = f" The old one is in {aside}." if aside else ""
            return f"Restored the key from {file}.{kept} Start Boardtime."
        if options["replace"]:
            aside = self.replace(file)
            kept = f" What it replaced is in {aside}." if aside else ""
            return f"Restored {file}.{kept} Start Boardtime."
        restore_backup(file)
        return f"Restored {file}. Start Boardtime, or restart it if it is running."

    def replace(self, file: Path) -> Path | None:
        try:
            with only_server():
                return restore_backup(file, replace=True)
        except AlreadyRunning:
            raise CommandError(
                "Nothing was restored: Boardtime is running. Stop it first."
            ) from None
