"""Best-of-N: one pairing of a bracket, played as a run of games."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tournaments.rules.brackets.slots import (
    Bracket,
    CannotDraw,
    HomeOf,
    Slot,
    VisitorOf,
)

LENGTHS = (1, 3, 5, 7, 9)


def check_length(games: object) -> None:
    if games not in LENGTHS:
        raise CannotDraw(
            f"A series is best of 1, 3, 5, 7 or 9, so that somebody wins. "
            f"It cannot be best of {games}."
        )


def length_of(rounds_left: int | None, usual: int, from_final: Sequence[int]) -> int:
    """`rounds_left` is 0 for the final, and None for a game off the way to it."""
    if rounds_left is None or rounds_left >= len(from_final):
        return usual
    return from_final[rounds_left]


def rounds_left(slots: Sequence[Slot]) -> dict[str, int | None]:
    """For each pairing of a whole bracket, how many rounds follow it."""
    last = {slot.bracket: slot.round for slot in slots}
    # In double elimination the winners' and losers' finals come one before the end.
    beyond = int(Bracket.FINAL in last)
    left: dict[str, int | None] = {}
    for slot in slots:
        if slot.bracket == Bracket.FINAL:
            left[slot.key] = 0
        elif slot.bracket in (Bracket.MAIN, Bracket.LOSERS):
            left[slot.key] = last[slot.bracket] - slot.round + beyond
        else:
            left[slot.key] = None
    return left


def as_series(pairings: Sequence[Slot], length: Callable[[Slot], int]) -> list[Slot]:
    """The teams take turns at home.

    The last game keeps the pairing's key, so later rounds wait for the whole series.
    """
    games = []
    for pairing in pairings:
        best_of = length(pairing)
        slot = replace(pairing, best_of=best_of)
        for game in range(1, best_of):
            key = f"{pairing.key}/{game}"
            games.append(replace(slot, key=key))
            slot = replace(
                slot, game=game + 1, home=VisitorOf(key), visitor=HomeOf(key)
            )
        games.append(slot)
    return games


def series_in(slots: Sequence[Slot]) -> list[list[Slot]]:
    """The games of each pairing, in order. A series' games are listed together."""
    runs: list[list[Slot]] = []
    for slot in slots:
        if slot.game == 1:
            runs.append([])
        runs[-1].append(slot)
    return runs


def pairing_of(games: Sequence[Slot]) -> Slot:
    """Undoes `as_series` for one pairing."""
    return replace(games[0], key=games[-1].key, best_of=1)
