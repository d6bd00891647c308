"""A roster typed or pasted as text: a figure to a line, its words in any order."""

import re

from inspections.rules.rosters import Kind, Piece, Position, Uniform

KINDS = {**{kind.value: kind for kind in Kind}, "passer": Kind.THROWER, "ttqb": Kind.TRIPLE_THREAT}
SHORT = {
    Position.QUARTERBACK: "qb",
    Position.KICKER: "k",
    Position.PUNTER: "p",
    Position.RECEIVER: "wr wide_receiver",
    Position.RUNNING_BACK: "rb fb",
    Position.TIGHT_END: "te",
    Position.H_BACK: "hb",
    Position.OFFENSIVE_LINE: "ol c og ot",
    Position.DEFENSIVE_LINE: "dl de dt ng",
    Position.LINEBACKER: "lb",
    Position.CORNERBACK: "cb",
    Position.SAFETY: "s",
}
POSITIONS = {word: plays for plays, short in SHORT.items() for word in (plays.value, *short.split())}
PHRASES = "|".join(word.replace("_", "[ _-]") for word in (*KINDS, *POSITIONS) if "_" in word)
WORD = re.compile(rf"\b(?:{PHRASES})\b|[^\s,;#]+")


class BadRoster(ValueError):
    pass


def read_roster(text: str) -> list[Piece]:
    """A player with no uniform named is two figures, one in each."""
    return [piece for number, line in enumerate(text.splitlines(), 1) for piece in _read(line, number)]


def _read(line: str, place: int) -> list[Piece]:
    words = [re.sub("[ -]", "_", word) for word in WORD.findall(line.lower())]
    if not words:
        return []
    numbers = [word for word in words if re.fullmatch("[0-9]{1,3}", word)]
    if len(numbers) != 1:
        raise BadRoster(f"Line {place}, “{line.strip()}”, needs exactly one jersey number.")
    if unknown := [word for word in words if word not in (*numbers, *KINDS, *POSITIONS, *Uniform)]:
        raise BadRoster(f"Line {place}: “{unknown[0]}” is not a uniform, a kind of figure or a position.")
    kind = next((KINDS[word] for word in words if word in KINDS), Kind.PLAYER)
    plays = next((POSITIONS[word] for word in words if word in POSITIONS), None)
    uniforms: list[Uniform | None] = [uniform for uniform in Uniform if uniform in words]
    if not uniforms:
        uniforms += list(Uniform) if kind is Kind.PLAYER else [None]
    return [Piece(kind, uniform, numbers[0], plays) for uniform in uniforms]
