"""The end of a log, from which a device that is offline can tally, undo and correct the latest downs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from games.rules.football.downs import Position, Step
from games.rules.sheets.event_types import is_timekeeping
from games.rules.sheets.events import Event
from games.rules.sheets.log import placed

# Undo offers no more entries than this, so it never reaches back past the start.
RECENT = 12


@dataclass(frozen=True)
class Replay:
    start: Position
    events: tuple[
        Event, ...
    ]  # As logged, with their corrections. Clocks and notes are left out.


def replay_of(log: Sequence[Event], steps: Sequence[Step]) -> Replay:
    entries = placed(log)
    start = Position()
    earlier = [step for step in steps if not is_timekeeping(step.event.type)][:-RECENT]
    for step in reversed(earlier):
        if step.before:
            start = step.before
            entries = entries[[entry.id for entry in entries].index(step.event.id) :]
            break
    wanted = {entry.id for entry in entries if not is_timekeeping(entry.type)}
    # An entry that was inserted finds its place by its target, which may be the timekeeper's.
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
    return Replay(start, tuple(events))


def _without_notes(fields: Mapping[str, Any]) -> dict[str, Any]:
    kept = {name: value for name, value in fields.items() if name != "note"}
    if "new_fields" in kept:
        kept["new_fields"] = _without_notes(kept["new_fields"])
    return kept
