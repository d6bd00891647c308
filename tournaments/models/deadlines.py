from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.models import Actor
from league.models.records import Record
from league.models.sequences import SequenceField
from tournaments.models.tournaments import Tournament


class DeadlineKind(models.TextChoices):
    REGISTRATION = "registration", "Registration"
    ROSTER_LOCK = "roster_lock", "Roster changes"
    WAIVER_REQUESTS = "waiver_requests", "Waiver requests"
    WAIVER_DECISION = "waiver_decision", "The committee's decision"
    WAIVER_EXPIRY = "waiver_expiry", "Season waiver"
    PLAY_BY = "play_by", "Play-by date"
    CONFIRMATION = "confirmation", "Confirming the score"
    PROTEST = "protest", "Filing a protest"
    APPEAL = "appeal", "Filing an appeal"
    ERROR_REPORT = "error_report", "Answering an error report"


# These are dates that the director gives the whole tournament.
DATES = (
    DeadlineKind.REGISTRATION,
    DeadlineKind.ROSTER_LOCK,
    DeadlineKind.WAIVER_REQUESTS,
)
# These start by themselves and run for so many hours, unless the director sets another
# length. None is no limit.
WINDOWS = {
    DeadlineKind.WAIVER_DECISION: 72,
    DeadlineKind.CONFIRMATION: 72,
    DeadlineKind.PROTEST: None,
    DeadlineKind.APPEAL: None,
    DeadlineKind.ERROR_REPORT: 24,
}
MOST_HOURS = 24 * 90


class DeadlineQuerySet(models.QuerySet["Deadline"]):
    def visible_to(self, actor: Actor) -> Self:
        visible = self.filter(tournament__in=Tournament.objects.involving(actor))
        return visible.select_related("tournament__league")


class Deadline(Record):
    sequence = SequenceField()
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="deadlines")
    kind = models.CharField(max_length=20, choices=DeadlineKind)
    # The tournament, game, request or report that it is for, maybe in a higher app.
    subject_id = models.CharField(max_length=14)
    set_at = models.DateTimeField()
    due_at = models.DateTimeField()
    # When its next reminder or its expiry is announced. Null once it has expired.
    alarm_at = models.DateTimeField(null=True, db_index=True)
    # It has passed and is no longer anyone's task.
    settled = models.BooleanField(default=False)

    objects = DeadlineQuerySet.as_manager()

    class Meta:
        ordering = ["due_at", "sequence", "id"]
        constraints = [
            models.UniqueConstraint(fields=["subject_id", "kind"], name="deadline_once")
        ]

    def __str__(self) -> str:
        return self.get_kind_display()

    def get_absolute_url(self) -> str:
        return reverse("deadline", args=[self.id])

    @property
    def passed(self) -> bool:
        return self.due_at <= timezone.now()


class TimeLimit(Record):
    """A tournament's own length for one kind of deadline."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="time_limits"
    )
    kind = models.CharField(max_length=20, choices=DeadlineKind)
    hours = models.PositiveIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_HOURS)],
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "kind"], name="time_limit_once"
            )
        ]

    def __str__(self) -> str:
        return self.get_kind_display()
