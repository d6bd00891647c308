from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from django.db import models
from django.db.models import F
from django.urls import reverse

from games.rules.sheets.events import Event, Names
from games.rules.sheets.game import Game, fold
from games.rules.sheets.log import Digest
from games.rules.sheets.public import summary
from league.errors import NotFound
from league.models import Edition, Person
from league.models.records import Permanent, Record
from league.models.sequences import SequenceField
from league.rules.phrases import Phrase, say
from league.rules.rulebook import Rulebook
from tournaments.models import Entry, Match
from tournaments.rules.outcomes import Side

EVENT_COLUMNS = ("client_id", "type", "details", "at", "home_points", "visitor_points")


class ScoreSheetQuerySet(models.QuerySet["ScoreSheet"]):
    def current(self) -> Self:
        """Leaves out play that was set aside."""
        return self.filter(
            attempt=F("match__attempt"),
            home=F("match__home"),
            visitor=F("match__visitor"),
        )

    def set_aside(self) -> Self:
        return (
            self.exclude(id__in=self.current().values("id"))
            .filter(version__gt=0)
            .order_by("sequence")
        )


class ScoreSheet(Record):
    """The log of one attempt at a match, between these two teams and no others."""

    sequence = SequenceField(shared_with=["games.Protest"])
    match = models.ForeignKey(Match, models.CASCADE, related_name="sheets")
    attempt = models.PositiveIntegerField()
    home = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    visitor = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    # Those in force when the sheet was opened.
    exceptions = models.JSONField(default=dict)
    ties = models.BooleanField()
    # How many events the log holds, and the game that they fold to.
    version = models.PositiveIntegerField(default=0)
    state = models.JSONField(default=dict)
    # Each team's clearance at kickoff. Empty until then.
    clearance = models.JSONField(default=list)
    # Keeping the sheet voids earlier score reports, up to this `sequence`.
    overtook = models.BigIntegerField(default=0)
    # The game's time at its last event, and a stopwatch reading. See `game_time`.
    time_mark = models.JSONField(default=dict)
    certified_by = models.ForeignKey(
        Person, models.PROTECT, null=True, related_name="+"
    )
    certified_because = models.TextField(blank=True)

    objects = ScoreSheetQuerySet.as_manager()
    record_kind = "sheet"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match", "attempt", "home", "visitor"],
                name="one_sheet_an_attempt",
            )
        ]

    def __str__(self) -> str:
        return f"Score sheet of {self.match}"

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.match_id])

    @property
    def phrase(self) -> Phrase:
        return say("sheet.named", game=self.match)

    @classmethod
    def of(cls, match: Match) -> "ScoreSheet":
        """The match's sheet, or a blank one that is not saved."""
        sheets = cls.objects.filter(
            match=match,
            attempt=match.attempt,
            home=match.home_id,
            visitor=match.visitor_id,
        )
        sheet = sheets.select_related("edition").first() or cls.blank(match)
        sheet.match, sheet.home, sheet.visitor = match, match.home, match.visitor  # type: ignore[assignment]
        sheet.state = sheet.state or summary(sheet.fold([]))
        return sheet

    @classmethod
    def of_attempt(cls, match: Match, attempt: int) -> "ScoreSheet":
        """Play that was set aside. Blank if that attempt had only a final score."""
        if attempt > max(match.attempt, match.abandoned_attempt):
            raise NotFound(f"{match} has had no attempt {attempt}.")
        return match.sheets.filter(attempt=attempt).order_by(
            "sequence"
        ).last() or cls.blank(match)

    @classmethod
    def blank(cls, match: Match) -> "ScoreSheet":
        teams = {"match": match, "home": match.home, "visitor": match.visitor}
        exceptions = match.tournament.exceptions | match.stage.exceptions
        return cls(
            attempt=match.attempt,
            edition=match.edition,
            ties=match.stage.ties,
            exceptions=exceptions,
            **teams,
        )

    @property
    def key(self) -> str:
        """Devices send this back, so unsent work cannot land on a different sheet."""
        return f"{self.attempt}-{self.home_id}-{self.visitor_id}"

    @property
    def summary(self) -> dict[str, Any]:
        """The stored state, or a fresh one if an older release stored it."""
        state: dict[str, Any] = self.state
        return state if "replay" in state else summary(self.fold())

    @property
    def score(self) -> tuple[int, int]:
        """Home, then visitor. After a concession it is not the total of the log."""
        standing = self.state["outcome"] or self.state
        return standing["home_score"], standing["visitor_score"]

    @property
    def rules(self) -> Rulebook:
        return self.edition.rules.amended(self.exceptions)

    @property
    def names(self) -> Names:
        return {side: str(getattr(self, side, None) or side.title()) for side in Side}

    def log(self, after: int = 0) -> list[Event]:
        """Its events in order, leaving out the first `after` of them."""
        rows = self.events.filter(position__gt=after).values_list(*EVENT_COLUMNS)
        return [_event(*row) for row in rows]

    def fold(self, log: Sequence[Event] | None = None) -> Game:
        """With no `log`, the stored game as it is shown to readers."""
        if log is not None:
            return fold(log, self.rules, self.ties, self.names)
        signed, shown = [], []
        for *row, redacted in self.events.values_list(*EVENT_COLUMNS, "redacted"):
            event = _event(*row)
            signed.append(event)
            shown.append(replace(event, fields=redacted) if redacted else event)
        game = self.fold(shown)
        if shown == signed:
            return game
        return replace(game, digest=str(Digest(signed)))


def _event(id: str, type: str, details: Any, at: int, home: int, visitor: int) -> Event:
    return Event(id, type, details, at, (home, visitor))


class Upload(Permanent):
    """An event as a device sent it."""

    client_id = models.CharField(max_length=36)
    type = models.CharField(max_length=20)
    details = models.JSONField()
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")

    class Meta:
        abstract = True


class SheetEvent(Upload):
    sequence = SequenceField(shared_with=["games.Ruling"])
    sheet = models.ForeignKey(ScoreSheet, models.CASCADE, related_name="events")
    position = models.PositiveIntegerField()
    at = models.BigIntegerField()
    home_points = models.PositiveIntegerField()
    visitor_points = models.PositiveIntegerField()
    device = models.CharField(max_length=36, blank=True)
    # The id of another device's event that this one's author had not yet seen.
    crossed = models.CharField(max_length=36, blank=True)
    # Shown in place of `details` once a name has been taken out of its note.
    # Signatures are bound to `details`, so that never changes.
    redacted = models.JSONField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(
                fields=["sheet", "position"], name="event_position_once"
            ),
            models.UniqueConstraint(fields=["sheet", "client_id"], name="event_once"),
        ]

    def __str__(self) -> str:
        return self.type


class LateEvent(Upload):
    """An event that arrived after its sheet had closed. It counts for nothing."""

    sequence = SequenceField()
    match = models.ForeignKey(Match, models.CASCADE, related_name="late_events")
    text = models.TextField()

    class Meta:
        ordering = ["sequence", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["match", "client_id"], name="late_event_once"
            )
        ]

    def __str__(self) -> str:
        return self.text
