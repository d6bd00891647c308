from typing import Any

from django import forms
from django.db.models import QuerySet

from league.errors import Invalid
from league.forms.fields import email_field, model_field, values_of
from league.models import Actor, Person
from league.queries.people import recognize, same_name
from league.rules.access import Action
from league.services.people.people import add_person
from tournaments.forms.people import PickOrAddPersonForm
from tournaments.forms.questions import AnswersForm
from tournaments.models import Entry, Stage, Tournament
from tournaments.queries.entries.namesakes import namesake_coach


class EntryForm(PickOrAddPersonForm):
    name = model_field(Entry, "name")
    person_guardian = forms.CharField(
        label="Guardian's name, if the newcomer is a child",
        help_text="The email address above is then the guardian's.",
        max_length=100,
        required=False,
    )
    seed = model_field(
        Entry,
        "seed",
        min_value=1,
        help_text="1 is the best. Unseeded teams follow in order of entry.",
    )
    division = model_field(Entry, "division")
    conference = model_field(Entry, "conference")
    field_order = ["name"]

    def __init__(self, tournament: Tournament, **options: Any) -> None:
        super().__init__(tournament, **options)
        self.fields["person"].label = "Coach"

    def chosen(self, actor: Actor) -> Person | None:
        if (
            self.cleaned_data["person_guardian"]
            and not self.cleaned_data["person_name"]
        ):
            raise Invalid("Give the child's name too.", "person_name")
        return super().chosen(actor)

    def add_newcomer(self, actor: Actor, name: str, email: str) -> Person:
        if not (parent := self.cleaned_data["person_guardian"]):
            return super().add_newcomer(actor, name, email)
        known = recognize(
            (
                p
                for p in self.tournament.league.people.all()
                if same_name(p.name, parent)
            ),
            email,
        )
        guardian = known or super().add_newcomer(actor, parent, email)
        return add_person(
            actor, self.tournament, name, guardian=guardian, right=self.right
        )

    def details(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if not name.startswith("person")
        }


class EntryChangeForm(EntryForm):
    rename_coach = forms.NullBooleanField(
        label="Its coach has the same name. Rename them too?",
        required=False,
        widget=forms.Select(
            choices=[
                ("", "Only for a spelling fix"),
                ("true", "Yes, rename them"),
                ("false", "No, keep their name"),
            ]
        ),
    )
    field_order = ["name", "rename_coach"]

    def __init__(self, entry: Entry, **options: Any) -> None:
        initial = values_of(entry, EntryForm) | {"person": entry.coach_id}
        super().__init__(entry.tournament, initial=initial, **options)
        if not namesake_coach(entry):
            del self.fields["rename_coach"]


class WalkInForm(AnswersForm, EntryForm):
    right = Action.RUN_DESK

    def __init__(self, tournament: Tournament, **options: Any) -> None:
        super().__init__(tournament, **options)
        # These are the director's to set.
        for name in ("seed", "division", "conference"):
            del self.fields[name]
        self.ask(tournament)


class SignUpForm(AnswersForm):
    coach_name = forms.CharField(
        label="Your name",
        max_length=100,
        widget=forms.TextInput({"autocomplete": "name"}),
    )
    email = email_field(help_text="Only the league's staff see it.")
    name = model_field(
        Entry, "name", required=False, help_text="Without one, it takes your name."
    )

    def __init__(self, tournament: Tournament, **options: Any) -> None:
        super().__init__(**options)
        self.ask(tournament, insisting=True)


class RegistrationForm(AnswersForm):
    name = model_field(Entry, "name")
    coach = forms.ModelChoiceField(
        Person.objects.none(), required=False, empty_label=None
    )
    child = forms.CharField(
        label="Registering a child for the first time? Their full name",
        help_text="You will act for them. Others see only a first name and an initial.",
        max_length=100,
        required=False,
    )

    def __init__(
        self, tournament: Tournament, family: QuerySet[Person], **options: Any
    ) -> None:
        super().__init__(**options)
        family = family.order_by("child", "name")
        self.fields["coach"].queryset = family  # type: ignore[attr-defined]
        if family.count() < 2:
            del self.fields["coach"]
        self.ask(tournament, insisting=True)


class CheckInForm(forms.Form):
    checked_in = model_field(Entry, "checked_in", widget=forms.HiddenInput)


class WithdrawalForm(forms.Form):
    policy = forms.ChoiceField(
        choices=Stage.Withdrawals.choices, required=False, widget=forms.RadioSelect
    )
    ends_play = forms.BooleanField(required=False)
