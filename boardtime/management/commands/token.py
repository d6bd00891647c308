from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from boardtime.disk.history import note_data
from boardtime.ops.upgrades import prepare_database
from league.adapter import reset_link
from league.errors import Refusal
from league.models import Account
from league.services.accounts.accounts import vouch_for
from league.services.accounts.tokens import issue_api_token


class Command(BaseCommand):
    help = (
        "Prints a new API token. You vouch for the address: its account is made if "
        "missing, and linked to the people who have that address now."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument(
            "--owner", action="store_true", help="let the account create leagues"
        )
        parser.add_argument(
            "--operator",
            action="store_true",
            help="also let it see the installation's page",
        )

    def handle(self, *args: Any, **options: Any) -> str:
        prepare_database()
        email = options["email"].strip().lower()
        before = Account.objects.filter(email=email).first()
        try:
            account = vouch_for(email, options["owner"], options["operator"])
        except Refusal as refusal:
            raise CommandError(f"{options['email']}: {refusal.message}") from None
        note_data(settings.DATA_DIR)
        if before and before.password != account.password:
            self.stderr.write(
                f"“{account}” had signed up as {email}, and never confirmed the "
                "address. That account's password, sign-ins, tokens and calendar "
                "address have ended. Give the address's owner this link to choose a "
                "new password, which also ends the token "
                f"below:\n{reset_link(account)}"
            )
        elif not account.verified:
            self.stderr.write(
                f"This token acts as “{account}”, "
                f"who has not confirmed that {email} is theirs."
            )
        return issue_api_token(account)
