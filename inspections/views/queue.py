from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from inspections.queries.station.queue import team_progress
from inspections.queries.station.scales import latest_checks
from inspections.services.station import queue
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page
from league.views.pages import Request, page
from tournaments.models import Entry, Tournament


@page
def progress(request: Request, tournament: Tournament) -> HttpResponse:
    rights, teams = rights_in(request.actor, tournament), team_progress(tournament)
    context = {
        "tournament": tournament,
        "may": rights.allowed(),
        "teams": teams,
        "own": [team for team in teams if rights.has_stake(team.entry.parties)],
        "cleared": sum(team.cleared for team in teams),
    }
    if rights.may(Action.INSPECT):
        checks = latest_checks(tournament)
        context["failed_checks"] = [check for check in checks if not check.passed]
    return render(request, "inspections/queue/progress.html", context)


@page
def move(request: Request, entry: Entry, join: bool) -> HttpResponse:
    authorize(request.actor, Action.QUEUE, entry.tournament, entry.parties)
    verb = "Get in line" if join else "Leave the line"
    return confirm_page(
        request,
        partial(queue.join_queue if join else queue.leave_queue, request.actor, entry),
        title=f"{verb} with {entry}?",
        button=verb,
        back=reverse("inspection_progress", args=[entry.tournament_id]),
        tournament=entry.tournament,
    )
