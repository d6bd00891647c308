from django import forms

from league.forms.fields import model_field
from league.models import Person
from league.rules.access import Role

DUTIES = {
    Role.COMMISSIONER: "runs the league and gives final rulings",
    Role.DEPUTY: "decides a case in which the usual decider has a stake",
    Role.COMMITTEE_CHAIR: "grants or refuses waivers",
    Role.COMMITTEE: "follows waivers and protests",
    Role.DIRECTOR: "creates and runs tournaments",
    Role.OFFICIAL: "inspects figures",
    Role.REFEREE: "enters scores",
    Role.TIMEKEEPER: "keeps the clock",
}


def role_choices(*roles: Role) -> list[tuple[str, str]]:
    return [(role.value, f"{role.label.capitalize()}: {DUTIES[role]}") for role in roles]


class PersonForm(forms.Form):
    name = model_field(Person, "name")
    email = model_field(
        Person, "email", help_text="For their invitation and notices. Never shown to the public."
    )
    roles = forms.TypedMultipleChoiceField(
        choices=role_choices(*Role),
        coerce=Role,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="These hold for every tournament. A coach needs none. "
        "To appoint someone for one tournament, use its Staff page.",
    )


class InvitationForm(forms.Form):
    by_email = forms.BooleanField(required=False, widget=forms.HiddenInput)
