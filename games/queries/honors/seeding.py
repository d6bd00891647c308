"""The seed order that ratings or a circuit's standings would give an event."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from games.models import Circuit
from games.queries.honors.circuits import circuit_table
from games.queries.honors.ratings import ratings_in
from league.models import Actor
from tournaments.models import Entry, Tournament
from tournaments.queries.draws.draws import seed_order
from tournaments.queries.entries.teams import seasons_of

# Each coach's rank, and their rating or points.
Ranks = Mapping[str | None, tuple[int, int]]


@dataclass(frozen=True)
class Seed:
    entry: Entry
    seed: int
    # Where it stands in the present order.
    was: int
    # Its coach's rating or points, if they have any.
    value: int | None


def coach_ranks(actor: Actor, tournament: Tournament, circuit: Circuit | None) -> Ranks:
    """By rating, unless a circuit is given."""
    # Anyone can read a public event's seeds, so private results must not shape them.
    reader = Actor() if tournament.public else actor
    if circuit:
        rows = [standing.row for standing in circuit_table(reader, circuit).standings]
        return {row.coach: (row.rank, row.points) for row in rows}
    ratings = ratings_in(seasons_of(reader, tournament.league))
    return {each.coach.id: (each.rank, each.rating) for each in ratings}


def seeds_by(ranks: Ranks, tournament: Tournament) -> list[Seed]:
    """Teams with no rank come last. They and any that are level keep their order."""
    present = list(enumerate(seed_order(tournament), 1))
    unranked = (inf, None)
    present.sort(key=lambda pair: ranks.get(pair[1].coach_id, unranked)[0])
    return [
        Seed(entry, seed, was, ranks.get(entry.coach_id, unranked)[1])
        for seed, (was, entry) in enumerate(present, 1)
    ]
