from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from inspections.forms.equipment import EquipmentForm
from inspections.models import Equipment
from inspections.queries.station.equipment import unlisted_boards
from inspections.queries.waivers.petitions import coaches_of
from inspections.rules.catalogue import Gear
from inspections.services.station import equipment as services
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.models import Tournament


@page
def equipment_list(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SEE_RECORDS, tournament, coaches_of(tournament))
    rights = rights_in(request.actor, tournament)
    items = Equipment.objects.visible_to(request.actor).filter(tournament=tournament)
    context = {
        "tournament": tournament,
        "rows": [
            (item, item.verdict, rights.may(Action.INSPECT, item.parties))
            for item in items.filter(withdrawn=False).with_history()
        ],
        "out_of_use": items.filter(withdrawn=True).select_related("entry"),
        "may_add": rights.may(Action.EDIT_ROSTER, coaches_of(tournament)),
        "unlisted": unlisted_boards(tournament)
        if rights.may(Action.EDIT_ROSTER)
        else [],
    }
    return render(request, "inspections/equipment/list.html", context)


@page
def add(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.EDIT_ROSTER, tournament, coaches_of(tournament))
    entries = tournament.entries.all()
    staff = rights_in(request.actor, tournament).may(Action.EDIT_ROSTER)
    # A coach is offered only their own teams. If they name another, the service says
    # why not.
    if not staff and request.method != "POST":
        entries = entries.filter(coach__in=request.actor.people())
    return form_page(
        request,
        EquipmentForm(
            entries, tournament.boards.all() if staff else None, **posted(request)
        ),
        partial(services.add_equipment, request.actor, tournament),
        title="Add equipment",
        button="Add it",
        back=reverse("equipment_list", args=[tournament.id]),
        tournament=tournament,
    )


@page
def list_boards(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.EDIT_ROSTER, tournament)
    return confirm_page(
        request,
        partial(services.list_boards, request.actor, tournament),
        title="List the schedule's boards for inspection?",
        button="List the boards",
        back=reverse("equipment_list", args=[tournament.id]),
        tournament=tournament,
    )


@page
def withdraw(request: Request, equipment: Equipment) -> HttpResponse:
    authorize(
        request.actor, Action.EDIT_ROSTER, equipment.tournament, equipment.parties
    )
    return confirm_page(
        request,
        partial(services.withdraw_equipment, request.actor, equipment),
        title=f"Take {equipment} out of use?",
        intro=(
            f"{_effect_on_board(equipment)} Its inspections stay on record, and you "
            "can put it back later."
        ),
        button="Take it out of use",
        danger=True,
        back=reverse("equipment_list", args=[equipment.tournament_id]),
        tournament=equipment.tournament,
    )


@page
def restore(request: Request, equipment: Equipment) -> HttpResponse:
    authorize(
        request.actor, Action.EDIT_ROSTER, equipment.tournament, equipment.parties
    )
    problems = " ".join(equipment.standing.problems)
    return confirm_page(
        request,
        partial(services.restore_equipment, request.actor, equipment),
        title=f"Put {equipment} back in use?",
        intro=problems
        and f"It still fails until it passes a new inspection. {problems}",
        button="Put it back in use",
        back=equipment.get_absolute_url(),
        tournament=equipment.tournament,
    )


def _effect_on_board(equipment: Equipment) -> str:
    if equipment.board is None:
        return ""
    if equipment.sort is Gear.BOARD:
        return (
            f"No game can be played at {equipment.board} until this is put back or "
            "another replaces it."
        )
    return (
        f"Do this once it is off {equipment.board}. It can then no longer keep that "
        "board out of service."
    )
