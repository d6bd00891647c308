"""A circuit's stops and standings, from the events that the caller may see."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from games.models import Circuit, Stop
from games.rules.honors import circuits
from games.rules.honors.circuits import Earned, Finish, Row
from league.models import Actor, Person
from tournaments.models import Entry, Match, Tournament
from tournaments.rules.outcomes import PLAYED_KINDS


@dataclass(frozen=True)
class Standing:
    row: Row
    coach: Person
    # The team that they brought to their latest stop.
    entry: Entry
    # One for each stop in order, or None where they have no placing.
    by_stop: list[Earned | None]


@dataclass(frozen=True)
class CircuitTable:
    circuit: Circuit
    # Earliest first.
    stops: list[Stop]
    # The events of the stops that have their placings.
    decided: set[str]
    standings: list[Standing]

    @property
    def is_complete(self) -> bool:
        return all(stop.tournament_id in self.decided for stop in self.stops)


def stops_of(actor: Actor, circuit: Circuit) -> list[Stop]:
    """Earliest first, archived ones included."""
    stops = circuit.stops.visible_to(actor).select_related(
        "tournament__champion__coach"
    )
    return sorted(
        stops, key=lambda stop: (stop.tournament.first_day, stop.tournament.sequence)
    )


def final_of(actor: Actor, circuit: Circuit) -> Tournament | None:
    if circuit.final_id is None:
        return None
    return Tournament.objects.visible_to(actor).filter(id=circuit.final_id).first()


def circuit_table(actor: Actor, circuit: Circuit) -> CircuitTable:
    stops = stops_of(actor, circuit)
    events = [stop.tournament_id for stop in stops]
    placed = _placed_entries(events)
    finishes = []
    latest = {}
    for entry in placed:
        if entry.coach and entry.placing:
            finishes.append(Finish(entry.tournament_id, entry.coach.id, entry.placing))
            latest[entry.coach.id] = (entry.coach, entry)

    standings = []
    for row in circuits.standings(finishes, circuit.points, circuit.stops_counted):
        earned = {each.stop: each for each in row.stops}
        by_stop = [earned.get(event) for event in events]
        standings.append(Standing(row, *latest[row.coach], by_stop))
    standings.sort(key=lambda standing: (standing.row.rank, str(standing.coach)))
    decided = {entry.tournament_id for entry in placed}
    return CircuitTable(circuit, stops, decided, standings)


def _placed_entries(events: Sequence[str]) -> list[Entry]:
    """By event, worst first, without any team that withdrew before it had played."""
    played = Match.objects.filter(tournament__in=events, result__kind__in=PLAYED_KINDS)
    took_part = (
        Q(status=Entry.Status.ENTERED)
        | Q(id__in=played.values("home"))
        | Q(id__in=played.values("visitor"))
    )
    placed = Entry.objects.filter(took_part, tournament__in=events).exclude(
        placing=None
    )
    worst_first = placed.select_related("coach", "team").order_by("-placing", "id")
    return sorted(worst_first, key=lambda entry: events.index(entry.tournament_id))
