"""Who has earned a place in a circuit's final, beside who is entered in it."""

from dataclasses import dataclass

from games.queries.honors.circuits import CircuitTable, Standing
from games.rules.honors.circuits import qualifiers
from tournaments.models import Ban, Entry, Tournament


@dataclass(frozen=True)
class Qualifier:
    standing: Standing
    # The stop that they won, or None for a place by points.
    won: Tournament | None
    # A place by points can be lost until every stop is decided.
    certain: bool
    # Their team in the final, once it is entered.
    entry: Entry | None


@dataclass(frozen=True)
class FinalField:
    final: Tournament
    qualifiers: list[Qualifier]
    # Entered with no place: by invitation, or before a result was corrected.
    others: list[Entry]

    @property
    def to_enter(self) -> list[Qualifier]:
        return [each for each in self.qualifiers if each.certain and not each.entry]


def final_field(table: CircuitTable, final: Tournament) -> FinalField:
    entries = list(final.entries.select_related("coach"))
    active = [entry for entry in entries if entry.status != Entry.Status.WITHDRAWN]
    entry_of = {entry.coach_id: entry for entry in active}
    standings = {standing.coach.id: standing for standing in table.standings}

    bans = Ban.objects.filter(coach__league=final.league_id).in_force(final)
    banned = {ban.coach_id for ban in bans}
    anonymized = {id for id, each in standings.items() if each.coach.anonymised}
    withdrew = {e.coach_id for e in entries if e.coach_id and e not in active}
    # Whoever has a team in the final keeps their place, whatever came later.
    unavailable = (banned | anonymized | withdrew) - entry_of.keys()

    events = {stop.tournament_id: stop.tournament for stop in table.stops}
    rows = [standing.row for standing in table.standings]
    places = qualifiers(
        rows, _winners(table), table.circuit.places_by_points, unavailable
    )
    qualified = [
        Qualifier(
            standings[coach],
            won=events[event] if event else None,
            certain=bool(event) or table.is_complete,
            entry=entry_of.get(coach),
        )
        for coach, event in places.items()
    ]
    others = [entry for entry in active if entry.coach_id not in places]
    return FinalField(final, qualified, others)


def _winners(table: CircuitTable) -> dict[str, str | None]:
    """By event, for each decided stop that carries a place. None if no coach won it."""
    first = {
        earned.stop: standing.coach.id
        for standing in table.standings
        for earned in standing.row.stops
        if earned.place == 1
    }
    return {
        stop.tournament_id: first.get(stop.tournament_id)
        for stop in table.stops
        if stop.earns_place and stop.tournament_id in table.decided
    }
