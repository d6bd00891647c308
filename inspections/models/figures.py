from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

from django.core.validators import RegexValidator
from django.db import models
from django.db.models import Prefetch, Q
from django.urls import reverse

from inspections.rules.rosters import Kind, Piece, Position, Uniform
from inspections.rules.verdicts import (
    Act,
    Allowance,
    Findings,
    Status,
    Verdict,
    verdict,
)
from league.models import Actor, Team
from league.models.records import Record, choices
from league.models.sequences import SequenceField
from league.rules.access import Action
from league.rules.measures import GRAMS
from league.rules.phrases import Phrase, say
from tournaments.models import Entry, Tournament

if TYPE_CHECKING:
    from inspections.models import Inspection, Waiver

# What a figure's verdict rests on. Into plain lists, or Django would build two
# querysets for every figure.
HISTORY = (
    Prefetch("inspections", to_attr="prefetched_records"),
    Prefetch("team_figure__waivers", to_attr="prefetched_waivers"),
    "team_figure__prefetched_waivers__tournament",
    "team_figure__prefetched_waivers__figure__entry",
)


class TeamFigure(Record):
    """A physical figure, which its team brings from one event to the next."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="figures")
    # The one that it was last given. Text, so that 0 and 00 are different numbers.
    number = models.CharField(
        max_length=3,
        validators=[
            RegexValidator(
                r"\A[0-9]+\Z", "A jersey number has only digits, such as 12 or 00."
            )
        ],
    )
    # The player that it stands for. Figures with one name share their statistics.
    name = models.CharField("player's name", max_length=60, blank=True)
    kind = models.CharField(max_length=15, choices=choices(Kind), default=Kind.PLAYER)
    uniform = models.CharField(max_length=5, choices=choices(Uniform), blank=True)
    plays = models.CharField(
        "position", max_length=15, choices=choices(Position), blank=True
    )
    historic = models.BooleanField(
        "a player from before the 1970s, who keeps his number", default=False
    )
    # The weight that its owner states. It warns the coach, and is no inspection.
    stated_mg = models.PositiveIntegerField(
        "stated weight in milligrams", null=True, blank=True
    )
    # Counted so that what is remembered about its team is worked out again after each.
    edits = models.PositiveIntegerField(default=0, editable=False)

    def __str__(self) -> str:
        return self.name_with(self.number)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.edits += 1
        super().save(*args, **kwargs)

    @property
    def phrase(self) -> Phrase:
        """By the number that it has now, which a later one does not replace."""
        return say("text.typed", text=str(self))

    def name_with(self, number: str) -> str:
        sort = self.uniform if self.kind == Kind.PLAYER else self.get_kind_display()
        return f"{sort or 'player'} {number}".capitalize()

    @property
    def stated_weight(self) -> str:
        return GRAMS.show(self.stated_mg) if self.stated_mg else ""

    @property
    def piece(self) -> Piece:
        uniform = Uniform(self.uniform) if self.uniform else None
        plays = Position(self.plays) if self.plays else None
        return Piece(Kind(self.kind), uniform, self.number, plays, self.historic)


class FigureQuerySet(models.QuerySet["Figure"]):
    def visible_to(self, actor: Actor) -> Self:
        staffed = Tournament.objects.where_may(actor, Action.SEE_RECORDS)
        return self.filter(
            actor.inside("entry__tournament"),
            Q(entry__coach__in=actor.people()) | Q(entry__tournament__in=staffed),
        )

    def with_history(self) -> Self:
        return self.select_related("team_figure").prefetch_related(*HISTORY)


class Figure(Record):
    """A team's figure in one tournament."""

    sequence = SequenceField(
        shared_with=["inspections.Inspection", "inspections.MetalCheck"]
    )
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="figures")
    team_figure = models.ForeignKey(
        TeamFigure, models.PROTECT, related_name="appearances"
    )
    # Its place in the tray.
    position = models.PositiveIntegerField()
    withdrawn = models.BooleanField(default=False)
    # The name of a ruling that disqualified it. Only another ruling lets it back.
    barred_by = models.CharField(max_length=40, blank=True)
    # Its number here, if it has since been renumbered for a different event.
    kept_number = models.CharField(max_length=3, blank=True, default="")
    # Whether the metal detector has been over it since it was added or last changed.
    swept = models.BooleanField(default=False)

    objects = FigureQuerySet.as_manager()
    found_with = ["entry__tournament__league", "team_figure"]

    class Meta:
        ordering = ["position", "id"]
        constraints = [
            models.UniqueConstraint(fields=["entry", "team_figure"], name="figure_once")
        ]

    def __str__(self) -> str:
        return self.team_figure.name_with(self.number)

    def get_absolute_url(self) -> str:
        return reverse("figure", args=[self.id])

    @property
    def title(self) -> str:
        return f"{self} of {self.entry}"

    @property
    def phrase(self) -> Phrase:
        """Its `title`, for an audit line or a notice."""
        return say("item.of_team", item=str(self), team=self.entry)

    @property
    def number(self) -> str:
        return self.kept_number or self.team_figure.number

    @property
    def piece(self) -> Piece:
        return replace(self.team_figure.piece, number=self.number)

    @property
    def needs_detector(self) -> bool:
        return not self.swept and self.tournament.metal_check

    @property
    def tournament(self) -> Tournament:
        return self.entry.tournament

    @property
    def parties(self) -> list[str | None]:
        return self.entry.parties

    @property
    def sort(self) -> Kind:
        return Kind(self.team_figure.kind)

    @property
    def records(self) -> "list[Inspection]":
        """Oldest first."""
        records = getattr(self, "prefetched_records", None)
        return list(self.inspections.all() if records is None else records)

    @property
    def waivers_anywhere(self) -> "list[Waiver]":
        """Those asked for at any of its team's events."""
        waivers = getattr(self.team_figure, "prefetched_waivers", None)
        return list(self.team_figure.waivers.all() if waivers is None else waivers)

    @property
    def allowances(self) -> list[Allowance]:
        return [
            waiver.allowance
            for waiver in self.waivers_anywhere
            if waiver.counts_for(self)
        ]

    @property
    def verdict(self) -> Verdict:
        return Verdict(Status.WITHDRAWN) if self.withdrawn else self.standing

    @property
    def standing(self) -> Verdict:
        """What its history says, whether or not it is still on the roster."""
        return verdict(self.sort, self.history, self.allowances, self.needs_detector)

    @property
    def history(self) -> list[Findings]:
        """Its records, without any recall or bar that has been taken back."""
        records = [record.findings for record in self.records]
        undone = {findings.undoes for findings in records}
        return [
            findings
            for findings in records
            if findings.act is Act.INSPECTED or findings.id not in undone
        ]
