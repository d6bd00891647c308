from league.errors import Conflict
from league.rules.rulebook import Base
from tournaments.models import Tournament


def is_strategy(tournament: Tournament) -> bool:
    return tournament.edition.base == Base.FOOTBALL_STRATEGY


def check_strategy(tournament: Tournament) -> None:
    if not is_strategy(tournament):
        raise Conflict(
            "This is only for tournaments under the Football Strategy rules."
        )
