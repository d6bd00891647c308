from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from boardtime.ops.upgrades import prepare_database
from league.adapter import reset_link
from league.models import Account


class Command(BaseCommand):
    help = "Prints a link for choosing a new password. It works once, for one day."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *args: Any, **options: Any) -> str:
        prepare_database()
        account = Account.objects.filter(email=options["email"].strip().lower()).first()
        if account is None:
            raise CommandError(
                f"No account has the address {options['email']}. "
                "Their league can invite them."
            )
        return reset_link(account)
