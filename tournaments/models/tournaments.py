from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cached_property
from typing import Self
from zoneinfo import ZoneInfo

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from league.models import Actor, Edition, League, LeagueRole, Person
from league.models.leagues import HeldRole, validate_time_zone
from league.models.records import Record
from league.models.sequences import SequenceField
from league.rules.access import Action, Role, roles_within
from league.rules.rulebook import Base, Rulebook
from tournaments.rules.brackets.slots import MOST_ENTRANTS
from tournaments.rules.fees import NOTHING


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def where_may(self, actor: Actor, action: Action) -> Self:
        """Those in which one of the caller's roles allows the action."""
        return self.filter(_by_role(actor, action)) if actor.known else self.none()

    def current(self) -> Self:
        """Those that belong in lists and on home pages."""
        return self.filter(archived=False)

    def involving(self, actor: Actor) -> Self:
        return self.filter(_involving(actor))

    def visible_to(self, actor: Actor) -> Self:
        seen = Q(public=True) | _involving(actor) if actor.known else Q(public=True)
        return self.filter(seen).select_related("league", "edition")


def _by_role(actor: Actor, action: Action) -> Q:
    own = (
        Q(person=actor.guest)
        if actor.guest
        else Q(person__account=actor.account, person__account__isnull=False)
    )
    roles = action.roles
    if actor.only_in:
        roles = frozenset(
            role for role in Role if roles_within([role], actor.at_most) & action.roles
        )
    held = own & Q(role__in=roles)
    in_league = LeagueRole.objects.filter(held).values("league")
    in_tournament = TournamentRole.objects.filter(held).values("tournament")
    return actor.inside("id") & (Q(league__in=in_league) | Q(id__in=in_tournament))


def _involving(actor: Actor) -> Q:
    entered = actor.people().filter(entries__isnull=False).values("entries__tournament")
    return _by_role(actor, Action.SEE_RECORDS) | Q(actor.inside("id"), id__in=entered)


class Tournament(Record):
    class Registration(models.TextChoices):
        ANYONE = "anyone", "Anyone with the link"
        MEMBERS = "members", "The league's members"
        CLOSED = "closed", "Nobody: the director adds the teams"

    sequence = SequenceField()
    league = models.ForeignKey(League, models.CASCADE, related_name="tournaments")
    # The newest edition that it follows, which may not be in force yet.
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    # The director's values for settings of the rulebook.
    exceptions = models.JSONField(default=dict, blank=True)
    name = models.CharField(max_length=100)
    starts_on = models.DateField("first day", null=True, blank=True)
    ends_on = models.DateField("last day", null=True, blank=True)
    venue = models.CharField(max_length=200, blank=True)
    description = models.TextField(blank=True, max_length=4000)
    fee = models.DecimalField(
        "entry fee",
        max_digits=7,
        decimal_places=2,
        default=NOTHING,
        validators=[MinValueValidator(NOTHING)],
    )
    how_to_pay = models.CharField(max_length=300, blank=True)
    time_zone = models.CharField(max_length=64, validators=[validate_time_zone])
    game_minutes = models.PositiveIntegerField(
        "minutes for a game",
        default=90,
        validators=[MinValueValidator(1), MaxValueValidator(24 * 60)],
    )
    grace_minutes = models.PositiveIntegerField(
        "minutes of grace",
        default=10,
        validators=[MaxValueValidator(24 * 60)],
        help_text="How long a game waits for a missing coach "
        "before the director is asked to decide.",
    )
    registration = models.CharField(
        "who may register",
        max_length=10,
        choices=Registration,
        default=Registration.MEMBERS,
    )
    cap = models.PositiveIntegerField(
        "most teams",
        null=True,
        blank=True,
        validators=[MinValueValidator(2), MaxValueValidator(MOST_ENTRANTS)],
        help_text="Teams that enter after it is full join a waiting list.",
    )
    public = models.BooleanField(
        default=True,
        help_text="Anyone with the link can follow it. "
        "Contact details are never shown.",
    )
    inspection_required = models.BooleanField(
        default=True,
        help_text="A team plays only once enough of its figures have passed.",
    )
    metal_check = models.BooleanField(
        "figures go past a metal detector",
        default=False,
        help_text="A figure passes only once the detector has been over it.",
    )
    champion = models.ForeignKey(
        "Entry", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    copied_from = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # While it is closed, no result can change.
    closed_at = models.DateTimeField(null=True, blank=True)
    # It is left out of lists and home pages. Its own pages and records stay.
    archived = models.BooleanField(default=False)
    # Rises with every change within the tournament.
    version = models.PositiveBigIntegerField(default=0)
    # Rises in its place when a figure is inspected.
    weighings = models.PositiveBigIntegerField(default=0)

    objects = TournamentQuerySet.as_manager()
    found_with = ["league"]
    usually_public = True

    class Meta:
        ordering = ["-sequence", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.id])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def first_day(self) -> date:
        """For putting seasons in order."""
        return self.starts_on or self.created_at.date()

    @property
    def is_over(self) -> bool:
        return bool(self.champion_id or self.closed_at or self.archived)

    @property
    def noun(self) -> str:
        return "season" if self.is_season or self.league.solitaire else "tournament"

    @cached_property
    def has_standings(self) -> bool:
        """Not if it is only a bracket."""
        stages = list(self.stages.filter(published=True))
        return not stages or any(stage.has_table for stage in stages)

    @property
    def takes_teams(self) -> bool:
        return not (self.closed_at or self.archived)

    @property
    def takes_cards(self) -> bool:
        """Not online, where a coach's card would show a director their secret call."""
        online = self.edition.base == Base.FOOTBALL_STRATEGY
        return not (online or self.league.solitaire)

    @property
    def days_away(self) -> bool:
        """Too soon to check in or to queue at the scale. The evening before is not."""
        return bool(
            self.starts_on
            and (self.starts_on - timezone.localdate(timezone=self.zone)).days > 1
        )

    @cached_property
    def is_season(self) -> bool:
        """Played week by week with no boards, so it has no desk and no event day."""
        return Tournament.objects.filter(
            id=self.id, stages__weekly=True, boards=None
        ).exists()

    @property
    def rules(self) -> Rulebook:
        return self.edition_in_force.rules.amended(self.exceptions)

    @property
    def edition_in_force(self) -> Edition:
        """A finished tournament stays with the edition of its last game."""
        if self.champion_id and self.edition.previous_id:
            firsts = self.matches.annotate(
                played_under=models.Min("revisions__edition_number")
            )
            if number := firsts.aggregate(last=models.Max("played_under"))["last"]:
                return self.edition.back_to(number)
        return self.edition_at(timezone.now())

    def edition_at(self, moment: datetime) -> Edition:
        """Teams prepare for an event under the rules of its first day."""
        first_day = (
            datetime.combine(self.starts_on, time(), self.zone)
            if self.starts_on
            else moment
        )
        return self.edition.at(max(moment, first_day))

    def role_holders(self) -> list[tuple[str, str]]:
        if "roles" in getattr(self, "_prefetched_objects_cache", ()):
            held_here = [(held.person_id, held.role) for held in self.roles.all()]
            return self.league.role_holders() + held_here
        # Every change asks this, so it is one query.
        in_league = LeagueRole.objects.filter(league=self.league_id).order_by()
        own = TournamentRole.objects.filter(tournament=self.id).order_by()
        columns = ("person", "role")
        held = in_league.values_list(*columns).union(
            own.values_list(*columns), all=True
        )
        return list(held)


class TournamentRoleQuerySet(models.QuerySet["TournamentRole"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(tournament__in=Tournament.objects.involving(actor))


class TournamentRole(HeldRole):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="roles")
    person = models.ForeignKey(Person, models.CASCADE, related_name="tournament_roles")

    objects = TournamentRoleQuerySet.as_manager()

    class Meta:
        ordering = ["sequence", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["person", "tournament", "role"], name="tournament_role_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.person}, {Role(self.role).label}"


@dataclass(frozen=True)
class AnyTournament:
    """A league as a scope in which a role in any one of its tournaments counts."""

    league: League

    @property
    def id(self) -> str:
        return self.league.id

    def role_holders(self) -> list[tuple[str, str]]:
        held = TournamentRole.objects.filter(
            tournament__league=self.league
        ).values_list("person", "role")
        return [*self.league.role_holders(), *held]
