from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from boardtime.upgrades import prepare_database
from league.errors import Refusal
from league.services.accounts import issue_api_token, vouch_for


class Command(BaseCommand):
    help = (
        "Prints a new API token. You vouch for the address: its account is made if missing, "
        "and linked to the people who have that address now."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument("--owner", action="store_true", help="let the account create leagues")

    def handle(self, *args: Any, **options: Any) -> str:
        prepare_database()
        try:
            return issue_api_token(vouch_for(options["email"].strip(), options["owner"]))
        except Refusal as refusal:
            raise CommandError(f"{options['email']}: {refusal.message}") from None
