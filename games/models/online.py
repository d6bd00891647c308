from typing import Self

from django.db import models
from django.urls import reverse

from league.models import Actor, Person
from league.models.records import Permanent, Record
from league.models.sequences import SequenceField
from league.rules.access import Action
from league.rules.phrases import Phrase, say
from tournaments.models import Entry, Match, Tournament


class ArrangementQuerySet(models.QuerySet["Arrangement"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(match__in=Match.objects.visible_to(actor).values("id"))

    def unanswered(self) -> Self:
        return self.filter(kind=Arrangement.Kind.PROPOSED, answer=None)


class Arrangement(Permanent):
    """A coach's step toward getting a game played, kept as evidence of who tried."""

    class Kind(models.TextChoices):
        PROPOSED = "proposed", "proposed"
        ACCEPTED = "accepted", "accepted"
        DECLINED = "declined", "declined"
        WITHDRAWN = "withdrawn", "withdrew"
        OFFICIAL = "official", "agreed that this game counts"

    sequence = SequenceField()
    match = models.ForeignKey(Match, models.CASCADE, related_name="arrangements")
    attempt = models.PositiveIntegerField()
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    starts_at = models.DateTimeField(null=True, blank=True)
    venue = models.CharField(max_length=100, blank=True)
    note = models.CharField(max_length=200, blank=True)
    proposal = models.OneToOneField(
        "self", models.CASCADE, null=True, related_name="answer"
    )

    objects = ArrangementQuerySet.as_manager()

    class Meta:
        verbose_name = "proposal"
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return f"{self.entry} {self.get_kind_display()}"

    def get_absolute_url(self) -> str:
        return reverse("arrange", args=[self.match_id])

    @property
    def phrase(self) -> Phrase:
        return say("arrangement.step", team=self.entry, did=self.get_kind_display())


class ErrorReportQuerySet(models.QuerySet["ErrorReport"]):
    def visible_to(self, actor: Actor) -> Self:
        staffed = models.Q(
            match__tournament__in=Tournament.objects.where_may(
                actor, Action.SEE_RECORDS
            )
        )
        people = actor.people()
        own = models.Q(match__home__coach__in=people) | models.Q(
            match__visitor__coach__in=people
        )
        return self.filter(
            actor.inside("match__tournament"),
            staffed | own & models.Q(match__published=True),
        ).with_details()

    def unanswered(self) -> Self:
        return self.filter(answered_by=None)

    def holding_up_play(self) -> Self:
        return self.unanswered().filter(suspended_play=True)

    def with_details(self) -> Self:
        return self.select_related(
            "match__home", "match__visitor", "author", "answered_by"
        )


class ErrorReport(Record):
    """A suspected fault in the program used for a game. It changes no result."""

    sequence = SequenceField()
    match = models.ForeignKey(Match, models.CASCADE, related_name="error_reports")
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    text = models.TextField()
    suspended_play = models.BooleanField(default=False)
    answer = models.TextField(blank=True)
    answered_by = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+")

    objects = ErrorReportQuerySet.as_manager()

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return f"An error report on {self.match}"

    def get_absolute_url(self) -> str:
        return reverse("error_report", args=[self.id])

    @property
    def parties(self) -> list[str | None]:
        return self.match.parties

    @property
    def phrase(self) -> Phrase:
        return say("error_report.named", game=self.match)
