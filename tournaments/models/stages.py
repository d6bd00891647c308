from collections.abc import Sequence
from typing import Any, Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse

from league.models import Actor
from league.models.records import Record
from league.models.sequences import SequenceField
from league.rules.access import Action
from tournaments.models.entries import Entry
from tournaments.models.tournaments import Tournament
from tournaments.rules.brackets.dependence import Graph
from tournaments.rules.brackets.series import length_of
from tournaments.rules.brackets.slots import MOST_ENTRANTS, Entrant, Place, Slot
from tournaments.rules.brackets.sources import from_json
from tournaments.rules.standings import Settings, TablePoints
from tournaments.rules.standings.records import DEFAULT_TIEBREAKS

# Room for a conference's name before a division's.
GROUP_LENGTH = 101


def published_or_draft_of(actor: Actor) -> Q:
    """Published stages or games that the caller can see, and drafts they may draw."""
    if not actor.known:
        return Q(published=True, tournament__public=True)
    published = Q(published=True, tournament__in=Tournament.objects.visible_to(actor))
    return published | Q(
        tournament__in=Tournament.objects.where_may(actor, Action.DRAW)
    )


def between(least: int, most: int = MOST_ENTRANTS) -> list[Any]:
    return [MinValueValidator(least), MaxValueValidator(most)]


def default_tiebreaks() -> list[str]:
    return list(DEFAULT_TIEBREAKS)


class StageQuerySet(models.QuerySet["Stage"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(published_or_draft_of(actor)).select_related(
            "tournament__league", "from_stage"
        )


class Stage(Record):
    class Format(models.TextChoices):
        SINGLE_ELIMINATION = "single_elimination"
        DOUBLE_ELIMINATION = "double_elimination"
        KNOCKOUT_BY_ROUND = "knockout_by_round", "Knockout, paired round by round"
        ROUND_ROBIN = "round_robin"
        SWISS = "swiss"
        OPEN = "open", "Open play"

    class Withdrawals(models.TextChoices):
        FORFEIT = "forfeit", "Its played games stand, and it forfeits the rest"
        VOID = "void", "None of its games count"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="stages")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=60)
    format = models.CharField(max_length=20, choices=Format)
    published = models.BooleanField(default=False)
    # The director has said that no more games or rounds will be added.
    ended = models.BooleanField(default=False)
    # With none, its games take as long as the tournament's.
    game_minutes = models.PositiveIntegerField(
        "minutes for a game", null=True, blank=True, validators=between(1, 24 * 60)
    )

    from_stage = models.ForeignKey(
        "self", models.RESTRICT, null=True, blank=True, related_name="later"
    )
    advance_per_pool = models.PositiveIntegerField(default=0, validators=between(0))
    wild_cards = models.PositiveIntegerField(default=0, validators=between(0))

    third_place = models.BooleanField("a game for third place", default=False)
    consolation = models.BooleanField("a consolation bracket", default=False)
    reseed = models.BooleanField("reseed each round", default=False)
    reset_final = models.BooleanField("a reset final if needed", default=True)
    best_of = models.PositiveIntegerField("best of", default=1)
    # Lengths that differ from `best_of`: the final's, the semifinals', and so on.
    last_rounds_best_of = models.JSONField(default=list, blank=True)

    pools = models.PositiveIntegerField(default=1, validators=between(1))
    legs = models.PositiveIntegerField(default=1, validators=between(1, 2))
    by_division = models.BooleanField("standings for each division", default=True)
    cross_division = models.BooleanField(
        "teams also meet those in other divisions, once", default=True
    )
    weekly = models.BooleanField("rounds are weeks of a season", default=False)
    rounds = models.PositiveIntegerField(null=True, blank=True, validators=between(1))
    # With none, a round robin is played in full.
    games_each = models.PositiveIntegerField(
        "games for each team", null=True, blank=True, validators=between(1, 200)
    )
    max_games = models.PositiveIntegerField(
        "most games for a team", null=True, blank=True, validators=between(1, 999)
    )
    max_meetings = models.PositiveIntegerField(
        "most games between two teams", null=True, blank=True, validators=between(1, 99)
    )
    min_games = models.PositiveIntegerField(
        "games needed to qualify", null=True, blank=True, validators=between(1, 999)
    )

    ties = models.BooleanField("a game may end in a tie", default=False)
    # A list of steps, or "nfl".
    tiebreaks = models.JSONField("tiebreakers", default=default_tiebreaks, blank=True)
    # With none, the table goes by win percentage.
    win_points = models.PositiveIntegerField(
        "points for a win", null=True, blank=True, validators=between(1, 99)
    )
    tie_points = models.PositiveIntegerField(
        "points for a tie", default=1, validators=between(0, 99)
    )
    loss_points = models.PositiveIntegerField(
        "points for a loss", default=0, validators=between(0, 99)
    )
    touchdown_points = models.PositiveIntegerField(
        "points for a touchdown", default=0, validators=between(0, 99)
    )
    difference_cap = models.PositiveIntegerField(
        "cap on one game's point difference", default=21, validators=between(1, 999)
    )
    forfeit_points = models.BooleanField(
        "a forfeit's score counts in tiebreakers", default=True
    )
    playoff_seeds = models.PositiveIntegerField(default=0, validators=between(0))
    withdrawals = models.CharField(
        "when a team withdraws",
        max_length=10,
        choices=Withdrawals,
        default=Withdrawals.FORFEIT,
    )
    # The director's values for settings of the rulebook, over those of the tournament.
    exceptions = models.JSONField(default=dict, blank=True)

    objects = StageQuerySet.as_manager()
    found_with = ["tournament__league"]
    usually_public = True

    class Meta:
        ordering = ["number", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "number"], name="stage_number_once"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("stage", args=[self.id])

    @property
    def has_table(self) -> bool:
        return self.format not in (
            self.Format.SINGLE_ELIMINATION,
            self.Format.DOUBLE_ELIMINATION,
            self.Format.KNOCKOUT_BY_ROUND,
        )

    @property
    def paired_by_round(self) -> bool:
        return self.format in (self.Format.SWISS, self.Format.KNOCKOUT_BY_ROUND)

    @property
    def takes_imports(self) -> bool:
        return (
            self.format in (self.Format.OPEN, self.Format.ROUND_ROBIN)
            and not self.from_stage_id
        )

    @property
    def minutes(self) -> int:
        return self.game_minutes or self.tournament.game_minutes

    @property
    def takes_playoff_seeds(self) -> bool:
        """It takes the earlier table's playoff seeds, not so many from each group."""
        return bool(self.from_stage_id) and not (
            self.advance_per_pool or self.wild_cards
        )

    @property
    def groups_stand_alone(self) -> bool:
        """Playoff seeds and some NFL tiebreakers compare teams across groups."""
        return (
            self.format == self.Format.ROUND_ROBIN
            and self.tiebreaks != "nfl"
            and not self.playoff_seeds
        )

    @property
    def table_settings(self) -> Settings:
        points = None
        if self.win_points:
            points = TablePoints(
                self.win_points,
                self.tie_points,
                self.loss_points,
                self.touchdown_points,
            )
        return Settings(
            points,
            self.tiebreaks,
            self.difference_cap,
            self.forfeit_points,
            self.playoff_seeds,
            by_wins=self.format == self.Format.SWISS,
            least_games=self.min_games or 0,
        )

    def series_length(self, rounds_left: int | None) -> int:
        return length_of(rounds_left, self.best_of, self.last_rounds_best_of)

    def graph(self, slots: Sequence[Slot]) -> Graph:
        return Graph(self.id, slots, self.groups_stand_alone)

    def group_name(self, group: str | None) -> str:
        return f"Pool {group}" if group and self.pools > 1 else group or ""


class ParticipantQuerySet(models.QuerySet["Participant"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(stage__in=Stage.objects.visible_to(actor))


class Participant(Record):
    """One place in a stage: a team, or whoever earns a place in an earlier table."""

    sequence = SequenceField()
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="participants")
    seed = models.PositiveIntegerField()
    source = models.JSONField()
    entry = models.ForeignKey(
        Entry, models.PROTECT, null=True, related_name="participations"
    )
    group = models.CharField(max_length=GROUP_LENGTH, blank=True)
    conference = models.CharField(max_length=50, blank=True)
    # Drawn with the stage. It orders teams that no tiebreaker separates, lowest first.
    lot = models.PositiveIntegerField()
    # Only if it left with games to come. A finished table keeps its results.
    withdrawn = models.BooleanField(default=False)

    objects = ParticipantQuerySet.as_manager()

    class Meta:
        ordering = ["seed", "sequence", "id"]

    def __str__(self) -> str:
        return str(self.entry or f"Seed {self.seed}")

    @property
    def origin(self) -> Entrant | Place:
        origin = from_json(self.source)
        assert isinstance(origin, Entrant | Place)
        return origin
