from typing import ClassVar, Self
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from league.models.records import Record, Secret


class Account(Record, AbstractBaseUser):
    """A way to sign in. Rights belong to the people that it is linked to."""

    email = models.EmailField(unique=True)
    name = models.CharField("your name", max_length=100)
    may_create_leagues = models.BooleanField(default=False)
    time_zone = models.CharField(max_length=64, blank=True)

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    USERNAME_FIELD = "email"

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.time_zone) if self.time_zone else None


class ApiToken(Secret):
    account = models.ForeignKey(Account, models.CASCADE, related_name="api_tokens")

    def __str__(self) -> str:
        return f"API token of {self.account}"


class CalendarFeed(Secret):
    account = models.OneToOneField(Account, models.CASCADE, related_name="calendar_feed")

    def __str__(self) -> str:
        return f"Calendar of {self.account}"


class SetupLink(Secret):
    """Lets whoever started a new installation create its first account."""

    def __str__(self) -> str:
        return "Setup link"
