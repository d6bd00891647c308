"""The end of a log, with which an offline device can tally, undo and correct."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from games.rules.football.downs import Position, Step
from games.rules.sheets.events import Event
from games.rules.sheets.log import TIMEKEEPING

# Undo offers no more entries than this, so it never reaches back past the start.
RECENT = 12


@dataclass(frozen=True)
class Replay:
    start: Position
    # As logged, with their corrections. Clocks and notes are left out.
    events: tuple[Event, ...]


def replay_of(
    log: Sequence[Event], entries: Sequence[Event], steps: Sequence[Step]
) -> Replay:
    """`entries` are the log's events as `placed` gives them."""
    earlier = [step for step in steps if step.event.type not in TIMEKEEPING][:-RECENT]
    first = next((step for step in reversed(earlier) if step.before), None)
    wanted = set()
    for entry in reversed(entries):
        if entry.type not in TIMEKEEPING:
            wanted.add(entry.id)
        if first and entry.id == first.event.id:
            break
    # An inserted entry is placed by its target, which may be the timekeeper's.
    for event in reversed(log):
        if event.type == "insert" and event.id in wanted:
            wanted.add(event.fields["target"])
    for event in log:
        if event.type in ("void", "correct") and event.fields["target"] in wanted:
            wanted.add(event.id)
    events = (
        replace(event, fields=_without_notes(event.fields))
        for event in log
        if event.id in wanted
    )
    start = first.before if first and first.before else Position()
    return Replay(start, tuple(events))


def _without_notes(fields: Mapping[str, Any]) -> dict[str, Any]:
    kept = {name: value for name, value in fields.items() if name != "note"}
    if "new_fields" in kept:
        kept["new_fields"] = _without_notes(kept["new_fields"])
    return kept
