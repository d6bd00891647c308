import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import TYPE_CHECKING, Any, Self
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from league.models import Actor, Edition
from league.models.records import Record, choices
from league.rules.phrases import Phrase, joined, local_time, say
from league.times import when
from tournaments.models.boards import Board
from tournaments.models.entries import Entry
from tournaments.models.stages import GROUP_LENGTH, Stage, published_or_draft_of
from tournaments.models.tournaments import Tournament
from tournaments.rules.brackets.slots import Bracket, Slot
from tournaments.rules.brackets.sources import from_json
from tournaments.rules.outcomes import Kind

if TYPE_CHECKING:
    from tournaments.models.results import Result


class Status(models.TextChoices):
    WAITING = "waiting"
    READY = "ready"
    POSTPONED = "postponed"
    LIVE = "live"
    SUSPENDED = "suspended"
    REPORTED = "reported"
    DISPUTED = "disputed"
    FINAL = "final"
    VOID = "void"
    SKIPPED = "skipped"


# Played at least in part, with no final result yet. `at_boards` tells which games are
# being played just now.
UNSETTLED = (Status.LIVE, Status.SUSPENDED, Status.REPORTED, Status.DISPUTED)
TO_PLAY = (Status.WAITING, Status.READY, Status.POSTPONED)
OVER = (Status.FINAL, Status.VOID, Status.SKIPPED)


class MatchQuerySet(models.QuerySet["Match"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(published_or_draft_of(actor)).with_teams()

    def with_teams(self) -> Self:
        return self.select_related("home", "visitor", "board", "result")

    def save_all(self, matches: "Sequence[Match]", fields: Sequence[str]) -> None:
        """Adds the new games, and changes these fields of the others, in bulk."""
        self.bulk_create(
            matches, update_conflicts=True, update_fields=fields, unique_fields=["id"]
        )

    def to_play(self) -> Self:
        return self.filter(status__in=TO_PLAY)

    def begun(self) -> Self:
        """With play or a report on record, or a result that somebody entered."""
        return self.filter(Q(status__in=UNSETTLED) | Q(result__automatic=False))

    def played_here(self) -> Self:
        """Those that have begun, unless all that is known of one was imported."""
        entered = self.filter(revisions__imported=False, revisions__automatic=False)
        return self.begun().filter(
            Q(status__in=UNSETTLED) | Q(id__in=entered.values("id"))
        )

    def of(self, entry: Entry) -> Self:
        return self.filter(Q(home=entry) | Q(visitor=entry))

    def coached_by(self, actor: Actor) -> Self:
        # Read first, or the two subqueries make PostgreSQL scan every league's games.
        own = list(
            Entry.objects.filter(actor.inside(), coach__in=actor.people()).values_list(
                "id", flat=True
            )
        )
        return self.filter(Q(home__in=own) | Q(visitor__in=own), published=True)


class Match(Record):
    """One slot of a stage's graph. The resolver fills in its teams and status."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches")
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="matches")
    # Across the tournament, each match comes after those that feed it.
    position = models.PositiveIntegerField()
    # What people call it: "Game 7". A bye has none.
    number = models.PositiveIntegerField(null=True)
    round = models.PositiveIntegerField()
    round_name = models.CharField(max_length=GROUP_LENGTH + 20)
    bracket = models.CharField(max_length=12, choices=choices(Bracket))
    group = models.CharField(max_length=GROUP_LENGTH, blank=True)
    reset = models.BooleanField(default=False)
    series_game = models.PositiveIntegerField(default=1)
    best_of = models.PositiveIntegerField(default=1)
    home_source = models.JSONField(null=True)
    visitor_source = models.JSONField(null=True)
    published = models.BooleanField(default=False)

    home = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    visitor = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    result = models.ForeignKey("Result", models.SET_NULL, null=True, related_name="+")
    # Rises when play is set aside, so that earlier reports no longer count.
    attempt = models.PositiveIntegerField(default=1)
    # The highest attempt before a return to an earlier one, so no number is used twice.
    abandoned_attempt = models.PositiveIntegerField(default=0)
    # Someone let it stand, though a correction would have sent it other teams.
    kept = models.BooleanField(default=False)
    # It has an open protest. Kept by the app that hears them.
    protested = models.BooleanField(default=False)

    board = models.ForeignKey(Board, models.SET_NULL, null=True, related_name="matches")
    starts_at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True)
    # In a season, where it is played.
    venue = models.CharField(max_length=100, blank=True)
    # Planning leaves it where it is.
    pinned = models.BooleanField(default=False)
    # When it really kicked off, if it is kept on a score sheet.
    began_at = models.DateTimeField(null=True)
    # Its score sheet says that play is over, so it has left its board.
    played_out = models.BooleanField(default=False)
    # When it lost its board in mid-game, while it waits for another.
    interrupted_at = models.DateTimeField(null=True, db_index=True)
    # For a game whose day is known but not its time, as in open play.
    day = models.DateField(null=True)

    objects = MatchQuerySet.as_manager()
    found_with = ["tournament__league", "tournament__edition"]
    usually_public = True

    class Meta:
        verbose_name = "game"
        ordering = ["position", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "position"], name="match_position_once"
            )
        ]

    def __str__(self) -> str:
        if self.home_id and self.visitor_id:
            return f"{self.label} ({self.home} vs. {self.visitor})"
        return f"{self.label} ({self.round_name})"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.id])

    def put(
        self, board: Board | None, starts_at: datetime | None, venue: str = ""
    ) -> Self:
        """Gives it a place, without saving. A time makes a postponed game ready."""
        self.board = board
        self.venue = venue
        self.starts_at = None
        self.ends_at = None
        if starts_at:
            # In UTC, or a game across a change of the clocks would be an hour out.
            self.starts_at = starts_at.astimezone(UTC)
            self.ends_at = self.starts_at + timedelta(minutes=self.stage.minutes)
        self.interrupted_at = None
        if starts_at and self.status == Status.POSTPONED:
            self.status = Status.READY
        return self

    @property
    def to_play(self) -> bool:
        return self.status in TO_PLAY

    @property
    def has_begun(self) -> bool:
        """As `MatchQuerySet.begun`."""
        return self.status in UNSETTLED or bool(
            self.result and not self.result.automatic
        )

    @property
    def kickoff(self) -> datetime | None:
        """For programs that sort by time, a past game with only a day gets noon."""
        if self.starts_at or not (self.day and self.status == Status.FINAL):
            return self.starts_at
        return datetime.combine(self.day, time(12), self.tournament.zone)

    @property
    def local_day(self) -> date | None:
        if self.starts_at:
            return self.starts_at.astimezone(self.tournament.zone).date()
        return self.day

    @property
    def label(self) -> str:
        return f"Game {self.number}" if self.number else "Bye"

    @property
    def heading(self) -> str:
        """On a scoreboard "Final" means game over, so that round is "The final"."""
        round_name = re.sub("^Final", "The final", self.round_name)
        return f"{self.label} · {round_name}"

    @property
    def phrase(self) -> Phrase:
        """With the teams that it has now, which a later correction may change."""
        if not (self.home and self.visitor):
            return say("game.in_round", game=self.label, round=self.round_name)
        return say(
            "game.between", game=self.label, home=self.home, visitor=self.visitor
        )

    @property
    def state(self) -> str:
        """How the game stands, in a word or two."""
        if not self.published:
            return "Draft"
        if self.result and self.result.kind != Kind.PLAYED:
            return self.result.get_kind_display()
        return (
            "Not played" if self.status == Status.SKIPPED else self.get_status_display()
        )

    @property
    def final_result(self) -> "Result | None":
        return self.result if self.status == Status.FINAL else None

    @property
    def edition(self) -> Edition:
        """The edition in force when its score was first entered.

        A score sheet keeps its own, from kickoff.
        """
        amended = self.result_id and self.tournament.edition.previous_id
        if amended and (first := self.revisions.filter(attempt=self.attempt).first()):
            return self.tournament.edition.back_to(first.edition_number)
        return self.tournament.edition_at(timezone.now())

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in (self.home, self.visitor) if entry]

    @property
    def parties(self) -> list[str | None]:
        return [entry.coach_id for entry in self.entries]

    @property
    def where_and_when(self) -> str:
        return self.where_and_when_in(None)

    def where_and_when_in(self, zone: ZoneInfo | None) -> str:
        day = self.day and f"{self.day:%a %b} {self.day.day}, {self.day.year}"
        parts = (
            self.venue,
            self.board,
            when(self.starts_at, zone or self.tournament.zone)
            if self.starts_at
            else day,
        )
        return ", ".join(str(part) for part in parts if part)

    @property
    def place_phrase(self) -> Phrase | None:
        """`where_and_when` for a notice, which shows the time in its reader's zone."""
        moment: object = (
            self.day and f"{self.day:%a %b} {self.day.day}, {self.day.year}"
        )
        if self.starts_at:
            moment = local_time(self.starts_at, self.tournament.zone)
        parts = [self.venue, self.board, moment]
        return joined(parts, ", ") if any(parts) else None

    @property
    def slot(self) -> Slot:
        return slot_of(self)


SLOT_FIELDS = (
    *("id", "round", "home_source", "visitor_source", "bracket", "group"),
    *("reset", "series_game", "best_of"),
)


def slot_of(game: Any) -> Slot:
    """`game` is a `Match`, or a named row of its `SLOT_FIELDS`."""
    return Slot(
        game.id,
        game.round,
        from_json(game.home_source),
        from_json(game.visitor_source),
        Bracket(game.bracket),
        game.group or None,
        game.reset,
        game.series_game,
        game.best_of,
    )
