"""A knockout that is paired one round at a time, with as few early byes as can be."""

from collections.abc import Collection, Mapping, Sequence

from tournaments.rules.brackets.resolver import Resolution, Vacancy
from tournaments.rules.brackets.slots import (
    CannotDraw,
    Field,
    Slot,
    Source,
    WinnerOf,
    check_size,
)

SEMIFINALISTS = 4


def games_for(teams: int) -> int:
    """All who can play do, except that four are left for the semifinals."""
    if teams <= SEMIFINALISTS:
        return teams // 2
    return min(teams // 2, teams - SEMIFINALISTS)


def games_by_round(teams: int) -> list[int]:
    """From now to the final."""
    rounds = []
    while teams > 1:
        rounds.append(games_for(teams))
        teams -= rounds[-1]
    return rounds


def first_round(field: Field) -> list[Slot]:
    teams = len(field)
    check_size("A knockout", teams)
    if teams in (3, 5, 6):
        raise CannotDraw(
            f"With {teams} teams there would be several byes in round one, or one in "
            "the semifinals. This format needs 2, 4, or 7 or more. "
            "Choose single elimination instead."
        )
    return _pair(field, (), 1)


def next_round(
    slots: Sequence[Slot], resolution: Resolution, ranking: Sequence[str]
) -> list[Slot]:
    """`ranking` has every team, best seed first.

    Each side is the winner of an earlier game, so a correction reaches it.
    """
    alive = survivors(slots, resolution)
    if len(alive) < 2:
        raise CannotDraw("No two teams are left to play.")
    byes = {resolution.matches[slot.key].home for slot in slots if slot.visitor is None}
    rested = {source for team, source in alive.items() if team in byes}
    field = [alive[team] for team in ranking if team in alive]
    return _pair(field, rested, slots[-1].round + 1)


def _pair(
    field: Sequence[Source], rested: Collection[Source], number: int
) -> list[Slot]:
    """The best seeds that have had no bye get one. Of the rest, best meets worst."""
    byes = len(field) - 2 * games_for(len(field))
    resting = sorted(field, key=lambda source: source in rested)[:byes]
    playing = [source for source in field if source not in resting]
    pairs: list[tuple[Source, Source]] = [(source, None) for source in resting]
    pairs += [(playing[n], playing[-1 - n]) for n in range(len(playing) // 2)]
    return [
        Slot(f"K{number}.{n}", number, home, visitor)
        for n, (home, visitor) in enumerate(pairs, 1)
    ]


def loose_ends(slots: Sequence[Slot]) -> list[Slot]:
    """The games whose winners have not been paired again."""
    paired = {side for slot in slots for side in (slot.home, slot.visitor)}
    return [s for s in slots if s.ends_series and WinnerOf(s.key) not in paired]


def survivors(slots: Sequence[Slot], resolution: Resolution) -> dict[str, Source]:
    """Each team that has won through so far, and the game that it came from."""
    winners = {s.key: resolution.matches[s.key].winner for s in loose_ends(slots)}
    return {
        team: WinnerOf(key) for key, team in winners.items() if isinstance(team, str)
    }


def teams_left(slots: Sequence[Slot], resolution: Resolution) -> int:
    """How many will be in the next round, once this one is over."""
    winners = [resolution.matches[slot.key].winner for slot in loose_ends(slots)]
    return sum(winner is not Vacancy.NOBODY for winner in winners)


def placings(slots: Sequence[Slot], resolution: Resolution) -> dict[str, int]:
    """Empty until one team or none is left. A round's losers share a place."""
    alive = survivors(slots, resolution)
    if len(alive) > 1 or teams_left(slots, resolution) > len(alive):
        return {}
    reached: dict[str, int] = {}
    for slot in slots:
        filled = resolution.matches[slot.key]
        for team in (filled.home, filled.visitor):
            if isinstance(team, str):
                reached[team] = slot.round
    reached |= dict.fromkeys(alive, slots[-1].round + 1)
    return _places(reached, best=1 if alive else 2)


def _places(reached: Mapping[str, int], best: int) -> dict[str, int]:
    order = sorted(reached.values(), reverse=True)
    return {team: max(best, order.index(depth) + 1) for team, depth in reached.items()}
