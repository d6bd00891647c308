"""Which games have a board just now. For a game on paper, the clock has to tell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

# How long past its end a game with no score is still taken to be on its board.
OVERRUN = timedelta(hours=1)


@dataclass(frozen=True)
class Claim:
    """A game, and the board and the coaches that it takes up."""

    key: str
    needs: frozenset[str]


def on_paper(due: Sequence[Claim], playing: Iterable[Claim]) -> list[str]:
    """Of the games that are due, soonest first, those with board and coaches free."""
    busy = {need for game in playing for need in game.needs}
    begun = []
    for game in due:
        if busy.isdisjoint(game.needs):
            busy.update(game.needs)
            begun.append(game.key)
    return begun


def lapsed(ends_at: datetime, now: datetime) -> bool:
    """Its time went by so long ago that it cannot still be on its board."""
    return ends_at + OVERRUN <= now
