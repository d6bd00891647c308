from datetime import datetime
from typing import Self

from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse

from league.models import Actor
from league.models.records import Record
from league.models.sequences import SequenceField
from league.rules.access import Action
from league.rules.words import when
from tournaments.models.boards import Board
from tournaments.models.entries import Entry
from tournaments.models.matches import Match
from tournaments.models.tournaments import Tournament
from tournaments.rules.scheduling.problem import FOREVER, Span

DAY_MINUTES = 24 * 60


class Timetable(Record):
    """How a tournament is scheduled, and how the search for a shorter day stands."""

    class Search(models.TextChoices):
        NONE = "none", "No search is under way."
        WAITING = "waiting", "About to look for a shorter day."
        RUNNING = "running", "Looking for a shorter day."
        IMPROVED = "improved", "The search found a shorter day or shorter waits."
        UNIMPROVED = "unimproved", "The search found nothing better."
        OVERTAKEN = (
            "overtaken",
            "The tournament changed during the search, so the first schedule stands.",
        )

    sequence = SequenceField()
    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="+")
    starts_at = models.DateTimeField("first kickoff", null=True, blank=True)
    rest_minutes = models.PositiveIntegerField(
        "minutes of rest", default=0, validators=[MaxValueValidator(DAY_MINUTES)]
    )
    calling = models.BooleanField("playing with no times", default=False)
    # Why the latest plan does not fit, and what would help, in sentences.
    advice = models.JSONField(default=list, blank=True)
    search = models.CharField(max_length=10, choices=Search, default=Search.NONE)
    search_began_at = models.DateTimeField(null=True, blank=True)
    best_finish = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return "the schedule"

    def get_absolute_url(self) -> str:
        return reverse("schedule", args=[self.tournament_id])

    @classmethod
    def of(cls, tournament: Tournament) -> "Timetable":
        """Unsaved until something is set."""
        timetable = cls.objects.filter(tournament=tournament).first() or cls()
        timetable.tournament = tournament
        return timetable

    @property
    def searching(self) -> bool:
        return self.search in (self.Search.WAITING, self.Search.RUNNING)


class Move(Record):
    """Where a published game goes once the draft schedule is published."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    board = models.ForeignKey(Board, models.SET_NULL, null=True, related_name="+")
    starts_at = models.DateTimeField(null=True)
    venue = models.CharField(max_length=100, blank=True)
    # The director moved it while it seemed to be on paper, so it had not begun.
    not_begun = models.BooleanField(default=False)

    class Meta:
        ordering = ["match__position"]

    def __str__(self) -> str:
        return f"A move of {self.match}"


class WindowQuerySet(models.QuerySet["Window"]):
    def visible_to(self, actor: Actor) -> Self:
        """When a coach is away is between them and the directors."""
        shared = Q(entry=None, tournament__in=Tournament.objects.visible_to(actor))
        directed = Q(
            tournament__in=Tournament.objects.where_may(actor, Action.SCHEDULE)
        )
        own = Q(entry__coach__in=actor.people()) & actor.inside()
        visible = self.filter(shared | directed | own)
        return visible.select_related("tournament", "board", "entry")

    def outages_at(self, moment: datetime) -> Self:
        """Those that have a board out of service at that moment."""
        return self.filter(board__isnull=False, starts_at__lte=moment).exclude(
            ends_at__lte=moment
        )


class Window(Record):
    """A stretch of time that the schedule must respect."""

    class Kind(models.TextChoices):
        HOURS = "hours", "Playing hours"
        BREAK = "break"
        BOARD_OUT = "board_out", "Out of service"
        AWAY = "away", "Cannot play"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="windows")
    kind = models.CharField(max_length=10, choices=Kind)
    board = models.ForeignKey(Board, models.CASCADE, null=True, related_name="outages")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="absences")
    starts_at = models.DateTimeField()
    # With none, until further notice.
    ends_at = models.DateTimeField(null=True, blank=True)

    objects = WindowQuerySet.as_manager()

    class Meta:
        verbose_name = "stretch of time"
        ordering = ["starts_at", "id"]

    def __str__(self) -> str:
        return f"{self.title}, {self.times}"

    @property
    def title(self) -> str:
        subject, kind = self.board or self.entry, self.get_kind_display()
        return f"{subject}: {kind.lower()}" if subject else kind

    @property
    def times(self) -> str:
        zone = self.tournament.zone
        until = when(self.ends_at, zone) if self.ends_at else "further notice"
        return f"{when(self.starts_at, zone)} until {until}"

    @property
    def span(self) -> Span:
        return Span(self.starts_at, self.ends_at or FOREVER)
