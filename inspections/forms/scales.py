from typing import Any

from django import forms

from inspections.queries.station.scales import scale_names
from inspections.rules.scales import MAIN_SCALE
from tournaments.models import Tournament


def grams_field(label: str) -> forms.CharField:
    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
    return forms.CharField(label=label, max_length=40, widget=widget)


class ScaleCheckForm(forms.Form):
    scale = forms.ChoiceField(
        initial=MAIN_SCALE,
        help_text="A tablet's scale goes by the tablet's name.",
    )
    test_g = grams_field("The test weight, in grams")
    shown_g = grams_field("What the scale shows, in grams")

    def __init__(self, tournament: Tournament, **options: Any) -> None:
        super().__init__(**options)
        scale: Any = self.fields["scale"]
        scale.choices = [(name, name) for name in scale_names(tournament)]
