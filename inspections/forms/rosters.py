from django import forms

from inspections.models import TeamFigure
from inspections.rules.rosters import Uniform
from league.forms.fields import model_field
from league.models.records import choices


class NumberForm(forms.Form):
    number = model_field(
        TeamFigure, "number", label="Jersey number", widget=forms.TextInput({"inputmode": "numeric"})
    )


class FigureForm(NumberForm):
    kind = model_field(TeamFigure, "kind")
    uniform = forms.ChoiceField(
        choices=[*choices(Uniform), ("", "Either (throwers and kickers)")], required=False
    )
