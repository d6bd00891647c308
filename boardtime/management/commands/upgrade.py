from typing import Any

from django.core.management import BaseCommand

from boardtime.ops.upgrades import prepare_database


class Command(BaseCommand):
    help = "Brings the database up to date, backing it up first. `serve` does this too."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> str:
        if copy := prepare_database():
            return f"The database is up to date. The old one is kept as {copy}"
        return "The database is up to date."
