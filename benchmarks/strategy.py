"""Plays seeded games of Football Strategy, to judge the charts and the computer.

uv run python -m benchmarks.strategy [balance | random | repeaters] [--games 1000]
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable, Mapping
from random import Random

from games.rules.strategy.built_in import CHARTS, KICKS
from games.rules.strategy.charts import CARDS, PLAYS
from games.rules.strategy.computer import Computer
from games.rules.strategy.engine import advance
from games.rules.strategy.state import Phase, Setup, State, opening
from games.rules.strategy.turns import INTERRUPTIONS, callers, options
from league.rules.rulebook import Base, Rulebook
from tournaments.rules.outcomes import Side

SETUP = Setup(Rulebook.built_in(Base.FOOTBALL_STRATEGY), False, CHARTS, KICKS)
COMPUTER = Computer(SETUP)

Coach = Callable[[State, Side, Random], str]


def play(coaches: Mapping[Side, Coach], seed: int) -> State:
    rng, state = Random(seed), opening(SETUP)
    while state.phase is not Phase.END:
        calls = {}
        for side in callers(state):
            calls[side] = coaches[side](state, side, rng)
            if calls[side] in INTERRUPTIONS:
                break
        state = advance(SETUP, state, calls, lambda: rng.randint(1, 6)).state
    return state


def computer_wins(opponent: Coach, seed: int) -> bool:
    side = list(Side)[seed % 2]
    return play({side: COMPUTER.call, side.other: opponent}, seed).leader is side


def at_random(state: State, side: Side, rng: Random) -> str:
    return rng.choice(options(SETUP, state, side))


def repeating(call: str) -> Coach:
    """Makes that call whenever it may, except that it kicks when the computer would.

    In all else it plays as well as the computer.
    """

    def coach(state: State, side: Side, rng: Random) -> str:
        sound = COMPUTER.call(state, side, rng)
        if sound in PLAYS + CARDS and call in options(SETUP, state, side):
            return call
        return sound

    return coach


def balance(games: int) -> None:
    """The computer against itself, with one chart on each side."""
    used = {chart: Counter[str]() for chart in CHARTS}

    def using(chart: str) -> Coach:
        def coach(state: State, side: Side, rng: Random) -> str:
            if state.phase is Phase.CHART:
                return chart
            call = COMPUTER.call(state, side, rng)
            used[state.team(state.offense).chart or chart][call] += 1
            return call

        return coach

    first, second = CHARTS
    wins, points = 0, Counter[str]()
    for seed in range(games):
        side = list(Side)[seed % 2]
        end = play({side: using(first), side.other: using(second)}, seed)
        wins += end.leader is side
        points.update({first: end.team(side).score, second: end.team(side.other).score})
    print(f"Points a game: {points.total() / games:.1f}")
    print(f"{CHARTS[first].name} wins {wins / games:.1%} against {CHARTS[second].name}")
    for chart, counts in used.items():
        print(f"{CHARTS[chart].name} scores {points[chart] / games:.1f}. Calls, in %:")
        for calls in (PLAYS, CARDS):
            total = sum(counts[call] for call in calls)
            print(" ", *(f"{call}={100 * counts[call] / total:.1f}" for call in calls))


def against_random(games: int) -> None:
    wins = sum(computer_wins(at_random, seed) for seed in range(games))
    print(f"The computer wins {wins / games:.1%} against random calls")

    # The server starts afresh for each move, so here too nothing is solved already.
    times = []

    def timed(state: State, side: Side, rng: Random) -> str:
        began = time.perf_counter()
        call = Computer(SETUP).call(state, side, rng)
        times.append((time.perf_counter() - began) * 1000)
        return call

    for seed in range(5):
        play({Side.HOME: timed, Side.VISITOR: at_random}, games + seed)
    print(f"A move takes {statistics.median(times):.1f} ms, at worst {max(times):.1f}")


def against_repeaters(games: int) -> None:
    calls = PLAYS + CARDS
    wins, played = Counter[str](), Counter[str]()
    for seed in range(games):
        call = calls[seed // 2 % len(calls)]
        wins[call] += computer_wins(repeating(call), seed)
        played[call] += 1
    print(f"The computer wins {wins.total() / games:.1%} against a repeated call:")
    print(" ", *(f"{call}={wins[call] / played[call]:.0%}" for call in played))


PARTS = {"balance": balance, "random": against_random, "repeaters": against_repeaters}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS)
    parser.add_argument("--games", type=int, default=1000)
    arguments = parser.parse_args()
    for part in [arguments.part] if arguments.part else PARTS:
        PARTS[part](arguments.games)
