"""The pages that change a person in every app at once."""

from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from boardtime.people.anonymising import anonymise, authorize_anonymising
from boardtime.people.merging import merge_people
from boardtime.people.roles import change_person_and_roles
from league.forms.fields import values_of
from league.forms.people import AnonymiseForm, ClaimForm, MergeForm, PersonForm
from league.models import Person
from league.rules.access import Action
from league.services.access import authorize
from league.services.claims import claim_record, coach_to_claim
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Entry


@page
def edit(request: Request, person: Person) -> HttpResponse:
    authorize(request.actor, Action.MANAGE_PEOPLE, person.league)
    now = values_of(person, PersonForm) | {"roles": [held.role for held in person.league_roles.all()]}
    back = reverse("people", args=[person.league_id])
    return form_page(
        request,
        PersonForm(person.league, initial=now, **posted(request)),
        partial(change_person_and_roles, request.actor, person),
        title=person.name,
        button="Save",
        back=back,
        then=back,
        done="Saved.",
        template="league/people/edit.html",
        league=person.league,
        person=person,
    )


@page
def merge(request: Request, person: Person) -> HttpResponse:
    def act(duplicate: Person, sure: bool) -> None:
        merge_people(request.actor, person, duplicate)

    authorize(request.actor, Action.MANAGE_PEOPLE, person.league)
    return form_page(
        request,
        MergeForm(person, **posted(request)),
        act,
        title=f"Merge a duplicate into {person.name}",
        intro=f"{person.name} keeps this name and takes over the other record's teams, results, roles and "
        "sign-in. The other record is then removed.",
        button="Merge",
        danger=True,
        back=person.get_absolute_url(),
        then=reverse("people", args=[person.league_id]),
        done="Merged.",
        league=person.league,
    )


@page
def anonymise_record(request: Request, person: Person) -> HttpResponse:
    authorize_anonymising(request.actor, person)
    own = request.actor.is_author(person.id)
    back = reverse("own_records") if own else reverse("people", args=[person.league_id])
    return form_page(
        request,
        AnonymiseForm(**posted(request)),
        lambda sure: anonymise(request.actor, person),
        title=f"Anonymise {person.name}?",
        intro=f"{person.league} will no longer hold this name or email address, and the record loses its "
        "roles and its sign-in. Past results stay, under a name such as “Former member 1”.",
        button="Anonymise",
        danger=True,
        back=back,
        then=back,
        done="The record is anonymised.",
    )


@page
def claim(request: Request, entry: Entry) -> HttpResponse:
    account, coach = request.actor.signed_in(), coach_to_claim(entry.coach)
    return form_page(
        request,
        ClaimForm(**posted(request)),
        partial(claim_record, request.actor, coach),
        title=f"Are you {coach}?",
        intro=f"If the commissioner agrees, you will act for {entry} when you sign in as {account.email}.",
        button="Ask the commissioner",
        back=entry.get_absolute_url(),
        then=entry.get_absolute_url(),
        done="The commissioner has your request. You will get a notice once it is accepted.",
        tournament=entry.tournament,
    )
