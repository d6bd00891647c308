from django import forms

from inspections.models import TeamFigure
from inspections.rules.rosters import Uniform
from league.forms.fields import model_field, prose
from league.models.records import choices


class NumberForm(forms.Form):
    number = model_field(
        TeamFigure, "number", label="Jersey number", widget=forms.TextInput({"inputmode": "numeric"})
    )
    plays = model_field(TeamFigure, "plays", help_text="Optional. It is used only to check the number.")
    historic = model_field(TeamFigure, "historic")


class FigureForm(NumberForm):
    kind = model_field(TeamFigure, "kind")
    uniform = forms.ChoiceField(
        choices=[*choices(Uniform), ("", "Either (throwers and kickers)")], required=False
    )
    field_order = ["number", "kind", "uniform"]


class PasteForm(forms.Form):
    text = forms.CharField(
        label="Figures",
        help_text="One to a line, such as “72 dark OT”, “12 passer” or “7 triple threat”. "
        "A player's number with no uniform adds both a dark and a white figure.",
        max_length=4000,
        widget=forms.Textarea({"rows": 12}),
    )


class AlterationForm(forms.Form):
    note = prose("What changed?")


class GroundsForm(forms.Form):
    note = prose("Why?", "The coach will read this.")
