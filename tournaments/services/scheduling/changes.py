"""How a change to the schedule is made, and how slow work stays out of the lock.

for _ in range(ATTEMPTS):
    basis = Basis.read(tournament)
    update = ...  # Slow, with no lock.
    with changing_schedule(actor, tournament) as (change, tournament):
        if basis.still_stands(tournament):
            update.save(change)
            return
raise Conflict(KEPT_CHANGING)
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from league.models import Actor
from league.models.records import Record
from league.rules.access import Action
from league.services.changes import Change, changing, reload
from tournaments.models import Duty, Move, Timetable, Tournament

R = TypeVar("R", bound=Record)

ATTEMPTS = 5
KEPT_CHANGING = (
    "The tournament kept changing while its schedule was being made. Try again."
)


@contextmanager
def changing_schedule(actor: Actor, subject: R) -> Iterator[tuple[Change, R]]:
    """As `changing`. It also calls off any search, which would undo the change."""
    with changing(actor, Action.SCHEDULE, subject, parties=()) as (change, subject):
        timetable = Timetable.objects.filter(tournament=change.scope.id)
        timetable.update(search=Timetable.Search.NONE, advice=[])
        yield change, subject


@dataclass(frozen=True)
class Basis:
    """What slow work starts from. Read it before anything else that the work reads."""

    tournament: Tournament
    facts: list[Any]

    @classmethod
    def read(cls, tournament: Tournament) -> Self:
        tournament = reload(tournament)
        return cls(tournament, _facts(tournament))

    def still_stands(self, locked: Tournament) -> bool:
        """A change that has no bearing on the schedule, like a check-in, is let by."""
        if _versions(locked) == _versions(self.tournament):
            return True
        return _facts(locked) == self.facts


def _versions(tournament: Tournament) -> tuple[int, int]:
    return tournament.version, tournament.league.version


def _facts(tournament: Tournament) -> list[Any]:
    tables = [
        tournament.matches.values_list(),
        tournament.stages.values_list(),
        tournament.boards.values_list(),
        tournament.windows.values_list(),
        tournament.kept_apart.values_list(),
        tournament.deadlines.values_list("id", "set_at", "due_at"),
        tournament.entries.values_list("id", "coach", "status"),
        Move.objects.filter(match__tournament=tournament).values_list(),
        Duty.objects.filter(match__tournament=tournament).values_list(),
        Timetable.objects.filter(tournament=tournament).values_list(
            "starts_at", "rest_minutes", "calling"
        ),
    ]
    settings = tournament.starts_on, tournament.time_zone, tournament.game_minutes
    return [settings, *(list(table.order_by("id")) for table in tables)]
