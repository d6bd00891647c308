"""What a change would do, found by making it in a snapshot that is never saved.

The service itself runs, with its own checks, so a preview cannot differ from the act.
"""

from dataclasses import dataclass
from typing import Protocol

from league.errors import Conflict
from league.rules.digests import digest_of
from league.services.changes import reload
from tournaments.models import Tournament
from tournaments.queries.results.summaries import Summary
from tournaments.queries.snapshot import Snapshot
from tournaments.services.results.later_games import LaterGames


class Service(Protocol):
    """A service that uses `editing`, with its other arguments already given."""

    def __call__(
        self, *, later_games: LaterGames | None, trial: Snapshot
    ) -> object: ...


@dataclass(frozen=True)
class Preview:
    """`changes`, or if later games have begun, what voiding and keeping each do."""

    changes: list[str] | None = None
    if_voided: list[str] | None = None
    if_kept: list[str] | None = None
    # In place of `if_kept`, where keeping them would put a team in two games at once.
    why_not_kept: str = ""
    # Something else that the reader decided on, which must not have changed either.
    rests_on: str = ""

    @property
    def digest(self) -> str:
        return digest_of(self)


def preview(tournament: Tournament, service: Service) -> Preview:
    """The service authorizes for itself, and its refusals pass through."""
    try:
        before, after = _try_out(tournament, service, None)
    except Conflict as conflict:
        if conflict.field != "later_games":
            raise
        return _both_ways(tournament, service)
    return Preview(after.warnings_since(before) + after.changes_since(before))


def _both_ways(tournament: Tournament, service: Service) -> Preview:
    before, voided = _try_out(tournament, service, LaterGames.VOID)
    if_voided = voided.warnings_since(before) + voided.changes_since(before)
    try:
        before, kept = _try_out(tournament, service, LaterGames.KEEP)
    except Conflict as conflict:
        return Preview(if_voided=if_voided, why_not_kept=conflict.message)
    if_kept = [
        *kept.warnings_since(before),
        *kept.games_left_standing(before, voided),
        *kept.changes_since(before),
    ]
    return Preview(if_voided=if_voided, if_kept=if_kept)


def _try_out(
    tournament: Tournament, service: Service, later_games: LaterGames | None
) -> tuple[Summary, Summary]:
    """How things stand before the change, and after it."""
    trial = Snapshot(reload(tournament))
    before = Summary(trial)
    service(later_games=later_games, trial=trial)
    return before, Summary(trial)
