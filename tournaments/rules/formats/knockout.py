"""Single elimination."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tournaments.rules.brackets.slots import (
    Bracket,
    Field,
    LoserOf,
    Place,
    Slot,
    Source,
    Survivor,
    WinnerOf,
    check_size,
)


def seed_lines(size: int) -> list[int]:
    """Seeds down a bracket of `size` lines (a power of two). The best meet last."""
    lines = [1]
    while len(lines) < size:
        total = 2 * len(lines) + 1
        lines = [seed for best in lines for seed in (best, total - best)]
    return lines


def bracket_size(teams: int) -> int:
    return 1 << (teams - 1).bit_length()


def drawn_seeds(slots: Sequence[Slot]) -> list[Source]:
    """The field that a bracket was drawn from, best seed first."""
    first_round = [
        slot
        for slot in slots
        if (slot.bracket, slot.round, slot.game) == (Bracket.MAIN, 1, 1)
    ]
    lines = [side for slot in first_round for side in (slot.home, slot.visitor)]
    by_seed = dict(zip(seed_lines(len(lines)), lines, strict=True))
    return [by_seed[seed] for seed in sorted(by_seed) if by_seed[seed]]


def pair_off(
    lines: Sequence[Source],
    number: int,
    bracket: Bracket,
    groups: Sequence[str | None] = (None,),
) -> list[Slot]:
    """One round, in which neighboring lines meet. The `groups` share it equally."""
    letter = "W" if bracket == Bracket.MAIN else bracket[0].upper()
    games = len(lines) // 2
    return [
        Slot(
            f"{letter}{number}.{n + 1}",
            number,
            home,
            visitor,
            bracket,
            groups[n * len(groups) // games],
        )
        for n, (home, visitor) in enumerate(zip(lines[::2], lines[1::2], strict=True))
    ]


def single_elimination(
    field: Field,
    *,
    third_place: bool = False,
    consolation: bool = False,
    reseed: bool = False,
) -> list[Slot]:
    """The best seed meets the worst, and the best seeds get the byes.

    If each conference has its own part of the bracket, its games carry its name as
    their group, and reseeding stays inside it. A third-place game or consolation
    bracket with too few teams is left out.
    """
    check_size("A bracket", len(field))
    rounds = _rounds(field, Bracket.MAIN, _conferences(field), reseed)
    main = [slot for matches in rounds for slot in matches]
    return main + side_brackets(main, third_place=third_place, consolation=consolation)


def side_brackets(
    main: Sequence[Slot], *, third_place: bool, consolation: bool
) -> list[Slot]:
    """The third-place game and the consolation bracket for this main bracket."""
    rounds = [list(matches) for _, matches in groupby(main, lambda slot: slot.round)]
    teams = sum(
        side is not None for slot in rounds[0] for side in (slot.home, slot.visitor)
    )
    slots = []
    # Finalists, and semifinalists who play for third place, need no consoling.
    early = rounds[:-1]
    if third_place and teams >= 4:
        slots += pair_off(
            [LoserOf(semifinal.key) for semifinal in early.pop()],
            1,
            Bracket.THIRD_PLACE,
        )
    if consolation and early:
        losers = _first_game_losers(early)
        slots += [
            slot for matches in _rounds(losers, Bracket.CONSOLATION) for slot in matches
        ]
    return slots


def _lines(field: Sequence[Source]) -> list[Source]:
    return [
        field[seed - 1] if seed <= len(field) else None
        for seed in seed_lines(bracket_size(len(field)))
    ]


def _rounds(
    field: Sequence[Source],
    bracket: Bracket,
    groups: Sequence[str | None] = (None,),
    reseed: bool = False,
) -> Iterator[list[Slot]]:
    lines = _lines(field)
    for number in range(1, len(lines).bit_length()):
        matches = pair_off(lines, number, bracket, groups)
        yield matches
        if len(matches) == len(groups):
            groups = (None,)
        if reseed:
            ranks = seed_lines(len(matches) // len(groups))
            lines = [
                Survivor(number, rank, group) for group in groups for rank in ranks
            ]
        else:
            lines = [WinnerOf(match.key) for match in matches]


def _conferences(field: Field) -> Sequence[str | None]:
    """The groups from top to bottom, if each has an equal part of the bracket."""
    lines = _lines(field)
    owners = {
        n: line.group if isinstance(line, Place) else None
        for n, line in enumerate(lines)
        if line
    }
    groups = list(dict.fromkeys(owners.values()))
    apart = all(
        groups[n * len(groups) // len(lines)] == group for n, group in owners.items()
    )
    if (
        apart
        and 1 < len(groups) < len(field)
        and len(lines) % len(groups) == 0
        and None not in groups
    ):
        return groups
    return (None,)


def _first_game_losers(rounds: Sequence[Sequence[Slot]]) -> list[Source]:
    """Whoever may lose a first game. The resolver turns away any that has won one."""
    first = rounds[0]
    second = rounds[1] if len(rounds) > 1 else ()
    # A reseeded second round is laid out as if every favorite won, so its byes fall
    # in the same games.
    after_bye = [
        slot
        for n, slot in enumerate(second)
        if not (first[2 * n].visitor and first[2 * n + 1].visitor)
    ]
    # Those who arrive a round late come first, and so get the byes.
    return [LoserOf(slot.key) for slot in (*after_bye, *first) if slot.visitor]
