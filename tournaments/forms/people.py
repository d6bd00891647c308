from typing import Any

from django import forms

from league.errors import Invalid
from league.forms.fields import email_field
from league.forms.people import PersonChoice, role_choices
from league.models import Actor, Person
from league.rules.access import Action, Role
from league.services.people.people import add_person
from tournaments.models import Tournament


class PickOrAddPersonForm(forms.Form):
    """Someone in the league, or a newcomer who is added on the spot."""

    # What lets the caller add a newcomer.
    right = Action.ADD_PERSON

    person = PersonChoice(required=False, empty_label="Someone new")
    person_name = forms.CharField(
        label="Or a newcomer's name", max_length=100, required=False
    )
    person_email = email_field(label="Newcomer's email", required=False)

    def __init__(self, tournament: Tournament, **options: Any) -> None:
        super().__init__(**options)
        self.tournament = tournament
        people = tournament.league.people
        self.fields["person"].queryset = people.named() | people.filter(  # type: ignore[attr-defined]
            id=self.initial.get("person")
        )

    def chosen(self, actor: Actor) -> Person | None:
        person: Person | None = self.cleaned_data["person"]
        name, email = (
            self.cleaned_data["person_name"],
            self.cleaned_data["person_email"],
        )
        if person and (name or email):
            raise Invalid(
                f"Choose “Someone new” above, or clear this to use {person}.",
                "person_name",
            )
        if email and not name:
            raise Invalid("Give the newcomer's name too.", "person_name")
        return self.add_newcomer(actor, name, email) if name else person

    def add_newcomer(self, actor: Actor, name: str, email: str) -> Person:
        return add_person(actor, self.tournament, name, email, right=self.right)


class AppointmentForm(PickOrAddPersonForm):
    role = forms.TypedChoiceField(coerce=Role, widget=forms.RadioSelect)

    def __init__(
        self, tournament: Tournament, roles: list[Role], **options: Any
    ) -> None:
        super().__init__(tournament, **options)
        self.fields["role"].choices = role_choices(*roles)  # type: ignore[attr-defined]
