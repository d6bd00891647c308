"""A tournament's unfinished games, each with what its score sheet says."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import F

from games.models import ScoreSheet
from league.rules.words import ordinal
from tournaments.models import Match, Tournament
from tournaments.models.matches import OVER, Status
from tournaments.rules.outcomes import QUARTERS


@dataclass(frozen=True)
class Play:
    match: Match
    # The sheet's public summary. Empty if none is kept.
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
            return "Half-time"
        period = self.state.get("period") or 1
        return "Overtime" if period > QUARTERS else f"{ordinal(period)} quarter"

    def due(self, now: datetime) -> bool:
        match = self.match
        return (
            match.status == Status.READY
            and match.starts_at is not None
            and match.starts_at <= now
        )


def with_sheets(matches: Iterable[Match]) -> list[Play]:
    matches = list(matches)
    states = dict(
        ScoreSheet.objects.current()
        .filter(match__in=matches)
        .values_list("match", "state")
    )
    return [Play(match, states.get(match.id, {})) for match in matches]


def unfinished(tournament: Tournament) -> list[Play]:
    """The published ones, soonest first."""
    games = (
        tournament.matches.filter(published=True).exclude(status__in=OVER).with_teams()
    )
    return with_sheets(
        games.order_by(
            F("starts_at").asc(nulls_last=True), "board__sequence", "position"
        )
    )
