from typing import Any

from django.core.management import BaseCommand
from django.utils import timezone

from boardtime.ticks import tick


class Command(BaseCommand):
    help = "Sends due mail and does other timed work, once."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        tick(timezone.now())
