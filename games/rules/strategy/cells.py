"""What one cell of a play chart can say."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

YARDS = r"([+-]?[0-9]{1,2})"


class Kind(StrEnum):
    GAIN = "gain"
    OUT_OF_BOUNDS = "out_of_bounds"
    INCOMPLETE = "incomplete"
    SACK = "sack"
    LONG_GAIN = "long_gain"
    FUMBLE = "fumble"
    INTERCEPTION = "interception"
    PENALTY = "penalty"
    PENALTY_AND_FIRST = "penalty_and_first"
    PENALTY_AND_DOWN = "penalty_and_down"


PENALTIES = (Kind.PENALTY, Kind.PENALTY_AND_FIRST, Kind.PENALTY_AND_DOWN)
# How each kind is written, and the pattern that reads it once spaces are removed.
FORMS = {
    Kind.GAIN: ("{}", YARDS),
    Kind.OUT_OF_BOUNDS: ("{}OB", YARDS + "O/?B"),
    Kind.INCOMPLETE: ("I", "I|INC"),
    Kind.SACK: ("{}S", "(-[0-9]{1,2})S"),
    Kind.LONG_GAIN: ("LG", "LG"),
    Kind.FUMBLE: ("F", "F"),
    Kind.INTERCEPTION: ("INT{}", f"INT{YARDS}?"),
    Kind.PENALTY: ("{}P", "([+-]?[1-9][0-9]?)P"),
    Kind.PENALTY_AND_FIRST: ("{}P AND 1ST", r"(\+?[1-9][0-9]?)P(?:AND|&)1ST"),
    Kind.PENALTY_AND_DOWN: ("{}LOD", "(-[1-9][0-9]?)P?LOD"),
}


@dataclass(frozen=True)
class Cell:
    kind: Kind
    yards: int = 0  # The offense's, or on an interception the defense's.
    # What stands if the side that was fouled declines this penalty.
    declined: "Cell | None" = None

    def __str__(self) -> str:
        text = FORMS[self.kind][0].format(self.yards)
        return f"{text} OR {self.declined}" if self.declined else text

    @property
    def is_thrown(self) -> bool:
        if self.declined:
            return self.declined.is_thrown
        return self.kind in (Kind.INCOMPLETE, Kind.SACK, Kind.INTERCEPTION)


@dataclass(frozen=True)
class Punt:
    yards: int  # Negative if it is blocked.
    returned: int = 0
    long_gain: bool = False
    fumbled: bool = False

    def __str__(self) -> str:
        if self.long_gain:
            return f"{self.yards}LG"
        if self.fumbled:
            return f"{self.yards}F"
        return f"{self.yards}R{self.returned}" if self.returned else str(self.yards)


def read_cell(text: str) -> Cell:
    """Raises ValueError."""
    cells = [_single(part) for part in _squeezed(text).split("OR")]
    if len(cells) == 1:
        return cells[0]
    # A choice is between one penalty and one play.
    [penalty] = [cell for cell in cells if cell.kind in PENALTIES]
    [play] = [cell for cell in cells if cell.kind not in PENALTIES]
    return replace(penalty, declined=play)


def read_punt(text: str) -> Punt:
    """Raises ValueError."""
    found = re.fullmatch(YARDS + "(?:[R/]([0-9]{1,2})|(LG)|(F))?", _squeezed(text))
    if not found:
        raise ValueError(text)
    yards, returned, long_gain, fumbled = found.groups()
    if fumbled and int(yards) <= 0:
        raise ValueError(text)
    return Punt(int(yards), int(returned or 0), bool(long_gain), bool(fumbled))


def _squeezed(text: str) -> str:
    return re.sub("[–—−]", "-", "".join(text.upper().split()))


def _single(text: str) -> Cell:
    for kind, (_, pattern) in FORMS.items():
        found = re.fullmatch(pattern, text)
        if found:
            return Cell(kind, int(found[1]) if found.lastindex else 0)
    raise ValueError(text)
