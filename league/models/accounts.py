from typing import Any, ClassVar, Self
from zoneinfo import ZoneInfo

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from league.models.records import Record, Secret
from league.models.sequences import SequenceField


class Account(Record, AbstractBaseUser):
    """A way to sign in. Rights belong to the people that it is linked to."""

    email = models.EmailField(unique=True)
    name = models.CharField("your name", max_length=100)
    # Allowed by the operator to create leagues.
    founder = models.BooleanField(default=False)
    # Runs the installation, which gives no rights in any league.
    operator = models.BooleanField(default=False)
    time_zone = models.CharField(max_length=64, blank=True)

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    USERNAME_FIELD = "email"

    def __str__(self) -> str:
        return self.name

    @property
    def verified(self) -> bool:
        """Whether the address is proved. Anyone can sign up with any address."""
        return bool(
            EmailAddress.objects.filter(
                user=self, email=self.email, verified=True
            ).exists()
        )

    @property
    def may_create_leagues(self) -> bool:
        return self.founder or settings.OPEN_TO_NEW_LEAGUES

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.time_zone) if self.time_zone else None


class ApiTokenQuerySet(models.QuerySet["ApiToken"]):
    def visible_to(self, actor: Any) -> Self:
        return self.filter(account=actor.account)


class ApiToken(Secret):
    sequence = SequenceField()
    account = models.ForeignKey(Account, models.CASCADE, related_name="api_tokens")
    name = models.CharField("what it is for", max_length=100)

    objects = ApiTokenQuerySet.as_manager()

    class Meta:
        verbose_name = "token"
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return self.name


class CalendarFeed(Secret):
    account = models.OneToOneField(
        Account, models.CASCADE, related_name="calendar_feed"
    )

    def __str__(self) -> str:
        return f"Calendar of {self.account}"


class SetupLink(Secret):
    """Lets whoever started a new installation create its first account."""

    def __str__(self) -> str:
        return "Setup link"
