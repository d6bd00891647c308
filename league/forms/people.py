from typing import Any

from django import forms

from league.forms.fields import email_field, model_field
from league.models import Claim, League, Person
from league.rules.access import Role

DUTIES = {
    Role.COMMISSIONER: "runs the league and gives final rulings",
    Role.DEPUTY: "decides a case in which the usual decider has a stake",
    Role.COMMITTEE_CHAIR: "grants or refuses waivers",
    Role.COMMITTEE: "proposes rules, and follows waivers and protests",
    Role.DIRECTOR: "creates and runs tournaments",
    Role.OFFICIAL: "inspects figures",
    Role.REFEREE: "enters scores",
    Role.TIMEKEEPER: "keeps the clock",
}


def role_choices(*roles: Role) -> list[tuple[str, str]]:
    return [
        (role.value, f"{role.label.capitalize()}: {DUTIES[role]}") for role in roles
    ]


class PersonChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    """For staff, who may read full names and addresses."""

    def __init__(self, **options: Any) -> None:
        super().__init__(Person.objects.none(), **options)

    def label_from_instance(self, person: Person) -> str:
        return f"{person.name} ({person.email})" if person.email else person.name


class PersonForm(forms.Form):
    name = model_field(Person, "name")
    email = email_field(
        required=False,
        help_text="For their invitation and notices. Never shown to the public.",
    )
    child = model_field(Person, "child", label="This is a child")
    guardian = PersonChoice(
        required=False,
        empty_label="None",
        help_text="For a child. The guardian signs in and acts for them.",
    )
    guest_from = model_field(Person, "guest_from")
    roles = forms.TypedMultipleChoiceField(
        choices=role_choices(*Role),
        coerce=Role,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="These hold for every tournament. A coach needs none. "
        "To appoint someone for one tournament, use its Staff page.",
    )

    def __init__(self, league: League, **options: Any) -> None:
        super().__init__(**options)
        self.fields["guardian"].queryset = league.people.named().filter(child=False)  # type: ignore[attr-defined]


class ChildForm(forms.Form):
    name = model_field(
        Person,
        "name",
        label="Child's full name",
        help_text="Others see only a first name and an initial.",
    )


class MergeForm(forms.Form):
    duplicate = PersonChoice(label="The duplicate", empty_label="Choose one")
    sure = forms.BooleanField(
        label="These are one person, and I understand that this cannot be undone"
    )

    def __init__(self, person: Person, **options: Any) -> None:
        super().__init__(**options)
        self.fields["duplicate"].queryset = person.league.people.named().exclude(  # type: ignore[attr-defined]
            id=person.id
        )


class AnonymizeForm(forms.Form):
    sure = forms.BooleanField(label="I understand that this cannot be undone")


class ClaimForm(forms.Form):
    note = model_field(
        Claim,
        "note",
        help_text="Such as where you last played, or who can vouch for you.",
    )


class ClaimDecisionForm(forms.Form):
    accept = forms.TypedChoiceField(
        label="Your answer",
        choices=[
            ("yes", "Yes: link the record to this account"),
            ("no", "No: refuse the claim"),
        ],
        coerce=lambda answer: answer == "yes",
        widget=forms.RadioSelect,
    )


class InvitationForm(forms.Form):
    by_email = forms.BooleanField(required=False, widget=forms.HiddenInput)
