from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.forms.people import InvitationForm, PersonForm
from league.models import Claim, League, Person
from league.queries.access import authorize
from league.rules.access import Action, Role
from league.services.people import invitations, people
from league.services.people.roles import set_roles
from league.views.forms import form_page, posted, submit
from league.views.pages import Request, page, paged


@page
def people_list(request: Request, league: League) -> HttpResponse:
    authorize(request.actor, Action.MANAGE_PEOPLE, league)
    members = league.people.named().select_related("account", "invitation", "guardian")
    context = {
        "league": league,
        "people": paged(request, members.prefetch_related("league_roles"), 200),
        "claims": Claim.objects.visible_to(request.actor).filter(person__league=league),
    }
    return render(request, "league/people/list.html", context)


@page
def add(request: Request, league: League) -> HttpResponse:
    @transaction.atomic
    def act(roles: list[Role], **details: Any) -> None:
        set_roles(
            request.actor, people.add_person(request.actor, league, **details), roles
        )

    authorize(request.actor, Action.MANAGE_PEOPLE, league)
    back = reverse("people", args=[league.id])
    form = PersonForm(league, **posted(request))
    done = "Added. Invite them if they should sign in."
    return form_page(
        request,
        form,
        act,
        title="Add a person",
        button="Add person",
        back=back,
        then=back,
        done=done,
        league=league,
    )


@page
def invite(request: Request, person: Person) -> HttpResponse:
    authorize(request.actor, Action.MANAGE_PEOPLE, person.league)
    issue = partial(invitations.invite, request.actor, person)
    return invitation_page(
        request,
        person,
        issue,
        reverse("people", args=[person.league_id]),
        league=person.league,
    )


def invitation_page(
    request: Request,
    person: Person,
    issue: Callable[..., str],
    back: str,
    **context: Any,
) -> HttpResponse:
    """A link is shown only in the reply that makes it, since it is kept as a hash."""
    form = InvitationForm(**posted(request))
    links = []
    submitted = submit(
        request,
        form,
        lambda by_email: links.append(issue(by_email=by_email)),
        then=back,
    )
    if submitted and not links:
        return submitted
    context |= {
        "person": person,
        "form": form,
        "link": links[0] if links else None,
        "back": back,
        "can_email": settings.MAIL_ENABLED and person.email,
        "days": invitations.LIFETIME.days,
    }
    return render(request, "league/invitations/issue.html", context)
