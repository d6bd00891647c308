"""A tournament's pages that draw on several apps."""

from django.http import HttpResponse
from django.shortcuts import render

from boardtime.tasks import own_tournaments, tasks_for
from inspections.services.clearance import clearances
from league.rules.access import Action
from league.services.access import rights_in
from league.views.pages import Request, page
from tournaments.models import Entry, Tournament
from tournaments.models.matches import TO_PLAY, Status
from tournaments.services.schedules import schedule_problems
from tournaments.views.brackets import picture
from tournaments.views.matches import visible_matches


@page
def overview(request: Request, tournament: Tournament) -> HttpResponse:
    actor = request.actor
    rights, matches = rights_in(actor, tournament), visible_matches(actor, tournament)
    entries = list(tournament.entries.playing().select_related("coach"))
    drawn = {entry.id for match in matches for entry in match.entries}
    stages = tournament.stages.visible_to(actor)
    tasks = tasks_for(actor, own_tournaments(actor).filter(id=tournament.id)) if rights.people else []
    context = {
        "tournament": tournament,
        "may": rights.allowed(),
        "entries": entries,
        "stages": [(stage, picture([m for m in matches if m.stage_id == stage.id])) for stage in stages],
        "tasks": [task for task in tasks if task.url != request.path],
        "may_register": tournament.registration != Tournament.Registration.CLOSED
        and not tournament.stages.exists()
        and not rights.has_stake([entry.coach_id for entry in entries]),
        "begun": any(match.status not in (*TO_PLAY, Status.SKIPPED) for match in matches),
        "left_out": [entry for entry in entries if entry.id not in drawn],
        "problems": schedule_problems(matches) if rights.may(Action.SCHEDULE) else [],
    }
    return render(request, "boardtime/overview.html", context)


@page
def entry_list(request: Request, tournament: Tournament) -> HttpResponse:
    entries = list(tournament.entries.select_related("coach"))
    entries.sort(key=lambda entry: entry.status != Entry.Status.ENTERED)
    teams = clearances(entries) if tournament.inspection_required else {}
    context = {
        "tournament": tournament,
        "rows": [(entry, teams.get(entry.id)) for entry in entries],
        "may": rights_in(request.actor, tournament).allowed(),
        "drawn": tournament.stages.exists(),
    }
    return render(request, "boardtime/entries.html", context)


@page
def entry_detail(request: Request, entry: Entry) -> HttpResponse:
    tournament = entry.tournament
    may = rights_in(request.actor, tournament).allowed(entry.parties)
    context = {
        "tournament": tournament,
        "entry": entry,
        "may": may,
        "games": [m for m in visible_matches(request.actor, tournament) if m.number and entry in m.entries],
        "team": clearances([entry])[entry.id]
        if may["see_records"] and tournament.inspection_required
        else None,
    }
    return render(request, "boardtime/entry.html", context)
