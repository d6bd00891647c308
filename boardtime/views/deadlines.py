from datetime import datetime
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from boardtime.dashboard.deadlines.queries import (
    open_deadline,
    passed_alike,
    visible_deadlines,
)
from boardtime.dashboard.deadlines.services import extend_deadline, settle_deadline
from games.queries.online.arrangements import arrangements
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page, paged
from tournaments.forms.deadlines import DeadlineSettingsForm, ExtensionForm, PlayByForm
from tournaments.models import Deadline, DeadlineKind, Tournament
from tournaments.queries.deadlines import deadline_settings
from tournaments.services.deadlines import change_deadline_settings
from tournaments.services.play_by import set_round_play_by


def _list_url(tournament: Tournament) -> str:
    return reverse("deadlines", args=[tournament.id])


@page
def deadline_list(request: Request, tournament: Tournament) -> HttpResponse:
    rights = rights_in(request.actor, tournament)
    zone = request.actor.zone(tournament.zone)
    rows = [
        {
            "deadline": each.deadline,
            "text": each.said(zone),
            "url": each.subject.get_absolute_url(),
            "own": rights.has_stake(each.parties),
            "may_open": each.is_open_to(rights),
        }
        for each in visible_deadlines(request.actor, tournament)
        if not each.deadline.settled or each.policy.public
    ]
    rows.sort(key=lambda row: (row["deadline"].settled, not row["own"]))
    context = {
        "tournament": tournament,
        "rows": paged(request, rows),
        "may": rights.allowed(),
    }
    return render(request, "boardtime/deadlines/list.html", context)


@page
def settings(request: Request, tournament: Tournament) -> HttpResponse:
    def act(**values: Any) -> None:
        changed = {name: values[name] for name in form.changed_data}
        change_deadline_settings(request.actor, tournament, **changed)

    authorize(request.actor, Action.SET_DEADLINE, tournament)
    form = DeadlineSettingsForm(
        tournament, initial=deadline_settings(tournament), **posted(request)
    )
    return form_page(
        request,
        form,
        act,
        title="Dates and time limits",
        intro="Leave one empty for no limit. "
        "New hours apply to whatever starts from now on.",
        button="Save",
        back=_list_url(tournament),
        then=_list_url(tournament),
        done="Deadlines saved.",
        tournament=tournament,
        zone=request.actor.zone(tournament.zone),
    )


@page
def play_by(request: Request, tournament: Tournament) -> HttpResponse:
    def act(
        round: str,
        due_at: datetime | None,
        later: str = "",
        days_apart: int | None = None,
    ) -> None:
        stage, number = form.rounds[round]
        set_round_play_by(request.actor, stage, number, due_at, later, days_apart or 7)

    authorize(request.actor, Action.SET_DEADLINE, tournament)
    form = PlayByForm(tournament, **posted(request))
    intro = "Each coach is told in their own time zone, and reminded."
    if not form.rounds:
        intro = (
            "There are no games to play. Make the draw or pair the next round first."
        )
    return form_page(
        request,
        form,
        act,
        title="A round's play-by date",
        intro=intro,
        button="Set the date",
        back=_list_url(tournament),
        then=_list_url(tournament),
        done="The round's date is saved.",
        tournament=tournament,
        zone=request.actor.zone(tournament.zone),
    )


@page
def detail(request: Request, deadline: Deadline) -> HttpResponse:
    found = open_deadline(request.actor, deadline)
    tournament = deadline.tournament
    zone = request.actor.zone(tournament.zone)
    is_game = deadline.kind == DeadlineKind.PLAY_BY
    return form_page(
        request,
        ExtensionForm(**posted(request)),
        partial(extend_deadline, request.actor, deadline),
        title=str(deadline),
        button="Extend the deadline",
        back=_list_url(tournament),
        then=_list_url(tournament),
        done="The deadline is extended.",
        template="boardtime/deadlines/detail.html",
        tournament=tournament,
        deadline=deadline,
        text=found.said(zone),
        zone=zone,
        step=found.policy.step,
        step_url=found.policy.step_url(found.subject),
        keeps=found.may_follow_up(rights_in(request.actor, tournament)),
        others=len(passed_alike(request.actor, deadline)) - 1,
        game=found.subject if is_game else None,
        log=arrangements(found.subject) if is_game else None,
    )


@page
def settle(request: Request, deadline: Deadline) -> HttpResponse:
    found = open_deadline(request.actor, deadline)
    return confirm_page(
        request,
        partial(settle_deadline, request.actor, deadline, "alike" in request.POST),
        title="Mark this as dealt with?",
        intro=found.said(),
        button="Mark as dealt with",
        back=_list_url(deadline.tournament),
        tournament=deadline.tournament,
    )
