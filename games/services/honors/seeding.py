"""Seeds an event by its coaches' ratings, or by a circuit's standings."""

from games.models import Circuit
from games.queries.honors.seeding import Seed, coach_ranks, seeds_by
from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.phrases import joined, say
from league.services.changes import changing
from tournaments.models import Entry, Tournament


def seed_entries(
    actor: Actor, tournament: Tournament, circuit: Circuit | None = None
) -> list[Seed]:
    """By rating, unless a circuit is given. A stage that is drawn stays as it is."""
    authorize(actor, Action.DRAW, tournament)
    if circuit and circuit.league_id != tournament.league_id:
        raise Invalid(f"{circuit} is not a circuit of {tournament.league}.", "circuit")
    # This reads the league's whole history, so it comes before the lock.
    ranks = coach_ranks(actor, tournament, circuit)

    with changing(actor, Action.DRAW, tournament) as (change, tournament):
        if tournament.closed_at:
            raise Conflict(f"{tournament} is closed, so its seeds cannot change.")
        seeds = seeds_by(ranks, tournament)
        if all(seed.value is None for seed in seeds):
            lacking = f"a place in {circuit}" if circuit else "a rating"
            raise Conflict(f"No coach in {tournament} has {lacking} yet.")
        for seed in seeds:
            seed.entry.seed = seed.seed
        Entry.objects.bulk_update([seed.entry for seed in seeds], ["seed"])

        before = sorted(seeds, key=lambda seed: seed.was)
        phrase = say(
            "seeds.ranked",
            by=circuit or "rating",
            before=joined([seed.entry for seed in before], ", "),
        )
        change.audit(tournament, phrase)
    return seeds
