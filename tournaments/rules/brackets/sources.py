"""The stored and published form of a slot's sources."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from tournaments.rules.brackets.slots import (
    Entrant,
    HomeOf,
    LoserOf,
    Place,
    Source,
    Survivor,
    VisitorOf,
    WinnerOf,
)


def to_json(source: Source, match_ids: Mapping[str, str]) -> dict[str, Any] | None:
    """`match_ids` gives the stored id of each key that the format made up."""
    match source:
        case None:
            return None
        case WinnerOf(key):
            return {"winner_of": match_ids[key]}
        case LoserOf(key):
            return {"loser_of": match_ids[key]}
        case HomeOf(key):
            return {"home_of": match_ids[key]}
        case VisitorOf(key):
            return {"visitor_of": match_ids[key]}
        case _:
            return asdict(source)


def from_json(stored: Mapping[str, Any] | None) -> Source:
    if stored is None:
        return None
    if "entry" in stored:
        return Entrant(stored["entry"])
    if "winner_of" in stored:
        return WinnerOf(stored["winner_of"])
    if "loser_of" in stored:
        return LoserOf(stored["loser_of"])
    if "home_of" in stored:
        return HomeOf(stored["home_of"])
    if "visitor_of" in stored:
        return VisitorOf(stored["visitor_of"])
    return Place(**stored) if "stage" in stored else Survivor(**stored)
