from django.db import models

from league.models.accounts import Account
from league.models.records import Record


class PendingSpreadsheet(Record):
    """A file between its preview and its import, kept so it is uploaded only once."""

    account = models.OneToOneField(Account, models.CASCADE, related_name="+")
    name = models.CharField(max_length=255)
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.name
