from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from games.models import Circuit
from games.queries.honors.seeding import coach_ranks, seeds_by
from games.services.honors.seeding import seed_entries
from league.errors import NotFound
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import confirm_page
from league.views.pages import Request, page
from tournaments.models import Tournament


@page
def by_rating(request: Request, tournament: Tournament) -> HttpResponse:
    return _seeding_page(request, tournament, None)


@page
def by_circuit(
    request: Request, tournament: Tournament, circuit: Circuit
) -> HttpResponse:
    if circuit.league_id != tournament.league_id:
        raise NotFound(f"{tournament.league} has no such circuit.")
    return _seeding_page(request, tournament, circuit)


def _seeding_page(
    request: Request, tournament: Tournament, circuit: Circuit | None
) -> HttpResponse:
    authorize(request.actor, Action.DRAW, tournament)
    seeds = seeds_by(coach_ranks(request.actor, tournament, circuit), tournament)
    return confirm_page(
        request,
        partial(seed_entries, request.actor, tournament, circuit),
        title="Seed by rating or circuit",
        button="Use these seeds",
        back=reverse("stage_draw", args=[tournament.id]),
        done=f"Seeded by {circuit or 'rating'}.",
        template="games/honors/seeding/seeds.html",
        slow=True,
        tournament=tournament,
        circuit=circuit,
        circuits=tournament.league.circuits.all(),
        seeds=seeds,
        any_ranked=any(seed.value is not None for seed in seeds),
    )
