"""What each round is called."""

from collections import Counter
from collections.abc import Sequence

from league.rules.words import ordinal
from tournaments.rules.brackets.slots import Bracket, Slot

FROM_THE_END = ("Final", "Semifinal", "Quarterfinal")
OWNERS = {
    Bracket.MAIN: "Winners'",
    Bracket.LOSERS: "Losers'",
    Bracket.CONSOLATION: "Consolation",
}


def knockout_round_names(slots: Sequence[Slot]) -> dict[str, str]:
    last = {slot.bracket: slot.round for slot in slots}

    def name(slot: Slot) -> str:
        left = last[slot.bracket] - slot.round
        if slot.bracket == Bracket.THIRD_PLACE:
            return "Third place"
        if slot.bracket == Bracket.FINAL:
            return "Reset final" if slot.reset else "Final"
        if slot.bracket == Bracket.MAIN and Bracket.FINAL not in last:
            if left < len(FROM_THE_END):
                return FROM_THE_END[left]
            return f"Round of {2 ** (left + 1)}"
        if left:
            return f"{OWNERS[slot.bracket]} round {slot.round}"
        return f"{OWNERS[slot.bracket]} final"

    return {slot.key: _in_series(name(slot), slot) for slot in slots}


def by_round_names(slots: Sequence[Slot]) -> dict[str, str]:
    """For whole rounds of a knockout that is paired as it goes."""
    pairings = Counter(slot.round for slot in slots if slot.game == 1)
    names = {1: "Final", 2: "Semifinal"}
    return {
        slot.key: _in_series(
            names.get(pairings[slot.round], f"Round {slot.round}"), slot
        )
        for slot in slots
    }


def _in_series(name: str, slot: Slot) -> str:
    if slot.best_of == 1:
        return name
    return f"{name}, {ordinal(slot.game)} of {slot.best_of}"


def table_round_name(number: int, weekly: bool, group: str = "") -> str:
    name = f"{'Week' if weekly else 'Round'} {number}"
    return f"{group}, {name.lower()}" if group else name
