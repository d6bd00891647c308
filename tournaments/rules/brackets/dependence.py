"""Which games must end before another's teams are known."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tournaments.rules.brackets.slots import (
    Bracket,
    HomeOf,
    LoserOf,
    Place,
    Slot,
    Source,
    Survivor,
    VisitorOf,
    WinnerOf,
)


@dataclass(frozen=True)
class Graph:
    """One stage's games, each after those that feed it."""

    # What a later stage's `Place.stage` calls it.
    key: str
    slots: Sequence[Slot]
    # False where a group's order can turn on results outside it, whoever plays whom.
    groups_stand_alone: bool = True

    @cached_property
    def by_key(self) -> dict[str, Slot]:
        return {slot.key: slot for slot in self.slots}

    def deciding(self, source: Source) -> Sequence[Slot]:
        """The games of this stage that decide which team comes from `source`."""
        if isinstance(source, WinnerOf | LoserOf | HomeOf | VisitorOf):
            return [self.by_key[source.match]]
        if isinstance(source, Survivor):
            same_round = [
                s
                for s in self.slots
                if (s.bracket, s.round) == (Bracket.MAIN, source.round)
            ]
            return [slot for slot in same_round if source.group in (None, slot.group)]
        if isinstance(source, Place):
            return self.deciding_group(source.group)
        return []

    def deciding_group(self, group: str | None) -> Sequence[Slot]:
        """A pool waits for its own games.

        Wild cards, and divisions that meet each other, wait for all the games.
        """
        apart = self.groups_stand_alone and all(slot.group for slot in self.slots)
        own = [slot for slot in self.slots if slot.group == group]
        return own if apart and own else self.slots


def feeders(
    graphs: Mapping[str, Graph], stage: str, source: Source
) -> list[tuple[str, str]]:
    """The stage and key of each game that one side of a game in `stage` waits for."""
    origin = source.stage if isinstance(source, Place) else stage
    if origin not in graphs:
        return []
    return [(origin, slot.key) for slot in graphs[origin].deciding(source)]


def dependents(graphs: Sequence[Graph], doubted: Collection[str]) -> set[str]:
    """The games that could get other teams if the `doubted` results changed.

    Give the graphs in the order of their stages.
    """
    by_key = {graph.key: graph for graph in graphs}
    found: set[str] = set()
    for graph in graphs:
        for slot in graph.slots:
            awaited = feeders(by_key, graph.key, slot.home)
            awaited += feeders(by_key, graph.key, slot.visitor)
            if any(key in found or key in doubted for _, key in awaited):
                found.add(slot.key)
    return found
