"""What a log says once its corrections are applied."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace

from games.rules.sheets.event_types import TYPES, is_timekeeping
from games.rules.sheets.events import Event, points_for

CORRECTIONS = ("void", "correct", "insert")
TIMEKEEPING = frozenset(type for type in TYPES if is_timekeeping(type))


def voided(log: Sequence[Event]) -> set[str]:
    # A void only names an earlier event, so going backward settles voids of voids.
    ids: set[str] = set()
    for event in reversed(log):
        if event.type == "void" and event.id not in ids:
            ids.add(event.fields["target"])
    return ids


def placed(log: Sequence[Event]) -> list[Event]:
    """The sheet's events in their places and as last corrected, voided or not."""
    gone = voided(log)
    order: list[str] = []
    events: dict[str, Event] = {}
    for event in log:
        if event.type not in CORRECTIONS:
            order.append(event.id)
            events[event.id] = event
        elif event.type != "void" and (target := events.get(event.fields["target"])):
            new = Event(
                event.id,
                event.fields["new_type"],
                event.fields["new_fields"],
                target.at,
                event.points,
            )
            if event.type == "insert":
                order.insert(order.index(target.id), new.id)
                events[new.id] = new
            elif event.id not in gone:
                events[target.id] = replace(new, id=target.id)
    return [events[id] for id in order]


def standing(log: Sequence[Event]) -> list[Event]:
    """The events that count. A try follows its touchdown, if that is corrected."""
    gone = voided(log)
    touchdowns = {}
    events = []
    for event in placed(log):
        if event.id in gone:
            continue
        if event.type == "touchdown":
            touchdowns[event.id] = event.side
        elif event.type == "try":
            side = touchdowns.get(event.fields.get("touchdown", ""))
            if side is None:
                continue
            if side is not event.side:
                fields = {**event.fields, "side": side.value}
                event = replace(
                    event, fields=fields, points=points_for(side, sum(event.points))
                )
        events.append(event)
    return events


class Digest:
    """What a signature is bound to: the SHA-256 of the whole log as a JSON list.

    Any further event changes it, even one that is then voided.
    """

    def __init__(self, log: Sequence[Event]) -> None:
        rows = json.dumps([_row(event) for event in log], sort_keys=True)
        # The list is left open, so that more can be added to it.
        self._hash = hashlib.sha256(rows.removesuffix("]").encode())
        self._separator = ", " if log else ""

    def add(self, event: Event) -> None:
        row = json.dumps(_row(event), sort_keys=True)
        self._hash.update(f"{self._separator}{row}".encode())
        self._separator = ", "

    def __str__(self) -> str:
        closed = self._hash.copy()
        closed.update(b"]")
        return closed.hexdigest()


def _row(event: Event) -> tuple[object, ...]:
    return event.id, event.type, dict(event.fields), event.at, event.points
