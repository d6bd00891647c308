from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from boardtime.ops.hosting.operating import is_ticking
from boardtime.ticks import tick


class Command(BaseCommand):
    help = "Sends due mail and does other timed work, once."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--check",
            action="store_true",
            help="do nothing, and fail unless one ran lately",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["check"]:
            tick(timezone.now())
        elif not is_ticking():
            raise CommandError("No tick has run lately.")
