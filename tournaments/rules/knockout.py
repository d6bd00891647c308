"""Single elimination."""

from tournaments.rules.slots import CannotDraw, Field, Slot, Source, WinnerOf


def seed_lines(size: int) -> list[int]:
    """Seeds down a bracket of `size` lines (a power of two), so that the best meet last."""
    lines = [1]
    while len(lines) < size:
        total = 2 * len(lines) + 1
        lines = [seed for best in lines for seed in (best, total - best)]
    return lines


def single_elimination(field: Field) -> list[Slot]:
    """The best seed meets the worst, and the best seeds get the byes."""
    if len(field) < 2:
        raise CannotDraw("A bracket needs at least 2 teams.")
    size = 1 << (len(field) - 1).bit_length()
    lines: list[Source] = [field[seed - 1] if seed <= len(field) else None for seed in seed_lines(size)]
    slots: list[Slot] = []
    for number in range(1, size.bit_length()):
        pairs = zip(lines[::2], lines[1::2], strict=True)
        matches = [Slot(f"W{number}.{n}", number, *pair) for n, pair in enumerate(pairs, 1)]
        slots += matches
        lines = [WinnerOf(match.key) for match in matches]
    return slots
