"""Football Strategy games that Boardtime itself plays, and the charts for them."""

from functools import cached_property
from typing import Self

from django.db import models
from django.urls import reverse

from games.models.kicks import KickCharts
from games.models.sheets import ScoreSheet
from games.rules.strategy.charts import PlayChart, read_chart
from league.models import Account, Actor
from league.models.records import Permanent, Record, choices
from league.models.sequences import SequenceField
from tournaments.models import Match, Tournament
from tournaments.rules.outcomes import Side


class UploadedChartQuerySet(models.QuerySet["UploadedChart"]):
    def visible_to(self, actor: Actor) -> Self:
        """Its cells are for fewer people: see `may_read_charts`."""
        tournaments = Tournament.objects.visible_to(actor).values("id")
        return self.filter(tournament__in=tournaments)

    def in_use(self) -> Self:
        return self.filter(retired=False)


class UploadedChart(Record):
    """A tournament's own offense chart. Its cells never change, since games use it."""

    sequence = SequenceField()
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="play_charts"
    )
    name = models.CharField(max_length=60)
    cells = models.JSONField()
    # Removed or replaced. A game that began with it keeps it.
    retired = models.BooleanField(default=False)

    objects = UploadedChartQuerySet.as_manager()
    record_kind = "play_chart"

    class Meta:
        verbose_name = "play chart"
        ordering = ["-sequence", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("play_charts", args=[self.tournament_id])

    @property
    def call(self) -> str:
        """What a coach calls to choose it."""
        return f"chart_{self.id}"

    @cached_property
    def chart(self) -> PlayChart:
        return read_chart(self.name, self.cells, {})


class StrategyGameQuerySet(models.QuerySet["StrategyGame"]):
    def visible_to(self, actor: Actor) -> Self:
        """Only a practice game has an address of its own."""
        return self.filter(account=actor.account) if actor.account else self.none()


class StrategyGame(Record):
    """Either one attempt at a match, whose sheet it writes, or someone's practice."""

    sequence = SequenceField()
    sheet = models.OneToOneField(
        ScoreSheet, models.CASCADE, null=True, related_name="strategy_game"
    )
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")
    computer = models.CharField(max_length=7, choices=choices(Side), blank=True)
    # Those in force when both agreed to play. With none, the built-in ones serve.
    chart_ids = models.JSONField(default=list)
    kick_charts = models.ForeignKey(
        KickCharts, models.PROTECT, null=True, related_name="+"
    )
    state = models.JSONField()
    # Raised by every call, so that streams notice.
    version = models.PositiveIntegerField(default=0)
    # It has begun to write the sheet, which then takes no plays by hand.
    keeps_sheet = models.BooleanField(default=False)
    remind_at = models.DateTimeField(null=True, db_index=True)

    objects = StrategyGameQuerySet.as_manager()
    record_kind = "strategy_game"
    league_path = "sheet__match__tournament__league"

    class Meta:
        verbose_name = "game"
        ordering = ["-sequence", "id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(sheet=None) ^ models.Q(account=None),
                name="match_or_practice",
            )
        ]

    def __str__(self) -> str:
        return "A game of Football Strategy"

    def get_absolute_url(self) -> str:
        if self.sheet:
            return reverse("table", args=[self.sheet.match_id])
        return reverse("practice_table", args=[self.id])

    def event_id(self, turn: int, place: int) -> str:
        """The id on the sheet of each event that it writes."""
        return f"{self.id}-{turn}-{place}"

    def wrote(self, event_id: str) -> bool:
        return event_id.startswith(self.id)


class SecretCall(Permanent):
    """A call as it was sent. Others learn it only from the turn that reveals it."""

    game = models.ForeignKey(StrategyGame, models.CASCADE, related_name="calls")
    client_id = models.CharField(max_length=36)
    turn = models.PositiveIntegerField()
    side = models.CharField(max_length=7, choices=choices(Side))
    call = models.CharField(max_length=30)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "client_id"], name="call_once")
        ]
        indexes = [models.Index(fields=["game", "turn"], name="calls_of_a_turn")]

    def __str__(self) -> str:
        return f"A call for turn {self.turn}"


class StrategyTurn(Permanent):
    """A turn that has been played: its calls, its dice, and the game after it."""

    game = models.ForeignKey(StrategyGame, models.CASCADE, related_name="turns")
    number = models.PositiveIntegerField()
    calls = models.JSONField()
    dice = models.JSONField()
    # With {home} and {visitor} in place of the teams' names.
    narration = models.JSONField()
    state = models.JSONField()

    record_kind = "strategy_turn"
    league_path = f"game__{StrategyGame.league_path}"

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="turn_once")
        ]

    def __str__(self) -> str:
        return f"Turn {self.number}"


class Presence(Record):
    """When a side's coach last had the table open."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="presences")
    side = models.CharField(max_length=7, choices=choices(Side))
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "side"], name="presence_once")
        ]

    def __str__(self) -> str:
        return f"The {self.side} coach at the table"
