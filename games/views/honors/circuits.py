from functools import partial

from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.forms.circuits import CircuitForm, StopForm
from games.models import Circuit, Stop
from games.queries.honors.circuits import circuit_table, final_of
from games.queries.honors.finals import final_field
from games.queries.honors.spreadsheets import circuit_rows
from games.services.honors import circuits, finals
from league.downloads import csv_download
from league.forms.fields import values_of
from league.models import League
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page


@page
def circuit_list(request: Request, league: League) -> HttpResponse:
    context = {
        "league": league,
        "title": "Circuits",
        "circuits": league.circuits.all(),
        "may": rights_in(request.actor, league).allowed(),
    }
    return render(request, "games/honors/circuits/list.html", context)


@page
def add(request: Request, league: League) -> HttpResponse:
    authorize(request.actor, Action.RUN_CIRCUIT, league)
    return form_page(
        request,
        CircuitForm(league, **posted(request)),
        partial(circuits.add_circuit, request.actor, league),
        title="Start a circuit",
        intro="You add its stops next.",
        button="Start the circuit",
        back=reverse("circuits", args=[league.id]),
        league=league,
    )


@page
def detail(request: Request, circuit: Circuit) -> HttpResponse:
    table = circuit_table(request.actor, circuit)
    final = final_of(request.actor, circuit)
    context = {
        "league": circuit.league,
        "title": circuit.name,
        "circuit": circuit,
        "table": table,
        "field": final and final_field(table, final),
        "has_private": any(not stop.tournament.public for stop in table.stops),
        "may": rights_in(request.actor, circuit.league).allowed(),
    }
    return render(request, "games/honors/circuits/detail.html", context)


@page
def download(request: Request, circuit: Circuit) -> FileResponse:
    rows = circuit_rows(circuit_table(request.actor, circuit))
    return csv_download(f"{circuit} standings", rows)


@page
def edit(request: Request, circuit: Circuit) -> HttpResponse:
    authorize(request.actor, Action.RUN_CIRCUIT, circuit.league)
    initial = values_of(circuit, CircuitForm)
    return form_page(
        request,
        CircuitForm(circuit.league, initial=initial, **posted(request)),
        partial(circuits.update_circuit, request.actor, circuit),
        title=f"Settings of {circuit}",
        intro="A change applies to the stops that are over, too.",
        button="Save",
        back=circuit.get_absolute_url(),
        done="Saved.",
        league=circuit.league,
    )


@page
def remove(request: Request, circuit: Circuit) -> HttpResponse:
    authorize(request.actor, Action.RUN_CIRCUIT, circuit.league)
    return confirm_page(
        request,
        partial(circuits.remove_circuit, request.actor, circuit),
        title=f"Remove {circuit}?",
        intro="Its events, their results and the teams in its final all stay.",
        button="Remove",
        danger=True,
        back=circuit.get_absolute_url(),
        then=reverse("circuits", args=[circuit.league_id]),
        done="Removed.",
        league=circuit.league,
    )


@page
def add_stop(request: Request, circuit: Circuit) -> HttpResponse:
    authorize(request.actor, Action.RUN_CIRCUIT, circuit.league)
    return form_page(
        request,
        StopForm(circuit, **posted(request)),
        partial(circuits.add_stop, request.actor, circuit),
        title=f"Add a stop to {circuit}",
        button="Add stop",
        back=circuit.get_absolute_url(),
        then=circuit.get_absolute_url(),
        done="Added.",
        template="games/honors/circuits/add_stop.html",
        league=circuit.league,
    )


@page
def remove_stop(request: Request, stop: Stop) -> HttpResponse:
    circuit = stop.circuit
    authorize(request.actor, Action.RUN_CIRCUIT, circuit.league)
    return confirm_page(
        request,
        partial(circuits.remove_stop, request.actor, stop),
        title=f"Take {stop} off {circuit}?",
        intro="Its points stop counting. The event stays, and you can add it again.",
        button="Take it off",
        danger=True,
        back=circuit.get_absolute_url(),
        league=circuit.league,
    )


@page
def fill_final(request: Request, circuit: Circuit) -> HttpResponse:
    authorize(request.actor, Action.RUN_CIRCUIT, circuit.league)
    return confirm_page(
        request,
        partial(finals.fill_final, request.actor, circuit),
        title="Enter the qualifiers in the final?",
        intro="Each coach whose place is certain is entered with their latest team, "
        "and is told. Nobody is taken out.",
        button="Enter them",
        back=circuit.get_absolute_url(),
        done="The qualifiers are on the final's list. "
        "If it is full, they wait for a place.",
        league=circuit.league,
    )
