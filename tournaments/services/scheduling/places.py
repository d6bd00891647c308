"""Checks and saves a game's place: its board, time and venue."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, TypedDict

from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid, WayOut
from league.services.changes import reload
from tournaments.models import Board, Match
from tournaments.models.matches import OVER, Status
from tournaments.queries.results.playable import check_board, check_not_closed
from tournaments.queries.scheduling.places import Place, check_year
from tournaments.services.bulk import prepare_update

# What `Match.put` sets.
PLACE_FIELDS = ["board", "starts_at", "ends_at", "venue", "status", "interrupted_at"]


class PlaceChanges(TypedDict, total=False):
    board: Board | None
    starts_at: datetime | None
    venue: str


def changed_place(place: Place, changes: Mapping[str, Any]) -> Place:
    """Call it under the lock, since it reads a newly chosen board again."""
    place = place._replace(**changes)
    if changes.get("board"):
        return place._replace(board=reload(changes["board"]))
    return place


def check_place(match: Match, place: Place) -> None:
    if match.status == Status.SKIPPED:
        raise Conflict("This game is not played, so it needs no board or time.")
    if place.board and place.board.tournament_id != match.tournament_id:
        raise Invalid(f"{place.board} belongs to another tournament.", "board")
    check_year(place.starts_at, "starts_at")
    if match.status not in OVER:
        check_not_closed(match.tournament)
        way_out = WayOut(
            "Hours and boards", reverse("hours", args=[match.tournament_id])
        )
        now = timezone.now()
        check_board(place.board, max(now, place.starts_at or now), way_out)


def save_places(matches: Sequence[Match]) -> None:
    prepare_update(Match, matches, PLACE_FIELDS).run()
