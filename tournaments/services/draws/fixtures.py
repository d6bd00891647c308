"""Turns a format's slots into games, and takes unplayed games away again."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from django.db import DEFAULT_DB_ALIAS
from django.db.models import ProtectedError
from django.db.models.deletion import Collector

from league.errors import Conflict, WayOut
from league.models.records import new_id
from tournaments.models import Match, Stage
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.resolver import Filled, resolve
from tournaments.rules.brackets.series import as_series, rounds_left
from tournaments.rules.brackets.slots import Bracket, Slot
from tournaments.rules.brackets.sources import to_json
from tournaments.rules.formats.round_names import (
    by_round_names,
    knockout_round_names,
    table_round_name,
)
from tournaments.services.results.brackets import fill

# Each stage has its own run of positions, so that a game added late still comes
# before the next stage's games.
POSITIONS_A_STAGE = 10_000_000


def add_games(
    snapshot: Snapshot,
    stage: Stage,
    slots: Sequence[Slot],
    published: bool = False,
    fed_by: Sequence[Slot] = (),
) -> list[Match]:
    """`fed_by` are the slots of earlier games, if the new ones follow from them."""
    last = snapshot.highest("position", stage) or stage.number * POSITIONS_A_STAGE
    ids = {slot.key: new_id() for slot in slots}
    ids |= {slot.key: slot.key for slot in fed_by}
    filled = resolve([*fed_by, *slots], {}).matches
    names = _round_names(stage, slots, filled)
    numbers = _next_numbers(snapshot)
    matches = []
    for position, slot in enumerate(slots, last + 1):
        match = Match(
            id=ids[slot.key],
            tournament=stage.tournament,
            stage=stage,
            position=position,
            number=next(numbers) if filled[slot.key].state != "skipped" else None,
            round=slot.round,
            round_name=names[slot.key],
            bracket=slot.bracket,
            group=slot.group or "",
            reset=slot.reset,
            series_game=slot.game,
            best_of=slot.best_of,
            home_source=to_json(slot.home, ids),
            visitor_source=to_json(slot.visitor, ids),
            published=published,
        )
        fill(snapshot, match, filled[slot.key])
        matches.append(snapshot.add(match))
    return matches


def in_series(stage: Stage, pairings: Sequence[Slot]) -> list[Slot]:
    """A whole bracket's pairings as games, each series as long as its round's."""
    left = rounds_left(pairings)
    return as_series(pairings, lambda slot: stage.series_length(left[slot.key]))


def number_former_byes(snapshot: Snapshot, stage: Stage) -> None:
    """A bye that a late entry takes becomes a game. So may byes that follow from it."""
    matches = snapshot.games(stage)
    numbers = _next_numbers(snapshot)
    slots = [match.slot for match in matches]
    filled = resolve(slots, {}).matches
    names = {} if stage.has_table else _round_names(stage, slots, filled)
    for match in matches:
        match.round_name = names.get(match.id, match.round_name)
        if match.number is None and filled[match.id].state != "skipped":
            match.number = next(numbers)


def check_unplayed(matches: Iterable[Match], what: object) -> None:
    for match in matches:
        if match.has_begun:
            raise Conflict(
                f"{match} has been played, so {what} can no longer be discarded. "
                "If that was a mistake, reset the game first.",
                way_out=WayOut(f"Open {match.label.lower()}", match.get_absolute_url()),
            )


def remove_unplayed(snapshot: Snapshot, matches: Sequence[Match], what: object) -> None:
    """Play that was set aside goes with them."""
    check_unplayed(matches, what)
    try:
        # This only reads what deleting them would take along.
        Collector(DEFAULT_DB_ALIAS).collect(matches)
    except ProtectedError:
        raise Conflict(
            f"A protest is on record, so {what} can no longer be discarded."
        ) from None
    snapshot.remove_games(matches)


def _next_numbers(snapshot: Snapshot) -> Iterator[int]:
    last = max(snapshot.highest("number", stage) for stage in snapshot.stages)
    return count(last + 1)


def _round_names(
    stage: Stage, slots: Sequence[Slot], filled: Mapping[str, Filled]
) -> dict[str, str]:
    if stage.format == Stage.Format.KNOCKOUT_BY_ROUND:
        return by_round_names(slots)
    if not stage.has_table:
        # Byes can empty the first rounds of a side bracket. Those are not counted.
        first = {
            s.bracket: s.round
            for s in reversed(slots)
            if filled[s.key].state != "skipped"
        }
        empty = {
            bracket: first.get(bracket, 1) - 1
            for bracket in (Bracket.LOSERS, Bracket.CONSOLATION)
        }
        return knockout_round_names(
            [replace(s, round=max(1, s.round - empty.get(s.bracket, 0))) for s in slots]
        )
    if stage.format == Stage.Format.OPEN:
        return {slot.key: stage.name for slot in slots}
    return {
        s.key: table_round_name(s.round, stage.weekly, stage.group_name(s.group))
        for s in slots
    }
