from django.db import models

from league.models import Person
from league.models.records import Record
from league.models.sequences import SequenceField
from tournaments.models.matches import Match


class Duty(Record):
    """Someone assigned to work one game."""

    class Post(models.TextChoices):
        REFEREE = "referee"
        TIMEKEEPER = "timekeeper"
        REPLAY_OFFICIAL = "replay_official"

    sequence = SequenceField()
    match = models.ForeignKey(Match, models.CASCADE, related_name="duties")
    post = models.CharField(max_length=20, choices=Post)
    person = models.ForeignKey(Person, models.PROTECT, related_name="duties")

    class Meta:
        ordering = ["sequence", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["match", "post"], name="one_person_to_a_post"
            )
        ]

    def __str__(self) -> str:
        return f"{self.person}, {self.get_post_display().lower()}"
