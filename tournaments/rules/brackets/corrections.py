"""What becomes of later games that have begun, when a change sends them other teams."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from tournaments.rules.brackets.dependence import Graph, dependents
from tournaments.rules.brackets.resolver import UNFINISHED, Play, Resolution
from tournaments.rules.brackets.slots import LoserOf, Place

Plays = Mapping[str, Play]
Resolver = Callable[[Plays], Resolution]


class CannotKeep(ValueError):
    """`kept` cannot stand while `unplayed` is open, since a team would be in both."""

    def __init__(self, kept: str, unplayed: str) -> None:
        super().__init__(kept, unplayed)
        self.kept, self.unplayed = kept, unplayed


def keeping(
    graph: Graph, plays: Plays, walkovers: Plays, resolver: Resolver
) -> dict[str, Play]:
    """The plays, with as few marked kept as let them all stand.

    `walkovers` are withdrawals' forfeits. One that led to a kept game joins the plays.
    """
    plays = dict(plays)
    resolution = resolver(plays)
    # Keeping one game can put later ones right again, so take them one at a time.
    while resolution.displaced:
        key = resolution.displaced[0]
        unplayed = next(_unplayed_before(graph, resolution, key), None)
        if unplayed and unplayed in walkovers:
            plays[unplayed] = walkovers[unplayed]
        elif unplayed or plays[key].kept:
            raise CannotKeep(key, unplayed or key)
        else:
            plays[key] = replace(plays[key], kept=True)
        resolution = resolver(plays)
    return plays


def voiding(graph: Graph, plays: Plays, resolver: Resolver) -> dict[str, Play]:
    """The plays that stand. A game kept earlier falls with the games before it."""
    plays = dict(plays)
    while displaced := resolver(plays).displaced:
        later = dependents([graph], displaced)
        plays = {
            key: replace(play, kept=False) if key in later else play
            for key, play in plays.items()
            if key not in displaced
        }
    return plays


def without_needless_keeps(plays: Plays, resolver: Resolver) -> dict[str, Play]:
    """A kept game whose teams turn out to be right is an ordinary game again."""
    plays = dict(plays)
    for key in [key for key, play in plays.items() if play.kept]:
        trial = plays | {key: replace(plays[key], kept=False)}
        if resolver(trial) == resolver(plays):
            plays = trial
    return plays


def _unplayed_before(graph: Graph, resolution: Resolution, key: str) -> Iterator[str]:
    """The games of the same stage, still without a result, that this one waits for."""
    slot = graph.by_key[key]
    for source in (slot.home, slot.visitor):
        if isinstance(source, Place):
            continue
        for feeder in graph.deciding(source):
            state = resolution.matches[feeder.key].state
            if state in UNFINISHED:
                yield feeder.key
            # A bye has no loser, whoever has it.
            elif state == "forfeited" or (
                state == "skipped" and not isinstance(source, LoserOf)
            ):
                yield from _unplayed_before(graph, resolution, feeder.key)
