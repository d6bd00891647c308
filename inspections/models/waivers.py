from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from inspections.models.equipment import Equipment
from inspections.models.figures import Figure, TeamFigure
from inspections.models.inspections import ONE_ITEM, Item
from inspections.models.petitions import Petition
from inspections.rules.catalogue import CHECKS, MEASURES
from inspections.rules.limits import Reading
from inspections.rules.verdicts import Allowance
from league.models import Actor
from league.rules.phrases import Phrase, say
from league.rules.words import day
from tournaments.models import Entry, Tournament


class WaiverQuerySet(models.QuerySet["Waiver"]):
    def visible_to(self, actor: Actor) -> Self:
        """A figure's waivers follow it, for the officials at its next event."""
        figure = Figure.objects.visible_to(actor).filter(
            team_figure=OuterRef("team_figure")
        )
        equipment = Equipment.objects.visible_to(actor).filter(id=OuterRef("equipment"))
        return self.filter(Exists(figure) | Exists(equipment)).with_items()

    def with_items(self) -> Self:
        return self.select_related(
            "tournament", "figure__entry", "figure__team_figure", "equipment__entry"
        )


class Waiver(Petition):
    """Permission for one item to break one rule, for a tournament or a season."""

    figure = models.ForeignKey(
        Figure, models.PROTECT, null=True, related_name="waivers"
    )
    team_figure = models.ForeignKey(
        TeamFigure, models.PROTECT, null=True, related_name="waivers"
    )
    equipment = models.ForeignKey(
        Equipment, models.PROTECT, null=True, related_name="waivers"
    )
    rule = models.CharField(max_length=40)
    value = models.PositiveIntegerField()
    # What the request was for, where the chair granted less.
    asked_value = models.PositiveIntegerField(null=True, blank=True)
    # Whether the value is below a minimum, and not above a limit.
    under = models.BooleanField(default=False)
    # With a date it covers every event until then, and otherwise only its own.
    season_ends = models.DateField(null=True, blank=True)

    objects = WaiverQuerySet.as_manager()

    class Meta(Petition.Meta):
        constraints = [
            models.CheckConstraint(condition=ONE_ITEM, name="waiver_of_one_item"),
            models.UniqueConstraint(
                fields=["figure", "rule"],
                condition=Q(status="pending"),
                name="waiver_asked_once",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.item.title}, {self.terms}"

    def get_absolute_url(self) -> str:
        return reverse("waiver", args=[self.id])

    @property
    def phrase(self) -> Phrase:
        return say("waiver.named", item=self.item, terms=self.terms)

    @property
    def item(self) -> Item:
        item = self.figure or self.equipment
        assert item, "A constraint requires one of the two."
        return item

    @property
    def parties(self) -> list[str | None]:
        return self.item.parties

    @property
    def terms(self) -> str:
        return self._terms_for(self.value)

    @property
    def asked_terms(self) -> str:
        return self._terms_for(
            self.value if self.asked_value is None else self.asked_value
        )

    def _terms_for(self, value: int) -> str:
        if self.rule in CHECKS:
            return f"despite “{CHECKS[self.rule].label}”"
        measure = MEASURES[self.rule]
        return (
            f"{measure.label.lower()} {'down' if self.under else 'up'} to "
            f"{measure.unit.show(value)}"
        )

    @property
    def period(self) -> str:
        if self.season_ends:
            return f"until {day(self.season_ends)}"
        return f"for {self.tournament} only"

    @property
    def allowance(self) -> Allowance:
        return Allowance(self.rule, self.value, self.status == self.Status.GRANTED)

    def not_covered(self, value: int) -> list[Reading]:
        """The item's failures of this rule that granting `value` would not cover."""
        grant = Allowance(self.rule, value, granted=True)
        failures = [
            failure
            for failure in self.item.verdict.failures
            if failure.rule == self.rule
        ]
        return [failure for failure in failures if not grant.covers(failure)]

    @property
    def warnings(self) -> list[str]:
        if self.state not in (self.Status.PENDING, self.Status.GRANTED):
            return []
        return [
            f"This is not enough to pass {self.item}: it was measured at "
            f"{failure.shown}."
            for failure in self.not_covered(self.value)
        ]

    @property
    def awaits_decision(self) -> bool:
        """A request leaves the event with its team, and comes back if the team does."""
        if self.status != self.Status.PENDING or self.item.withdrawn:
            return False
        team = self.item.entry
        return team is None or team.status != Entry.Status.WITHDRAWN

    @property
    def live(self) -> bool:
        return self.status == self.Status.GRANTED or self.awaits_decision

    @property
    def state(self) -> str:
        if self.season_ends:
            return self._state_if(counts=self._in_season(self.tournament))
        return self._state_if(counts=not self.tournament.champion_id)

    def counts_for(self, figure: Figure) -> bool:
        if self.season_ends:
            return self.live and self._in_season(figure.tournament)
        return self.live and self.figure_id == figure.id

    def state_for(self, figure: Figure) -> str:
        return self._state_if(counts=self.counts_for(figure))

    def _state_if(self, counts: bool) -> str:
        if self.live:
            return self.status if counts else "expired"
        if self.status == self.Status.PENDING:
            return self.Status.WITHDRAWN
        return self.status

    def _in_season(self, tournament: Tournament) -> bool:
        today = timezone.localdate(timezone=tournament.zone)
        return bool(
            self.season_ends
            and max(today, tournament.starts_on or today) <= self.season_ends
        )
