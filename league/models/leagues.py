from functools import cache
from typing import Protocol, Self
from zoneinfo import ZoneInfo, available_timezones

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse

from league.models.looks import WithLogo
from league.models.people import Actor, Person
from league.models.records import Record, choices
from league.models.sequences import SequenceField
from league.rules.access import Role
from league.rules.looks import WHITE, Look, usual_letters

TURF = "#17693a"


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError(
            f"“{name}” is not a time zone. Use a name like America/New_York."
        )


class LeagueQuerySet(models.QuerySet["League"]):
    def visible_to(self, actor: Actor) -> Self:
        """A league's name and rulebook are open to anyone who has its link."""
        return self.all()

    def joined_by(self, actor: Actor) -> Self:
        return self.filter(id__in=actor.members().values("league"))


class League(WithLogo):
    class Kind(models.TextChoices):
        CLUB = "club", "A club: I play too, and enter my own scores with the rest"
        TOURNAMENT = "tournament", "Tournaments: nobody decides their own game"
        SOLITAIRE = "solitaire", "Just me: I play every team"

    name = models.CharField(max_length=100)
    time_zone = models.CharField(max_length=64, validators=[validate_time_zone])
    description = models.TextField(blank=True, max_length=1000)
    # Web addresses, such as its Facebook group's.
    links = models.JSONField(default=list, blank=True)
    # Staff may decide their own cases. The game and the audit trail show each use.
    small_club = models.BooleanField("staff decide their own cases", default=False)
    # One person plays every team, so there is nobody to sign, protest or be told.
    solitaire = models.BooleanField(default=False)
    # Rises with every change to the league or its people.
    version = models.PositiveBigIntegerField(default=0)

    objects = LeagueQuerySet.as_manager()

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.id])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def kind(self) -> str:
        if self.solitaire:
            return self.Kind.SOLITAIRE
        return self.Kind.CLUB if self.small_club else self.Kind.TOURNAMENT

    @property
    def look(self) -> Look:
        return Look(self.color or TURF, WHITE, usual_letters(self.name), self.logo_url)

    @property
    def league(self) -> "League":
        return self

    def role_holders(self) -> list[tuple[str, str]]:
        return [(held.person_id, held.role) for held in self.roles.all()]


class Scope(Protocol):
    """Where roles apply: a league, or something within one."""

    @property
    def id(self) -> str: ...

    @property
    def league(self) -> League: ...

    def role_holders(self) -> list[tuple[str, str]]:
        """Each person id and role that counts here, the league's included."""


class HeldRole(Record):
    sequence = SequenceField()
    role = models.CharField(max_length=20, choices=choices(Role))

    class Meta:
        abstract = True


class LeagueRoleQuerySet(models.QuerySet["LeagueRole"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(league__in=actor.members().values("league"))


class LeagueRole(HeldRole):
    """A role across a whole league, which counts in each of its tournaments."""

    league = models.ForeignKey(League, models.CASCADE, related_name="roles")
    person = models.ForeignKey(Person, models.CASCADE, related_name="league_roles")

    objects = LeagueRoleQuerySet.as_manager()

    class Meta:
        ordering = ["sequence", "id"]
        constraints = [
            models.UniqueConstraint(fields=["person", "role"], name="league_role_once")
        ]

    def __str__(self) -> str:
        return f"{self.person}, {Role(self.role).label}"
