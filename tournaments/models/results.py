from dataclasses import asdict
from typing import Any

from django.db import models
from django.utils import timezone

from league.models import Person
from league.models.records import Permanent, choices
from league.models.sequences import SequenceField
from tournaments.models.entries import Entry
from tournaments.models.matches import Match
from tournaments.rules.outcomes import Kind, Outcome, Side


class Score(Permanent):
    """An outcome that names both teams, so it is never taken for another pair's."""

    sequence = SequenceField()
    attempt = models.PositiveIntegerField()
    home = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    visitor = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=20, choices=choices(Kind))
    home_score = models.PositiveIntegerField()
    visitor_score = models.PositiveIntegerField()
    winning_side = models.CharField(max_length=7, choices=choices(Side), blank=True)
    quarters = models.JSONField(default=list)
    # For each side, "yards" and "touchdowns" if they were kept.
    stats = models.JSONField(default=dict)
    entered_by = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.outcome.describe(self.home, self.visitor)

    @staticmethod
    def fields_for(match: Match, outcome: Outcome) -> dict[str, Any]:
        fields = asdict(outcome)
        fields["winning_side"] = fields.pop("winner") or ""
        teams = {"home_id": match.home_id, "visitor_id": match.visitor_id}
        return {"match": match, "attempt": match.attempt, **teams, **fields}

    @property
    def outcome(self) -> Outcome:
        winner = Side(self.winning_side) if self.winning_side else None
        quarters = tuple((home, visitor) for home, visitor in self.quarters)
        return Outcome(
            Kind(self.kind), self.home_score, self.visitor_score, winner, quarters
        )

    @property
    def winner_id(self) -> str | None:
        return {"home": self.home_id, "visitor": self.visitor_id}.get(self.winning_side)


class Result(Score):
    """One revision of a game's result. The game points to the one that stands."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="revisions")
    reason = models.TextField(blank=True)
    # A withdrawal's forfeit. Nobody played, so it gives way to any correction.
    automatic = models.BooleanField(default=False)
    # If a team withdrew in mid-game: the status to go back to, should it return.
    cut_short = models.CharField(max_length=10, blank=True, default="")
    # Made final by one of its own coaches, as a club allows.
    own_case = models.BooleanField(default=False)
    # Read from a spreadsheet, which its owner still has.
    imported = models.BooleanField(default=False)
    # Of the edition in force when it was entered.
    edition_number = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["sequence", "id"]

    @staticmethod
    def fields_for(match: Match, outcome: Outcome) -> dict[str, Any]:
        edition = match.tournament.edition_at(timezone.now())
        return Score.fields_for(match, outcome) | {"edition_number": edition.number}
