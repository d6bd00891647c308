from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from boardtime.backups.restoring import restore_backup


class Command(BaseCommand):
    help = "Fills an installation that has no accounts or leagues from a backup."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a backup from this or an earlier Boardtime")

    def handle(self, *args: Any, **options: Any) -> str:
        restore_backup(options["file"].expanduser())
        return f"Restored {options['file']}. Start Boardtime, or restart it if it is running."
