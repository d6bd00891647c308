"""Double elimination."""

from tournaments.rules.brackets.slots import (
    Bracket,
    Field,
    LoserOf,
    Slot,
    Source,
    WinnerOf,
)
from tournaments.rules.formats.knockout import pair_off, single_elimination


def double_elimination(field: Field, *, reset: bool = True) -> list[Slot]:
    """A team is out at its second loss. Without `reset`, one final decides."""
    winners = single_elimination(field)
    losers: list[Slot] = []

    def drops(number: int) -> list[Source]:
        return [LoserOf(slot.key) for slot in winners if slot.round == number]

    def play(lines: list[Source], number: int) -> list[Source]:
        matches = pair_off(lines, number, Bracket.LOSERS)
        losers.extend(matches)
        return [WinnerOf(match.key) for match in matches]

    alive = drops(1)
    for number in range(2, winners[-1].round + 1):
        alive = play(alive, 2 * number - 3)
        pairs = zip(_crossed(drops(number), number), alive, strict=True)
        alive = play([side for pair in pairs for side in pair], 2 * number - 2)
    finals = [Slot("F1", 1, WinnerOf(winners[-1].key), alive[0], Bracket.FINAL)]
    if reset:
        finals.append(
            Slot("F2", 2, WinnerOf("F1"), LoserOf("F1"), Bracket.FINAL, reset=True)
        )
    return winners + losers + finals


def _crossed(drops: list[Source], number: int) -> list[Source]:
    """Each round drops in a new order, away from the teams that it has just met."""
    half = len(drops) // 2
    swapped = drops[half:] + drops[:half]
    return (drops[::-1], swapped[::-1], swapped, drops)[(number - 2) % 4]
