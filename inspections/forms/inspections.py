from collections.abc import Iterator
from typing import Any

from django import forms

from inspections.models import Figure
from inspections.rules.limits import MEASURES, WEIGHT
from league.rules.measures import BadMeasure, Unit


class MeasureField(forms.CharField):
    def __init__(self, unit: Unit, **options: Any) -> None:
        super().__init__(widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}), **options)
        self.unit = unit

    def validate(self, text: str) -> None:
        super().validate(text)
        try:
            _ = text and self.unit.parse(text)
        except BadMeasure as error:
            raise forms.ValidationError(str(error)) from None


class TrayForm(forms.Form):
    """A team's readings, a row for each figure. A blank is a figure not measured."""

    attested = forms.BooleanField(
        label="I checked the figures measured here, and everything else about them is in order",
        required=False,
    )

    def __init__(self, figures: list[Figure], **options: Any) -> None:
        super().__init__(**options)
        self.figures = figures
        for figure in figures:
            for rule, measure in MEASURES.items():
                label = f"{measure.label} of {figure} in {measure.unit.symbol}"
                self.fields[f"{rule}_{figure.id}"] = MeasureField(measure.unit, label=label, required=False)

    def rows(self) -> list[tuple[Figure, list[forms.BoundField]]]:
        return [(figure, [self[f"{rule}_{figure.id}"] for rule in MEASURES]) for figure in self.figures]

    def readings(self) -> Iterator[tuple[Figure, dict[str, str]]]:
        for figure in self.figures:
            typed = {
                rule: text for rule in MEASURES if (text := self.cleaned_data.get(f"{rule}_{figure.id}"))
            }
            weighed_before = any(reading.rule == WEIGHT for reading in figure.verdict.readings)
            unattested = weighed_before and not any(done.attested for done in figure.inspections.all())
            if typed or (unattested and self.cleaned_data["attested"]):
                yield figure, typed
