"""A season of a set length: who meets whom, in which round, and who is at home."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf
from random import Random

from tournaments.rules.brackets.slots import CannotDraw, Slot, Source, check_size
from tournaments.rules.formats.matching import Pair, cheapest_pairs

MOST_GAMES = 3000
# Sharing the games among rounds is tried again, until this many have been placed.
PATIENCE = 8000
# The cost of a game between rivals. No number of other games outweighs it.
FIRST_LEG = -(10**9)
SECOND_LEG = -(10**6)


def set_season(
    divisions: Mapping[Source, str], games_each: int, legs: int = 1
) -> list[Slot]:
    """`divisions` gives each team's. Rivals meet `legs` times before anyone else does.

    Then a team meets each of the others once, and only after that anyone again.
    """
    teams = list(divisions)
    _check(len(teams), games_each)
    groups = list(divisions.values())
    meetings = _Meetings(groups, legs)
    meetings.fill(games_each)
    rounds = _shortest_rounds(len(teams), meetings.pairs())
    numbers = [number for number, pairs in enumerate(rounds, 1) for _ in pairs]
    games = _with_hosts([pair for pairs in rounds for pair in pairs])
    slots = []
    for number, (home, visitor) in zip(numbers, games, strict=True):
        group = groups[home] if groups[home] == groups[visitor] else ""
        key = f"{groups[home]}:R{number}.{home}"
        slots.append(
            Slot(key, number, teams[home], teams[visitor], group=group or None)
        )
    return slots


def _check(teams: int, games_each: int) -> None:
    check_size("A season", teams)
    most = 2 * MOST_GAMES // teams
    most -= teams * most % 2
    if games_each > most:
        raise CannotDraw(
            f"A season has at most {MOST_GAMES:,} games, "
            f"so {teams} teams can play up to {most} each."
        )
    if teams * games_each % 2:
        nearest = " or ".join(str(n) for n in (games_each - 1, games_each + 1) if n)
        raise CannotDraw(
            f"{teams} teams cannot each play an odd number of games, since a game "
            f"takes two teams. Choose {nearest} games each."
        )


class _Meetings:
    """How often each two teams meet. Teams are numbered from 0."""

    def __init__(self, divisions: Sequence[str], legs: int) -> None:
        self.divisions = divisions
        self.legs = legs
        self.teams = range(len(divisions))
        self.met: list[Counter[int]] = [Counter() for _ in self.teams]
        self.divisions_met: list[Counter[str]] = [Counter() for _ in self.teams]

    def pairs(self) -> list[Pair]:
        return [(a, b) for a in self.teams for b in self.met[a].elements() if a < b]

    def add(self, a: int, b: int, games: int = 1) -> None:
        for team, opponent in ((a, b), (b, a)):
            self.met[team][opponent] += games
            self.divisions_met[team][self.divisions[opponent]] += games

    def cost(self, a: int, b: int) -> int:
        """Of one more game between them. The lower it is, the more it is wanted."""
        before = self.met[a][b]
        if self.divisions[a] != self.divisions[b]:
            return (2 * before + 1) ** 2
        if before < self.legs:
            return SECOND_LEG if before else FIRST_LEG
        return (2 * (before - self.legs) + 2) ** 2

    def fill(self, games_each: int) -> None:
        short = Counter(dict.fromkeys(self.teams, games_each))
        for dearest in (FIRST_LEG, SECOND_LEG, inf):
            waiting = list(self.teams)
            while waiting:
                team = max(waiting, key=short.__getitem__)
                waiting.remove(team)
                self.give_games(team, short, dearest)
        # One team may be left short. It takes on both sides of other teams' games.
        for team, missing in short.items():
            for a, b in [p for p in self.pairs() if team not in p][: missing // 2]:
                self.add(a, b, -1)
                self.add(team, a)
                self.add(team, b)
        traded = True
        while traded:
            traded = sum(self.improve(team) for team in self.teams) > 0

    def give_games(self, team: int, short: Counter[int], dearest: float) -> None:
        """As many as it is short of, among those that cost no more than `dearest`."""
        while short[team] and len(short) > 1:
            opponent = self.best_opponent(team, short)
            if self.cost(team, opponent) > dearest:
                return
            self.add(team, opponent)
            short -= Counter((team, opponent))

    def best_opponent(self, team: int, short: Mapping[int, int]) -> int:
        seen = self.divisions_met[team]
        return min(
            (other for other in short if other != team),
            key=lambda o: (self.cost(team, o), -short[o], seen[self.divisions[o]]),
        )

    def improve(self, a: int) -> bool:
        """Trades games a-b and c-d for a-c and b-d, if that is wanted more."""
        for b in list(+self.met[a]):
            self.add(a, b, -1)
            traded = any(self.trade(a, b, c, d) for c, d in self.better_than(a, b))
            if traded:
                return True
            self.add(a, b)
        return False

    def better_than(self, a: int, b: int) -> Iterator[Pair]:
        """The games of each team that `a` would rather meet than `b`."""
        bar = self.cost(a, b)
        for c in self.teams:
            if c != a and self.cost(a, c) < bar:
                yield from ((c, d) for d in +self.met[c] if d not in (a, b))

    def trade(self, a: int, b: int, c: int, d: int) -> bool:
        """The game a-b has been taken out already."""
        self.add(c, d, -1)
        if self.cost(a, c) + self.cost(b, d) < self.cost(a, b) + self.cost(c, d):
            self.add(a, c)
            self.add(b, d)
            return True
        self.add(c, d)
        return False


def _shortest_rounds(teams: int, pairs: Sequence[Pair]) -> list[list[Pair]]:
    fewest = -(-len(pairs) // (teams // 2))
    attempts = []
    for seed in range(min(40, PATIENCE // len(pairs))):
        attempts.append(_rounds(teams, pairs, Random(seed)))
        if len(attempts[-1]) == fewest:
            break
    return min(attempts, key=len)


def _rounds(teams: int, pairs: Sequence[Pair], rng: Random) -> list[list[Pair]]:
    """Each round is as full as can be, and the teams with most to play come first."""
    left = Counter(pairs)
    rounds: list[list[Pair]] = []
    while left:
        to_play = Counter(team for pair in left.elements() for team in pair)
        last = set(rounds[-1]) if rounds else set()
        costs = {}
        for (a, b), games in left.items():
            urgency = 10_000 * (to_play[a] + to_play[b]) + 20 * games
            # A rematch waits a round if it can.
            costs[a, b] = 200 * ((a, b) in last) + rng.randrange(50) - urgency
        rounds.append(cheapest_pairs(teams, costs))
        left -= Counter(rounds[-1])
    return rounds


def _with_hosts(games: Sequence[Pair]) -> list[Pair]:
    """Each game with its home team first.

    A team's games are coupled, and it hosts one of each couple: two meetings with the
    same opponent, or else two games in a row. So it is within one of even.
    """
    meetings = defaultdict(list)
    for index, pair in enumerate(games):
        meetings[pair].append(index)
    # By a game and one of its teams: the game that it is coupled with.
    coupled: dict[tuple[int, int], int] = {}

    def couple(indexes: Sequence[int], team: int) -> None:
        for one, other in list(pairwise(indexes))[::2]:
            coupled[one, team] = other
            coupled[other, team] = one

    for pair, indexes in meetings.items():
        for team in pair:
            couple(indexes, team)
    single = defaultdict(list)
    for index, pair in enumerate(games):
        for team in pair:
            if (index, team) not in coupled:
                single[team].append(index)
    for team, indexes in single.items():
        couple(indexes, team)

    hosted: dict[int, Pair] = {}
    for start, pair in enumerate(games):
        chain = [(start, pair)]
        while chain:
            index, (home, visitor) = chain.pop()
            if index in hosted:
                continue
            hosted[index] = (home, visitor)
            if (away := coupled.get((index, home))) is not None:
                chain.append((away, (sum(games[away]) - home, home)))
            if (back := coupled.get((index, visitor))) is not None:
                chain.append((back, (visitor, sum(games[back]) - visitor)))
    return [hosted[index] for index in range(len(games))]
