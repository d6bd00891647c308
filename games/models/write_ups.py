"""What is added to a game afterward: a typed box score, and its story."""

from typing import Self

from django.db import models
from django.db.models import F, Q

from inspections.models import Figure
from league.models import Person
from league.models.looks import validate_link
from league.models.records import Record
from league.rules.phrases import Phrase, say
from tournaments.models import Entry, Match


class BoxLineQuerySet(models.QuerySet["BoxLine"]):
    def current(self) -> Self:
        """Leaves out play that was set aside."""
        plays = Q(figure__entry=F("match__home")) | Q(figure__entry=F("match__visitor"))
        return self.filter(plays, attempt=F("match__attempt"))


class BoxLine(Record):
    """One figure's numbers. A team's typed lines take the place of its play log's."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="box_lines")
    attempt = models.PositiveIntegerField()
    figure = models.ForeignKey(Figure, models.CASCADE, related_name="+")
    numbers = models.JSONField()

    objects = BoxLineQuerySet.as_manager()
    record_kind = "box_line"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match", "attempt", "figure"], name="box_line_once"
            )
        ]

    def __str__(self) -> str:
        return f"The numbers of {self.figure}"


class Recap(Record):
    """The story of a game between these two teams. Photos are attached to it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="recaps")
    home = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    visitor = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    text = models.TextField("recap", blank=True, max_length=8000)
    video = models.URLField(
        "video link", blank=True, max_length=300, validators=[validate_link]
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match", "home", "visitor"], name="recap_once"
            )
        ]

    def __str__(self) -> str:
        return f"The recap of {self.match}"

    def get_absolute_url(self) -> str:
        return self.match.get_absolute_url()

    @property
    def phrase(self) -> Phrase:
        return say("recap.named", game=self.match)

    @classmethod
    def of(cls, match: Match) -> "Recap | None":
        """A correction that sends other teams to the game leaves its story behind."""
        recaps = match.recaps.filter(home=match.home_id, visitor=match.visitor_id)
        return recaps.select_related("author").first()
