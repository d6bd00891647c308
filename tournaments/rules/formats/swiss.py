"""Swiss pairing: like records meet, and nobody meets twice."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain, combinations
from typing import NamedTuple

from tournaments.rules.brackets.slots import CannotDraw, Entrant, Slot, check_size
from tournaments.rules.formats.matching import Pair, cheapest_pairs

LOOK_AHEAD_UP_TO = 12

# What a pairing costs. Even in a field of 512, one unit of each outweighs a whole
# round of those below it.
REPEAT = 1 << 96
BYE_RANK = 1 << 86
RECORD_GAP = 1 << 60
KEPT_APART = 1 << 51
SAME_SIDE = 1 << 27
# Two pairs may meet across neighboring records, to spare a team a third game running
# on one side, or three more games on one side than on the other.
LOPSIDED = 3 * RECORD_GAP

Pairing = tuple[Pair, ...]


def most_rounds(entrants: int) -> int:
    """Up to half the field, a round is always possible. More takes looking ahead."""
    return (
        entrants - 1 + entrants % 2 if entrants <= LOOK_AHEAD_UP_TO else entrants // 2
    )


def pair_round(
    ranking: Sequence[str],
    records: Mapping[str, Fraction | float],
    games: Sequence[tuple[str, str]],
    byes: Collection[str],
    *,
    number: int,
    rounds: int,
    allow_rematch: bool = False,
    apart: Iterable[tuple[str, str]] = (),
) -> list[Slot]:
    """Pairs round `number` of `rounds`. `ranking` has the teams left, best first.

    `records` holds each team's wins or table points, and `games` the past
    (home, visitor) pairs, oldest first. `allow_rematch` permits as few rematches and
    second byes as will make a round.
    """
    _check(len(ranking), number, rounds)
    leans = _leans(ranking, games)
    costs = _costs(ranking, records, games, byes, leans, apart)
    size = len(ranking) + len(ranking) % 2
    fresh = {pair: cost for pair, cost in costs.items() if cost < REPEAT}
    if size <= LOOK_AHEAD_UP_TO:
        pairs = _looking_ahead(size, fresh, rounds - number)
    else:
        pairs = cheapest_pairs(size, fresh)
    if 2 * len(pairs) < size:
        if not allow_rematch:
            raise CannotDraw(
                f"The {len(ranking)} teams cannot be paired for round {number} "
                "without a rematch or a second bye. End the stage or allow a rematch."
            )
        pairs = cheapest_pairs(size, costs)

    slots = []
    bye = len(ranking)
    pairs.sort(key=lambda pair: (bye in pair, pair))
    for n, pair in enumerate(pairs, 1):
        teams = [ranking[position] for position in pair if position != bye]
        # Whoever is more due for it is at home. Otherwise it goes by turns.
        if n % 2 == 0:
            teams.reverse()
        teams.sort(key=lambda team: leans[team])
        visitor = Entrant(teams[1]) if len(teams) == 2 else None
        slots.append(Slot(f"S{number}.{n}", number, Entrant(teams[0]), visitor))
    return slots


class Lean(NamedTuple):
    """How a team's games so far tilt: above zero to home, below zero to away."""

    # Another game on this side would be too many.
    overdue: int
    # Home games less away games.
    balance: int
    last: int


def _leans(teams: Sequence[str], games: Sequence[tuple[str, str]]) -> dict[str, Lean]:
    sides: defaultdict[str, list[int]] = defaultdict(list)
    for home, visitor in games:
        sides[home].append(1)
        sides[visitor].append(-1)
    leans = {}
    for team in teams:
        balance, last_two = sum(sides[team]), sum(sides[team][-2:])
        overdue = next((lean for lean in (balance, last_two) if abs(lean) >= 2), 0)
        leans[team] = Lean(overdue, balance, sum(sides[team][-1:]))
    return leans


def _check(teams: int, number: int, rounds: int) -> None:
    check_size("A Swiss round", teams)
    # Later rounds go on with whoever is left, so only the first is held to the limit.
    if number == 1 and not 1 <= rounds <= most_rounds(teams):
        raise CannotDraw(
            f"{teams} teams can play from 1 to {most_rounds(teams)} Swiss rounds, "
            f"not {rounds}."
        )
    if number > rounds:
        raise CannotDraw(
            f"There is no round {number}: this stage ends with round {rounds}."
        )


def _costs(
    ranking: Sequence[str],
    records: Mapping[str, Fraction | float],
    games: Sequence[tuple[str, str]],
    byes: Collection[str],
    leans: Mapping[str, Lean],
    apart: Iterable[tuple[str, str]],
) -> dict[Pair, int]:
    """The cost of each pair of positions in the ranking.

    In an odd field, one more position stands for the bye.
    """
    levels = sorted({records.get(team, 0) for team in ranking})
    level = [levels.index(records.get(team, 0)) for team in ranking]
    peers, lean = Counter(level), [leans[team] for team in ranking]
    costs = {}
    for a, b in combinations(range(len(ranking)), 2):
        gap = level[a] - level[b]
        # Among like records the top half meets the bottom half. Else neighbors meet.
        stray = b - a - (0 if gap else peers[level[a]] // 2)
        same_side = max(0, lean[a].balance * lean[b].balance)
        costs[a, b] = RECORD_GAP * gap**2 + SAME_SIDE * same_side + stray**2
        # The two best records must meet, whatever sides they had. So must the worst.
        must_meet = (
            not gap and peers[level[a]] == 2 and level[a] in (0, len(levels) - 1)
        )
        if lean[a].overdue * lean[b].overdue > 0 and not must_meet:
            costs[a, b] += LOPSIDED
    position = {team: n for n, team in enumerate(ranking)}
    for pairs, cost in ((games, REPEAT), (apart, KEPT_APART)):
        for pair in pairs:
            a, b = sorted(position.get(team, -1) for team in pair)
            if (a, b) in costs:
                costs[a, b] += cost
    if len(ranking) % 2:
        had = Counter(byes)
        for team, n in position.items():
            costs[n, len(ranking)] = REPEAT * had[team] + BYE_RANK * (len(ranking) - n)
    return costs


def _looking_ahead(size: int, costs: Mapping[Pair, int], later: int) -> list[Pair]:
    """The cheapest pairing that leaves as many `later` rounds possible as can be."""
    options = list(_pairings(tuple(range(size)), costs))
    playable = next(
        (rounds for rounds in range(later + 1, 0, -1) if _can_play(options, rounds)), 0
    )
    for option in sorted(
        options, key=lambda option: sum(costs[pair] for pair in option)
    ):
        # The first test is only a quick way to fail the second.
        if _can_share(costs.keys() - option, playable - 1) and _can_play(
            _after(option, options), playable - 1
        ):
            return list(option)
    return []


def _pairings(teams: tuple[int, ...], allowed: Collection[Pair]) -> Iterator[Pairing]:
    """Every way to pair all the teams."""
    if not teams:
        yield ()
    for n, opponent in enumerate(teams[1:], 1):
        if (pair := (teams[0], opponent)) in allowed:
            for rest in _pairings(teams[1:n] + teams[n + 1 :], allowed):
                yield (pair, *rest)


def _after(played: Pairing, options: Iterable[Pairing]) -> list[Pairing]:
    return list(filter(set(played).isdisjoint, options))


def _can_play(options: list[Pairing], rounds: int) -> bool:
    """Whether that many of the pairings have no game in common."""
    if rounds <= 1:
        return len(options) >= rounds
    uses = Counter(chain.from_iterable(options))
    opponents = Counter(chain.from_iterable(uses))
    if not uses or not _can_share(uses, rounds):
        return False
    # Dead ends show soonest at the scarcest game of the team with the least choice.
    game = min(
        uses, key=lambda pair: (min(opponents[team] for team in pair), uses[pair])
    )
    without = [option for option in options if game not in option]
    return any(
        _can_play(_after(option, without), rounds - 1)
        for option in options
        if game in option
    ) or _can_play(without, rounds)


def _can_share(games: Collection[Pair], each: int) -> bool:
    """Whether some of the games give every team exactly `each`.

    Without this check, dead ends can take minutes. It is Tutte's construction: a
    game's two ends pair with each other if it is played, and otherwise each with
    one of the games its team has to spare.
    """
    ends = list(chain.from_iterable(games))
    opponents = Counter(ends)
    if any(games_left < each for games_left in opponents.values()):
        return False
    spares = [
        team for team, games_left in opponents.items() for _ in range(games_left - each)
    ]
    links = [(n, n + 1) for n in range(0, len(ends), 2)]
    links += [
        (n, m)
        for n, team in enumerate(ends)
        for m, owner in enumerate(spares, len(ends))
        if team == owner
    ]
    size = len(ends) + len(spares)
    return 2 * len(cheapest_pairs(size, dict.fromkeys(links, 0))) == size
