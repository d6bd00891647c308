"""Where each match of a bracket goes in its picture."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from tournaments.rules.brackets.slots import Slot, Source, Survivor, WinnerOf


@dataclass(frozen=True)
class Layout:
    # Column and row of each match shown. A match between two rows has a fractional one.
    cells: dict[str, tuple[int, float]] = field(default_factory=dict)
    # From each match to the one that its winner plays next.
    lines: list[tuple[str, str]] = field(default_factory=list)


def lay_out(slots: Sequence[Slot], hidden: Collection[str]) -> Layout:
    """A tree that grows toward the final, each game midway between its feeders."""
    reseeded = {slot.key for slot in slots if isinstance(slot.home, Survivor)}
    slots = _as_a_tree(slots) if reseeded else slots
    by_key = {slot.key: slot for slot in slots}
    shown = [slot for slot in slots if slot.key not in hidden]
    columns = list(dict.fromkeys((slot.bracket, slot.round) for slot in shown))
    layout, next_row = Layout(), 0

    def feeders(source: Source) -> list[Slot]:
        if not isinstance(source, WinnerOf) or source.match not in by_key:
            return []
        slot = by_key[source.match]
        return (
            feeders(slot.home) + feeders(slot.visitor) if slot.key in hidden else [slot]
        )

    def place(slot: Slot) -> float:
        nonlocal next_row
        before = feeders(slot.home) + feeders(slot.visitor)
        rows = [place(feeder) for feeder in before]
        if not rows:
            rows, next_row = [next_row], next_row + 1
        layout.lines.extend(
            (feeder.key, slot.key) for feeder in before if slot.key not in reseeded
        )
        layout.cells[slot.key] = (
            columns.index((slot.bracket, slot.round)),
            sum(rows) / len(rows),
        )
        return layout.cells[slot.key][1]

    feeding = {
        feeder.key
        for slot in shown
        for feeder in feeders(slot.home) + feeders(slot.visitor)
    }
    for slot in shown:
        if slot.key not in feeding:
            place(slot)
    return layout


def _as_a_tree(slots: Sequence[Slot]) -> list[Slot]:
    """A reseeded bracket has no fixed paths, but is drawn as if it had."""
    winners = (WinnerOf(slot.key) for slot in slots)
    return [
        replace(slot, home=next(winners), visitor=next(winners))
        if isinstance(slot.home, Survivor)
        else slot
        for slot in slots
    ]
