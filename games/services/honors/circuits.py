"""Setting up a circuit and its stops."""

from itertools import pairwise
from typing import TypedDict, Unpack

from games.models import Circuit, Stop
from games.models.circuits import MOST_POINTS
from games.services.honors.names import check_name_is_free
from league.errors import Conflict, Invalid
from league.models import Actor, League
from league.queries.people import without_childrens_names
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import ordinal
from league.services.changes import changing, reload
from tournaments.models import Tournament
from tournaments.rules.brackets.slots import MOST_ENTRANTS


class CircuitDetails(TypedDict, total=False):
    stops_counted: int | None
    final: Tournament | None
    places_by_points: int


class CircuitChanges(CircuitDetails, total=False):
    name: str
    points: list[int]


def add_circuit(
    actor: Actor,
    league: League,
    name: str,
    points: list[int],
    **details: Unpack[CircuitDetails],
) -> Circuit:
    with changing(actor, Action.RUN_CIRCUIT, league) as (change, league):
        name = without_childrens_names(league, name)
        circuit = Circuit(league=league, name=name, points=points, **details)
        _check(circuit)
        circuit.save()
        change.audit(circuit, say("circuit.added", circuit=circuit))
    return circuit


def update_circuit(
    actor: Actor, circuit: Circuit, **changes: Unpack[CircuitChanges]
) -> Circuit:
    with changing(actor, Action.RUN_CIRCUIT, circuit) as (change, circuit):
        if "name" in changes:
            changes["name"] = without_childrens_names(circuit.league, changes["name"])
        change.update(circuit, changes, _check)
    return circuit


def remove_circuit(actor: Actor, circuit: Circuit) -> None:
    """Its events, their results and the final's teams all stay."""
    with changing(actor, Action.RUN_CIRCUIT, circuit) as (change, circuit):
        change.audit(circuit, say("circuit.removed", circuit=circuit))
        circuit.delete()


def add_stop(
    actor: Actor, circuit: Circuit, tournament: Tournament, earns_place: bool = True
) -> Stop:
    with changing(actor, Action.RUN_CIRCUIT, circuit) as (change, circuit):
        tournament = reload(tournament)
        _check_in_league(circuit, tournament, "tournament")
        if tournament.id == circuit.final_id:
            raise Conflict(
                f"{tournament} is the final, so it cannot also be a stop.", "tournament"
            )
        if circuit.stops.filter(tournament=tournament).exists():
            raise Conflict(f"{tournament} is a stop already.", "tournament")
        stop = circuit.stops.create(tournament=tournament, earns_place=earns_place)
        change.audit(circuit, say("stop.added", event=tournament, circuit=circuit))
    return stop


def remove_stop(actor: Actor, stop: Stop) -> None:
    with changing(actor, Action.RUN_CIRCUIT, stop.circuit) as (change, circuit):
        stop = reload(stop)
        phrase = say("stop.removed", event=stop.tournament, circuit=circuit)
        change.audit(circuit, phrase)
        stop.delete()


def _check(circuit: Circuit) -> None:
    circuit.check_fields()
    check_name_is_free(circuit, circuit.league.circuits.all())
    _check_points(circuit.points)
    if final := circuit.final:
        _check_in_league(circuit, final, "final")
        if circuit.stops.filter(tournament=final).exists():
            raise Conflict(
                f"{final} is a stop, so it cannot also be the final.", "final"
            )


def _check_points(points: list[int]) -> None:
    if not 1 <= len(points) <= MOST_ENTRANTS:
        raise Invalid(f"Give the points for 1 to {MOST_ENTRANTS} places.", "points")
    if not 1 <= points[0] <= MOST_POINTS or min(points) < 0:
        raise Invalid(
            f"A place is worth 0 to {MOST_POINTS} points, and first at least 1.",
            "points",
        )
    for place, (higher, lower) in enumerate(pairwise(points), 1):
        if lower > higher:
            raise Invalid(
                f"{ordinal(place + 1)} place would get more than {ordinal(place)}. "
                "Begin with the winner's points.",
                "points",
            )


def _check_in_league(circuit: Circuit, tournament: Tournament, field: str) -> None:
    if tournament.league_id != circuit.league_id:
        raise Invalid(f"{tournament} is not an event of {circuit.league}.", field)
