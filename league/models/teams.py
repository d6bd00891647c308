from django.db import models

from league.models.looks import WithLogo, validate_color
from league.models.people import Person
from league.rules.looks import MOST_LETTERS, Look, usual_colors, usual_letters


class Team(WithLogo):
    """A name, its coach and its look, which last from one event to the next."""

    league = models.ForeignKey("league.League", models.CASCADE, related_name="teams")
    name = models.CharField(max_length=100)
    coach = models.ForeignKey(
        Person, models.PROTECT, null=True, blank=True, related_name="teams"
    )
    second_color = models.CharField(
        max_length=7, blank=True, validators=[validate_color]
    )
    abbreviation = models.CharField(max_length=MOST_LETTERS, blank=True)

    def __str__(self) -> str:
        return self.name

    def look_as(self, name: str) -> Look:
        """`name` is the one that it goes by in some event."""
        first, second = usual_colors(self.name)
        return Look(
            self.color or first,
            self.second_color or second,
            self.abbreviation or usual_letters(name),
            self.logo_url,
        )
