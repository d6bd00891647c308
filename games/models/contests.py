from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from inflection import singularize

from games.rules.honors import contests
from games.rules.honors.contests import MOST_ATTEMPTS, Card, Measure, Scoring, Skill
from inspections.models import Figure
from league.models import Actor
from league.models.records import Record, choices
from league.models.sequences import SequenceField
from tournaments.models import Entry, Tournament


class ContestQuerySet(models.QuerySet["Contest"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(tournament__in=Tournament.objects.visible_to(actor))

    def over(self) -> Self:
        """As `Contest.is_over`."""
        return self.exclude(finished=False, tournament__closed_at=None)

    def with_contestants(self) -> Self:
        contestants = Contestant.objects.select_related(
            "entry__team", "entry__coach", "figure__team_figure"
        )
        return self.select_related("tournament").prefetch_related(
            models.Prefetch("contestants", contestants)
        )


class Contest(Record):
    """A test of skill beside an event's games. Its ranking is never stored."""

    sequence = SequenceField()
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="contests")
    name = models.CharField(max_length=100)
    kind = models.CharField(max_length=10, choices=choices(Skill))
    measure = models.CharField("measured in", max_length=10, choices=choices(Measure))
    scoring = models.CharField("what counts", max_length=10, choices=choices(Scoring))
    attempts = models.PositiveIntegerField(
        "attempts for each team",
        default=3,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_ATTEMPTS)],
    )
    # Until then, whoever leads has won nothing.
    finished = models.BooleanField(default=False)

    objects = ContestQuerySet.as_manager()
    found_with = ["tournament__league"]

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("contest", args=[self.id])

    @property
    def is_over(self) -> bool:
        return self.finished or bool(self.tournament.closed_at)

    @property
    def method(self) -> str:
        return contests.method(Measure(self.measure), Scoring(self.scoring))

    @property
    def attempt_numbers(self) -> range:
        return range(1, self.attempts + 1)

    def mark_text(self, mark: int | None) -> str:
        return contests.mark_text(mark, Measure(self.measure))

    def score_in_words(self, score: str) -> str:
        """`52 yards`, or `1 point`."""
        unit = singularize(self.measure) if score == "1" else self.measure
        return f"{score} {unit}"


class Contestant(Record):
    """One team's attempts. `honors.rules.contests` says what a mark is."""

    sequence = SequenceField()
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="contestants")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="contestants")
    figure = models.ForeignKey(
        Figure, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # In the order taken, up to the last that was.
    marks = models.JSONField(default=list)
    tiebreaker = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["sequence", "id"]
        constraints = [
            models.UniqueConstraint(fields=["contest", "entry"], name="contestant_once")
        ]

    def __str__(self) -> str:
        return f"{self.entry} in {self.contest}"

    @property
    def card(self) -> Card:
        return Card(self.id, self.marks, self.tiebreaker)

    @property
    def attempts(self) -> list[str]:
        """As typed, with a blank for each that is still to come."""
        to_come = [None] * (self.contest.attempts - len(self.marks))
        return [self.contest.mark_text(mark) for mark in self.marks + to_come]

    @property
    def tiebreaker_attempt(self) -> str:
        return self.contest.mark_text(self.tiebreaker)
