from functools import partial

from django.db import transaction
from django.http import HttpResponse
from django.urls import reverse

from league.errors import Invalid
from league.models import Person
from league.queries.access import authorize, rights_in
from league.queries.people import check_member
from league.rules.access import TOURNAMENT_ROLES, Action, Role
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from league.views.people import invitation_page
from tournaments.forms.people import AppointmentForm
from tournaments.models import Tournament
from tournaments.queries.roles import appointing
from tournaments.services import roles


@page
def staff(request: Request, tournament: Tournament) -> HttpResponse:
    @transaction.atomic
    def act(role: Role, **_: object) -> None:
        person = form.chosen(request.actor)
        if person is None:
            raise Invalid("Choose a person, or give a newcomer's name.", "person")
        roles.appoint(request.actor, tournament, person, role)

    authorize(request.actor, Action.APPOINT_CREW, tournament)
    rights = rights_in(request.actor, tournament)
    grantable = [role for role in TOURNAMENT_ROLES if rights.may(appointing(role))]
    form = AppointmentForm(tournament, grantable, **posted(request))
    return form_page(
        request,
        form,
        act,
        title="Staff",
        button="Appoint",
        back="",
        then=request.path,
        done="Appointed.",
        template="tournaments/roles/staff.html",
        tournament=tournament,
        grantable=grantable,
        own_roles=tournament.roles.select_related("person"),
        league_roles=tournament.league.roles.select_related("person"),
    )


@page
def invite(request: Request, tournament: Tournament, person: Person) -> HttpResponse:
    authorize(request.actor, Action.ADD_PERSON, tournament)
    check_member(tournament.league, person)
    issue = partial(roles.invite_to, request.actor, tournament, person)
    return invitation_page(
        request,
        person,
        issue,
        reverse("entries", args=[tournament.id]),
        tournament=tournament,
    )
