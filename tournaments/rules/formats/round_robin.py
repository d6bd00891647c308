"""Games in which everyone meets everyone: a pool, a late entry, and a season."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count

from tournaments.rules.brackets.slots import (
    CannotDraw,
    Entrant,
    Place,
    Slot,
    Source,
    check_size,
)

MOST_IN_A_POOL = 64

Round = list[tuple[int, int]]


def round_robin(
    entries: Sequence[str | Entrant | Place], *, legs: int = 1, group: str | None = None
) -> list[Slot]:
    """Fixtures with few breaks, a break being two home or two away games running.

    One leg has the fewest possible: n - 2, or none if n is odd. Two legs have 2n - 2,
    or 1 if n is odd, and no pair meets in consecutive rounds unless it is the only
    pair.
    """
    _check(len(entries), legs, group)
    teams = [Entrant(entry) if isinstance(entry, str) else entry for entry in entries]
    rounds = _first_leg(len(teams))
    if legs == 2:
        # Of all the ways to reorder the first leg, these add the fewest breaks.
        if len(teams) % 2:
            order = rounds[1:] + rounds[:1]
        else:
            order = (rounds[-2:] + rounds[:-2])[::-1]
        rounds += [[(visitor, home) for home, visitor in games] for games in order]
    return [
        Slot(_key(group, number, n), number, teams[home], teams[visitor], group=group)
        for number, games in enumerate(rounds, 1)
        for n, (home, visitor) in enumerate(games, 1)
    ]


def late_entry(
    existing: Sequence[Slot], newcomer: str, legs: int = 1, group: str | None = None
) -> list[Slot]:
    """Only the games to add, each in the first round where both teams are free."""
    busy: defaultdict[Source, set[int]] = defaultdict(set)
    for slot in existing:
        busy[slot.home].add(slot.round)
        busy[slot.visitor].add(slot.round)
    sides = (
        side
        for slot in existing
        if slot.group == group
        for side in (slot.home, slot.visitor)
    )
    opponents = [side for side in dict.fromkeys(sides) if side]
    team = Entrant(newcomer)
    if team in opponents:
        raise CannotDraw(
            f"That team is already one of the {len(opponents)} in this round robin."
        )
    _check(len(opponents) + 1, legs, group)
    keys = {slot.key for slot in existing}
    added: list[Slot] = []

    def first_free(opponent: Source) -> int:
        return next(
            n for n in count(1) if n not in busy[opponent] and n not in busy[team]
        )

    # Meeting them in the order of their byes lets the newcomer alternate home and away.
    opponents.sort(key=first_free)
    for leg in range(legs):
        for turn, opponent in enumerate(opponents, leg):
            number = first_free(opponent)
            busy[team].add(number)
            candidates = (_key(group, number, n) for n in count(1))
            key = next(key for key in candidates if key not in keys)
            home, visitor = (opponent, team) if turn % 2 else (team, opponent)
            added.append(Slot(key, number, home, visitor, group=group))
    return sorted(added, key=lambda slot: slot.round)


def season(
    groups: Mapping[str, Sequence[str]], legs: int = 1, cross_division: bool = False
) -> list[Slot]:
    """Division rivals meet `legs` times.

    With `cross_division`, all other teams meet once, in games that have no group.
    """
    division: dict[Source, str] = {
        Entrant(entry): name for name, teams in groups.items() for entry in teams
    }
    check_size("A season", len(division))
    if not cross_division:
        return [
            slot
            for name, teams in groups.items()
            for slot in round_robin(teams, legs=legs, group=name)
        ]
    _check(len(division), legs, None)
    first = [
        replace(slot, group=division[slot.home])
        if division[slot.home] == division[slot.visitor]
        else slot
        for slot in round_robin([entry for teams in groups.values() for entry in teams])
    ]
    if legs == 1:
        return first
    hosted = {(slot.home, slot.visitor) for slot in first}
    returns = [
        replace(slot, home=slot.visitor, visitor=slot.home)
        if (slot.home, slot.visitor) in hosted
        else slot
        for name, teams in groups.items()
        if len(teams) > 1
        for slot in round_robin(teams, group=name)
    ]
    return first + [
        replace(slot, round=first[-1].round + slot.round) for slot in returns
    ]


def late_season_entry(
    existing: Sequence[Slot],
    newcomer: str,
    legs: int,
    group: str,
    rivals: Collection[Source],
) -> list[Slot]:
    """`legs` games against each of its `rivals`, and one against each other team."""
    added, met = [], set()
    for slot in late_entry(
        [replace(slot, group=None) for slot in existing], newcomer, legs
    ):
        opponent = slot.visitor if slot.home == Entrant(newcomer) else slot.home
        if opponent in rivals or opponent not in met:
            added.append(replace(slot, group=group if opponent in rivals else None))
        met.add(opponent)
    return added


def _check(teams: int, legs: int, group: str | None) -> None:
    check_size(
        "A round robin" if group is None else f"The round robin in {group}",
        teams,
        MOST_IN_A_POOL,
    )
    if legs not in (1, 2):
        raise CannotDraw(f"A round robin has 1 or 2 legs, not {legs}.")


def _key(group: str | None, number: int, game: int) -> str:
    return f"R{number}.{game}" if group is None else f"{group}:R{number}.{game}"


def _first_leg(teams: int) -> list[Round]:
    """The circle method, with de Werra's choice of home sides.

    In an even field, the last team sits at the hub.
    """
    rim = teams - 1 + teams % 2
    rounds = []
    for turn in range(rim):
        pairs = [
            (step, (turn + step) % rim, (turn - step) % rim)
            for step in range(1, rim // 2 + 1)
        ]
        if teams > rim:
            pairs.insert(0, (turn, turn, rim))
        rounds.append([(a, b) if parity % 2 else (b, a) for parity, a, b in pairs])
    return rounds
