"""Turns a format's slots into stored matches. The caller holds the lock, and refills afterwards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from django.db.models import Max, ProtectedError

from league.errors import Conflict, WayOut
from league.models.records import new_id
from tournaments.models import Match, Stage
from tournaments.models.matches import MatchQuerySet
from tournaments.rules.brackets.resolver import Filled, resolve
from tournaments.rules.brackets.slots import Bracket, Slot
from tournaments.rules.brackets.sources import to_json
from tournaments.rules.formats.round_names import knockout_round_names, table_round_name
from tournaments.services.results.brackets import fill

# Each stage has its own run of positions, so that a game added late still comes before the next stage's.
POSITIONS_A_STAGE = 10_000_000


def matches_for(
    stage: Stage,
    slots: Sequence[Slot],
    published: bool = False,
    fed_by: Sequence[Slot] = (),
) -> list[Match]:
    """Not yet saved. `fed_by` are the slots of games already stored, if the new ones follow from them."""
    last = stage.matches.aggregate(
        last=Max("position", default=stage.number * POSITIONS_A_STAGE)
    )["last"]
    ids = {slot.key: new_id() for slot in slots} | {
        slot.key: slot.key for slot in fed_by
    }
    filled = resolve([*fed_by, *slots], {}).matches
    names, numbers, matches = (
        _round_names(stage, slots, filled),
        _next_numbers(stage),
        [],
    )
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
            home_source=to_json(slot.home, ids),
            visitor_source=to_json(slot.visitor, ids),
            published=published,
        )
        fill(match, filled[slot.key])
        matches.append(match)
    return matches


def save_slots(
    stage: Stage, slots: Sequence[Slot], published: bool = False
) -> list[Match]:
    return Match.objects.bulk_create(matches_for(stage, slots, published))


def number_former_byes(stage: Stage) -> None:
    """A bye that a late entry takes becomes a game, and so may byes in the losers' bracket."""
    matches, numbers = list(stage.matches.all()), _next_numbers(stage)
    slots = [match.slot for match in matches]
    filled = resolve(slots, {}).matches
    names = {} if stage.has_table else _round_names(stage, slots, filled)
    for match in matches:
        match.round_name = names.get(match.id, match.round_name)
        if match.number is None and filled[match.id].state != "skipped":
            match.number = next(numbers)
    Match.objects.save_all(matches, ["number", "round_name"])


def check_unplayed(matches: MatchQuerySet, what: object) -> None:
    if played := matches.begun().first():
        raise Conflict(
            f"{played} has been played, so {what} can no longer be discarded. "
            "If that was a mistake, reset the game first.",
            way_out=WayOut(f"Open {played.label.lower()}", played.get_absolute_url()),
        )


def delete_unplayed(matches: MatchQuerySet, what: object) -> None:
    """Play that was set aside goes with them."""
    check_unplayed(matches, what)
    try:
        matches.delete()
    except ProtectedError:
        raise Conflict(
            f"A protest is on record, so {what} can no longer be discarded."
        ) from None


def _next_numbers(stage: Stage) -> Iterator[int]:
    return count(
        stage.tournament.matches.aggregate(last=Max("number", default=0))["last"] + 1
    )


def _round_names(
    stage: Stage, slots: Sequence[Slot], filled: Mapping[str, Filled]
) -> dict[str, str]:
    if not stage.has_table:
        # Byes can empty the first rounds of a losers' bracket, and those are not counted.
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
