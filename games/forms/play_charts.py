from django import forms

from league.forms.imports import ImportForm


class PlayChartForm(ImportForm):
    name = forms.CharField(
        label="The chart's name",
        max_length=60,
        help_text="It replaces any chart of the same name.",
    )
