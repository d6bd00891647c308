from collections.abc import Mapping
from typing import Any

from django import forms

from inspections.models import TeamFigure
from inspections.rules.rosters import Uniform
from league.forms.fields import model_field, prose
from league.forms.imports import ImportForm
from league.models.records import choices
from tournaments.models import Entry


class PlayerForm(forms.Form):
    number = model_field(
        TeamFigure,
        "number",
        label="Jersey number",
        widget=forms.TextInput({"inputmode": "numeric"}),
    )
    name = model_field(TeamFigure, "name", help_text="Anyone can see it.")
    plays = model_field(TeamFigure, "plays")


class NumberForm(PlayerForm):
    historic = model_field(TeamFigure, "historic")


class FigureForm(NumberForm):
    kind = model_field(TeamFigure, "kind")
    uniform = forms.ChoiceField(
        choices=[*choices(Uniform), ("", "Either (throwers and kickers)")],
        required=False,
    )
    field_order = ["number", "name", "kind", "uniform"]


class RosterImportForm(ImportForm):
    uniform = forms.ChoiceField(
        label="A player whose row names no jersey color is",
        choices=[("", "Two figures, one dark and one white"), *choices(Uniform)],
        required=False,
    )


class InspectedRosterForm(RosterImportForm):
    inspected = forms.BooleanField(
        label="I weighed these figures, and found all else in order",
        help_text=(
            "This records an inspection of each. Otherwise a weight is only what its "
            "owner says."
        ),
        required=False,
    )


class AlterationForm(forms.Form):
    note = prose("What changed?")


class GroundsForm(forms.Form):
    note = prose("Why?", "The coach will read this.")


class RecallForm(forms.Form):
    note = prose("Why?", "Each coach will read this.")

    def __init__(self, teams: Mapping[Entry, bool], **options: Any) -> None:
        super().__init__(**options)
        self.fields["entries"] = forms.ModelMultipleChoiceField(
            Entry.objects.filter(id__in=[entry.id for entry in teams]).order_by("name"),
            label="Teams",
            help_text="Those with a game left are checked already.",
            initial=[entry for entry, ticked in teams.items() if ticked],
            error_messages={"required": "Check at least one team."},
            widget=forms.CheckboxSelectMultiple,
        )
