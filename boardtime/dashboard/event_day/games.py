"""Games, each with what its score sheet says."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from games.models import ScoreSheet
from league.rules.words import ordinal
from tournaments.models import Match
from tournaments.models.matches import OVER, Status
from tournaments.rules.outcomes import QUARTERS
from tournaments.rules.scheduling.problem import FOREVER


@dataclass(frozen=True)
class GameProgress:
    match: Match
    # The sheet's public summary. Empty if no sheet is kept.
    state: dict[str, Any]

    @property
    def over(self) -> bool:
        return bool(self.state.get("over"))

    @property
    def scores(self) -> tuple[int, int]:
        score = self.state.get("outcome") or self.state
        return score.get("home_score", 0), score.get("visitor_score", 0)

    @property
    def period(self) -> str:
        if self.over:
            return "Not yet signed"
        if self.state.get("clocks", {}).get("half_time"):
            return "Halftime"
        period = self.state.get("period") or 1
        return "Overtime" if period > QUARTERS else f"{ordinal(period)} quarter"


def has_time_come(match: Match, now: datetime) -> bool:
    return match.starts_at is not None and match.starts_at <= now


def with_progress(matches: Iterable[Match]) -> list[GameProgress]:
    matches = list(matches)
    known = [match.id for match in matches if match.status != Status.WAITING]
    sheets = ScoreSheet.objects.current().filter(match__in=known)
    states = dict(sheets.values_list("match", "state"))
    return [GameProgress(match, states.get(match.id, {})) for match in matches]


def unfinished(matches: Iterable[Match]) -> list[GameProgress]:
    """The published ones that are not over, soonest first."""
    games = [match for match in matches if match.published and match.status not in OVER]
    return with_progress(sorted(games, key=_kickoff_order))


def _kickoff_order(match: Match) -> tuple[datetime, int, int]:
    board = match.board.sequence if match.board else 0
    return match.starts_at or FOREVER, board, match.position
