"""Fills a stage's graph from its results. Nothing else moves a team through a bracket."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from tournaments.rules.slots import Entrant, LoserOf, Slot, Source, WinnerOf


class Vacancy(Enum):
    UNKNOWN = "unknown"  # Its team is still to be decided.
    NOBODY = "nobody"  # No team will ever come.


Occupant = str | Vacancy


@dataclass(frozen=True, slots=True)
class Play:
    """A match that two teams have begun or finished."""

    home: str
    visitor: str
    finished: bool = False
    winner: str | None = None
    # The match holds its teams although a correction would now send it others.
    kept: bool = False


@dataclass(frozen=True, slots=True)
class Filled:
    home: Occupant
    visitor: Occupant
    # "forfeited" is the forfeit that follows from a withdrawal.
    state: Literal["waiting", "ready", "begun", "finished", "forfeited", "skipped"]
    winner: Occupant = Vacancy.UNKNOWN
    loser: Occupant = Vacancy.UNKNOWN


@dataclass(frozen=True)
class Resolution:
    matches: dict[str, Filled] = field(default_factory=dict)
    # Matches begun by teams that no longer belong in them. They are filled as if never played.
    displaced: list[str] = field(default_factory=list)


def resolve(
    slots: Sequence[Slot],
    plays: Mapping[str, Play],
    withdrawn: Collection[str] = (),
    places: Mapping[Source, Occupant] | None = None,
) -> Resolution:
    """Who is in each slot. `places` holds the places of earlier stages that are settled."""
    held = {
        source: team
        for slot in slots
        if (play := plays.get(slot.key)) and play.kept
        for source, team in ((slot.home, play.home), (slot.visitor, play.visitor))
    }
    known: dict[Source, Occupant] = {None: Vacancy.NOBODY, **_honouring(held, places or {})}
    resolution = Resolution()

    def occupant(source: Source) -> Occupant:
        if isinstance(source, Entrant):
            return source.entry
        return held.get(source) or known.get(source, Vacancy.UNKNOWN)

    for slot in slots:
        home, visitor, play = occupant(slot.home), occupant(slot.visitor), plays.get(slot.key)
        if slot.reset and not (play and play.kept) and _settled_without_reset(slot, resolution):
            filled = Filled(Vacancy.NOBODY, Vacancy.NOBODY, "skipped", home, visitor)
        else:
            same_teams = play and (play.home, play.visitor) == (home, visitor)
            filled = _fill(home, visitor, play if same_teams else None, withdrawn)
        if play and filled.state not in ("begun", "finished"):
            resolution.displaced.append(slot.key)
        resolution.matches[slot.key] = filled
        known |= _honouring(held, {WinnerOf(slot.key): filled.winner, LoserOf(slot.key): filled.loser})
    return resolution


def _fill(home: Occupant, visitor: Occupant, play: Play | None, withdrawn: Collection[str]) -> Filled:
    if Vacancy.NOBODY in (home, visitor):
        return Filled(home, visitor, "skipped", visitor if home is Vacancy.NOBODY else home, Vacancy.NOBODY)
    if Vacancy.UNKNOWN in (home, visitor):
        return Filled(home, visitor, "waiting")
    if play and not play.finished:
        return Filled(home, visitor, "begun")
    if play:
        return Filled(home, visitor, "finished", *_winner_and_loser(home, visitor, play.winner))
    if home in withdrawn or visitor in withdrawn:
        stayed = next((team for team in (home, visitor) if team not in withdrawn), None)
        return Filled(home, visitor, "forfeited", *_winner_and_loser(home, visitor, stayed))
    return Filled(home, visitor, "ready")


def _winner_and_loser(
    home: Occupant, visitor: Occupant, winner: Occupant | None
) -> tuple[Occupant, Occupant]:
    if winner is None:
        return Vacancy.NOBODY, Vacancy.NOBODY
    return winner, visitor if winner == home else home


def _settled_without_reset(slot: Slot, resolution: Resolution) -> bool:
    assert isinstance(slot.home, WinnerOf)
    final = resolution.matches[slot.home.match]
    return final.winner is not Vacancy.UNKNOWN and final.winner == final.home


def _honouring(held: Mapping[Source, str], given: Mapping[Source, Occupant]) -> dict[Source, Occupant]:
    """Swaps teams among sibling sources, so that a team held by a kept match is not also sent elsewhere."""
    sent = dict(given)
    for source in [source for source in sent if source in held]:
        other = next((other for other, team in sent.items() if team == held[source]), source)
        sent[other], sent[source] = sent[source], held[source]
    return sent
