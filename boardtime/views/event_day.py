from functools import partial

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.event_day import closing
from boardtime.dashboard.event_day.console import read_console
from boardtime.dashboard.event_day.pack import paper_pack, parts_of
from boardtime.dashboard.event_day.report import closing_report
from boardtime.dashboard.event_day.wall import PARTS
from boardtime.exports.tables import tables_open_to
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page
from league.views.pages import Request, page
from tournaments.models import Tournament


@page
def console(request: Request, tournament: Tournament) -> HttpResponse:
    day = read_console(request.actor, tournament, timezone.now())
    title = "To deal with" if tournament.is_season else "Event day"
    context = {"tournament": tournament, "title": title, "day": day}
    return render(request, "boardtime/event_day/day.html", context)


@page
def wall(request: Request, tournament: Tournament) -> HttpResponse:
    parts = {name: part(tournament) for name, part in PARTS.items()}
    context = {"tournament": tournament, "title": "Wall display", "parts": parts}
    return render(request, "boardtime/event_day/wall.html", context)


@page
def pack(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.RUN_EVENT, tournament)
    parts = parts_of(tournament)
    asked = request.GET.get("part", "")
    chosen = [asked] if asked in parts else list(parts)
    context = {
        "tournament": tournament,
        "title": "Paper pack",
        "parts": parts,
        "chosen": chosen,
        "part": parts.get(asked),
    }
    return render(
        request,
        "boardtime/event_day/pack.html",
        context | paper_pack(request.actor, tournament, chosen),
    )


@page
def close(request: Request, tournament: Tournament) -> HttpResponse:
    in_the_way = closing.obstacles(request.actor, tournament)
    report = reverse("event_report", args=[tournament.id])
    if tournament.closed_at:
        return redirect(report)
    return confirm_page(
        request,
        partial(closing.close_event, request.actor, tournament),
        title=f"Close {tournament}?",
        button="Close the event",
        back=reverse("event_day", args=[tournament.id]),
        then=report,
        template="boardtime/event_day/close.html",
        tournament=tournament,
        todos=in_the_way,
    )


@page
def reopen(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.RUN_EVENT, tournament)
    return confirm_page(
        request,
        partial(closing.reopen_event, request.actor, tournament),
        title=f"Reopen {tournament}?",
        intro="Its results can then be corrected or ruled on, "
        "and the final standings will follow them.",
        button="Reopen the event",
        back=reverse("event_report", args=[tournament.id]),
        then=reverse("event_day", args=[tournament.id]),
        tournament=tournament,
    )


@page
def report(request: Request, tournament: Tournament) -> HttpResponse:
    rights = rights_in(request.actor, tournament)
    context = {
        "tournament": tournament,
        "title": "Closing report",
        "report": closing_report(request.actor, tournament),
        "may": rights.allowed(),
        "tables": tables_open_to(rights),
    }
    return render(request, "boardtime/event_day/report.html", context)
