"""Fills the entry list of a circuit's final."""

from games.models import Circuit
from games.queries.honors.circuits import Standing, circuit_table
from games.queries.honors.finals import final_field
from league.errors import Conflict
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.names import name_key
from league.rules.phrases import say
from league.services.changes import changing, lock, reload
from tournaments.services.edits import edit_within
from tournaments.services.entries.entering import Entrants
from tournaments.services.entries.entries import tell_open_play

# A team's name holds 100 letters, and this leaves room for the coach's beside it.
HALF_A_NAME = 48


def fill_final(actor: Actor, circuit: Circuit) -> None:
    """Enters each coach whose place is certain.

    It takes nobody out, since a coach may have paid or played by the time of a
    correction. The circuit's page names them, for the director to decide.
    """
    # A role across the league, which also sees every private stop.
    authorize(actor, Action.RUN_CIRCUIT, circuit.league)
    if circuit.final is None:
        raise Conflict(f"{circuit} has no final. Choose one in its settings.")
    with changing(actor, Action.MANAGE_ENTRIES, circuit.final) as (change, final):
        lock(final.league)
        circuit = reload(circuit)
        if circuit.final_id != final.id:
            raise Conflict(f"The final of {circuit} has just been changed.")
        field = final_field(circuit_table(actor, circuit), final)
        with edit_within(change, final) as edit:
            entrants = Entrants(edit)
            for qualifier in field.to_enter:
                _enter(entrants, qualifier.standing)
        if field.to_enter:
            change.audit(final, say("circuit.filled", event=final, circuit=circuit))
            tell_open_play(change, final)


def _enter(entrants: Entrants, standing: Standing) -> None:
    """Under their latest team's name, so that it keeps its look and its history."""
    name = standing.entry.name
    if name_key(name) in entrants.by_name:
        name = f"{name[:HALF_A_NAME]} ({str(standing.coach)[:HALF_A_NAME]})"
    entrants.enter(name, standing.coach)
