"""Which games have a board just now. One kept on paper reports no kickoff, so the clock has to tell."""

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
    """Of the games whose time has come, soonest first, those whose board and coaches are free."""
    busy = {need for game in playing for need in game.needs}
    begun = []
    for game in due:
        if busy.isdisjoint(game.needs):
            busy.update(game.needs)
            begun.append(game.key)
    return begun


def lapsed(ends_at: datetime, now: datetime) -> bool:
    """Its time went by so long ago that it was either not played, or played and never reported."""
    return ends_at + OVERRUN <= now
