"""The usual ways to run an event, drawn with made-up teams for `forecast`."""

from league.rules.words import count
from tournaments.rules.brackets.slots import Entrant, Slot
from tournaments.rules.formats.advancement import playoff_field
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import bracket_size, single_elimination
from tournaments.rules.formats.pools import snake_pools
from tournaments.rules.formats.round_robin import round_robin
from tournaments.rules.formats.swiss import most_rounds
from tournaments.rules.scheduling.stages import Stage

LARGEST_ROUND_ROBIN = 24
POOL_SIZES = (4, 6)


def usual_formats(size: int, minutes: int) -> dict[str, list[Stage]]:
    teams = [Entrant(f"team {n}") for n in range(size)]
    formats = {
        "Single elimination": [Stage("bracket", single_elimination(teams), minutes)],
        "Double elimination": [Stage("bracket", double_elimination(teams), minutes)],
    }
    for pools in sorted({size // each for each in POOL_SIZES} - {0, 1}, reverse=True):
        dealt = snake_pools(teams, pools)
        slots = [
            slot
            for name, pool in dealt.items()
            for slot in round_robin(pool, group=name)
        ]
        # Two go through from each pool, and wild cards fill the bracket.
        places = min(bracket_size(2 * pools), size)
        sizes = {name: len(pool) for name, pool in dealt.items()}
        playoff = single_elimination(
            playoff_field("pools", sizes, 2, places - 2 * pools)
        )
        stages = [Stage("pools", slots, minutes), Stage("bracket", playoff, minutes)]
        formats[f"{pools} pools, then a bracket of {places}"] = stages
    rounds = max(1, min((size - 1).bit_length(), most_rounds(size)))
    first = [
        Slot(str(n), 1, teams[n], teams[n + 1] if n + 1 < size else None)
        for n in range(0, size, 2)
    ]
    formats[f"Swiss, {count(rounds, 'round')}"] = [
        Stage("swiss", first, minutes, swiss_rounds=rounds)
    ]
    if size <= LARGEST_ROUND_ROBIN:
        formats["Round robin"] = [Stage("table", round_robin(teams), minutes)]
    return formats
