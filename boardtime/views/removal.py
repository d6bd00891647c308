"""Deleting what was made by mistake, and archiving what is over."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from boardtime.removal import services
from inspections.models import Figure
from league.errors import Conflict
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.words import count, listed
from league.views.forms import confirm_page
from league.views.pages import Request, page
from tournaments.models import Entry, Tournament
from tournaments.models.matches import OVER
from tournaments.services.tournaments import update_tournament


@page
def delete_tournament(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.EDIT_TOURNAMENT, tournament)
    games = tournament.matches.exclude(number=None)
    imported = games.begun().count()
    contents = {
        "team": tournament.entries.count(),
        "imported result": imported,
        "unplayed game": games.count() - imported,
        "figure": Figure.objects.filter(entry__tournament=tournament).count(),
    }
    return _delete_page(
        request,
        partial(services.check_tournament_unused, tournament),
        partial(services.delete_tournament, request.actor, tournament),
        title=f"Delete {tournament}?",
        intro=f"{_what_goes(contents)} Its coaches and staff are told, "
        "and stay in the league.",
        button="Delete this tournament",
        back=reverse("tournament_settings", args=[tournament.id]),
        then=tournament.league.get_absolute_url(),
        done=f"{tournament} is deleted.",
        tournament=tournament,
    )


@page
def delete_entry(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.MANAGE_ENTRIES, entry.tournament)
    intro = _what_goes({"figure": Figure.objects.filter(entry=entry).count()})
    if entry.coach:
        intro += f" Its coach, {entry.coach}, is told and stays in the league."
    return _delete_page(
        request,
        partial(services.check_entry_unused, entry),
        partial(services.delete_entry, request.actor, entry),
        title=f"Delete {entry}?",
        intro=intro,
        button="Delete this team",
        back=entry.get_absolute_url(),
        then=reverse("entries", args=[entry.tournament_id]),
        done=f"{entry} is deleted.",
        tournament=entry.tournament,
    )


def _what_goes(contents: dict[str, int]) -> str:
    parts = [count(number, noun) for noun, number in contents.items() if number]
    if not parts:
        return "This cannot be undone."
    return f"This also deletes its {listed(parts)}, and cannot be undone."


def _delete_page(
    request: Request, check: Callable[[], None], delete: Callable[[], None], **page: Any
) -> HttpResponse:
    """Offers no button for what would be refused, and says what to do instead."""
    try:
        check()
    except Conflict as refusal:
        return render(
            request, "boardtime/cannot_delete.html", {"refusal": refusal, **page}
        )
    return confirm_page(request, delete, danger=True, **page)


@page
def archive(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.EDIT_TOURNAMENT, tournament)
    intro = (
        "It leaves the league's list and everyone's home page, and sends no more "
        "reminders. Its pages and results stay, under Archived on the league's page, "
        "and you can bring it back at any time."
    )
    if left := tournament.matches.exclude(status__in=OVER).count():
        intro += f" It still has {count(left, 'game')} to finish."
    return confirm_page(
        request,
        partial(update_tournament, request.actor, tournament, archived=True),
        title=f"Archive {tournament}?",
        intro=intro,
        button="Archive",
        back=tournament.get_absolute_url(),
        done=f"{tournament} is archived.",
        tournament=tournament,
    )


@page
def unarchive(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.EDIT_TOURNAMENT, tournament)
    return confirm_page(
        request,
        partial(update_tournament, request.actor, tournament, archived=False),
        title=f"Bring back {tournament}?",
        intro="It returns to the league's list and to home pages, "
        "and any reminders start again.",
        button="Bring it back",
        back=tournament.get_absolute_url(),
        done=f"{tournament} is back.",
        tournament=tournament,
    )
