from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Tournament
from tournaments.queries.scheduling.places import check_year
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.rules.scheduling.forecast import forecast
from tournaments.rules.scheduling.formats import usual_formats
from tournaments.rules.scheduling.problem import Board, Problem

# The most teams, and the most numbers of boards, that one comparison takes.
MOST_COMPARED = 256
MOST_BOARD_COUNTS = 4


@dataclass(frozen=True)
class Comparison:
    format: str
    boards: int
    games: int
    least_games: int
    most_games: int
    finish: datetime
    fits: bool


def format_comparisons(
    actor: Actor,
    tournament: Tournament,
    teams: int,
    boards: Sequence[int],
    starts_at: datetime,
    game_minutes: int,
    rest_minutes: int,
) -> list[Comparison]:
    """Each usual format on each number of boards, within the playing hours."""
    authorize(actor, Action.SCHEDULE, tournament)
    check_year(starts_at, "starts_at")
    hours = schedule_snapshot(tournament).problem.hours
    comparisons = []
    for name, stages in usual_formats(teams, game_minutes).items():
        for number in sorted(set(boards)):
            made_up = tuple(Board(str(index)) for index in range(number))
            setting = Problem((), made_up, starts_at, rest_minutes, hours)
            comparisons.append(
                Comparison(name, number, **vars(forecast(stages, setting)))
            )
    return comparisons
