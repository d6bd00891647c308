from collections.abc import Sequence

from tournaments.rules.slots import Slot

FROM_THE_END = ("Final", "Semifinal", "Quarterfinal")


def knockout_round_names(slots: Sequence[Slot]) -> dict[str, str]:
    last = max(slot.round for slot in slots)
    return {slot.key: _name(last - slot.round) for slot in slots}


def _name(rounds_left: int) -> str:
    return (
        FROM_THE_END[rounds_left] if rounds_left < len(FROM_THE_END) else f"Round of {2 ** (rounds_left + 1)}"
    )
