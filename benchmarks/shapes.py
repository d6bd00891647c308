"""Events of many shapes, for the scheduling benchmark and the tests."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from tournaments.rules.brackets.slots import Entrant
from tournaments.rules.formats.advancement import playoff_field
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import single_elimination
from tournaments.rules.formats.pools import snake_pools
from tournaments.rules.formats.round_robin import round_robin
from tournaments.rules.scheduling.problem import Board, Problem, Span
from tournaments.rules.scheduling.stages import Stage, games_of

START = datetime(2027, 2, 6, 9, tzinfo=UTC)


def teams(size: int) -> list[Entrant]:
    return [Entrant(f"team {n}") for n in range(size)]


def hours(start: float, end: float) -> Span:
    return Span(START + timedelta(hours=start), START + timedelta(hours=end))


def pools(
    size: int, count: int, minutes: int, advance: int = 0, wild_cards: int = 0
) -> list[Stage]:
    dealt = snake_pools(teams(size), count)
    slots = [
        slot for name, pool in dealt.items() for slot in round_robin(pool, group=name)
    ]
    stages = [Stage("pools", slots, minutes)]
    if advance:
        field = playoff_field(
            "pools",
            {name: len(pool) for name, pool in dealt.items()},
            advance,
            wild_cards,
        )
        stages.append(
            Stage(
                "playoff",
                single_elimination(field, third_place=bool(wild_cards)),
                minutes,
            )
        )
    return stages


def double(size: int, minutes: int) -> list[Stage]:
    return [Stage("bracket", double_elimination(teams(size)), minutes)]


def event(stages: list[Stage], boards: int, rest: int) -> Problem:
    return Problem(
        games_of(stages),
        tuple(Board(f"Board {n + 1}") for n in range(boards)),
        START,
        rest,
    )


def shapes() -> dict[str, Problem]:
    swiss = Stage(
        "swiss",
        [slot for slot in round_robin(teams(32)) if slot.round == 1],
        60,
        swiss_rounds=5,
    )
    consoled = Stage(
        "bracket", single_elimination(teams(43), third_place=True, consolation=True), 75
    )
    troubled = event(pools(20, 4, 60, advance=2), 6, 15)
    return {
        "24 in 6 pools": event(pools(24, 6, 90), 8, 0),
        "12, round robin": event(pools(12, 1, 60), 6, 0),
        "9, round robin with rest": event(pools(9, 1, 45), 3, 15),
        "16, double elimination": event(double(16, 90), 4, 15),
        "24 in 4 pools, playoff of 8": event(pools(24, 4, 60, advance=2), 9, 30),
        "24 in 6 pools, playoff of 16, two days": replace(
            event(pools(24, 6, 90, advance=2, wild_cards=4), 11, 15),
            hours=(hours(0, 3.5), hours(4, 11), hours(23.5, 33)),
        ),
        "20 in 4 pools, playoff, a board out, a coach late": replace(
            troubled,
            boards=(*troubled.boards[:5], Board("Board 6", (hours(2, 5),))),
            unavailable={"team 0": (hours(0, 2),)},
        ),
        "32, Swiss": event([swiss], 12, 10),
        "43, knockout with consolation": event([consoled], 8, 15),
        "56 in 8 pools, playoff of 16": event(pools(56, 8, 60, advance=2), 20, 15),
        "64, double elimination": event(double(64, 60), 12, 15),
        "256, double elimination": event(double(256, 60), 32, 15),
    }
