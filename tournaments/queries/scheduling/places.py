from datetime import datetime
from typing import NamedTuple

from league.errors import Invalid
from tournaments.models import Board, Match, Move

YEARS = range(1900, 2200)


class Place(NamedTuple):
    board: Board | None = None
    starts_at: datetime | None = None
    venue: str = ""


def place_of(record: Match | Move) -> Place:
    return Place(record.board, record.starts_at, record.venue)


def check_year(moment: datetime | None, field: str) -> None:
    if moment and moment.year not in YEARS:
        raise Invalid(f"The year {moment.year} cannot be right.", field)
