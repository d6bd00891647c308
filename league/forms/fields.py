"""Fields that several apps' forms use."""

from typing import Any

from django import forms

from league.models.leagues import time_zones


def model_field(model: type[Any], name: str, **options: Any) -> forms.Field:
    """A model's field for a plain form. A ModelForm would change the record, which is a service's job."""
    field: forms.Field = model._meta.get_field(name).formfield(**options)
    return field


def values_of(record: object, form: type[forms.Form]) -> dict[str, Any]:
    return {name: getattr(record, name) for name in form.base_fields if hasattr(record, name)}


def prose(label: str, help_text: str = "", required: bool = True) -> forms.CharField:
    widget = forms.Textarea({"rows": 3})
    return forms.CharField(
        label=label, help_text=help_text, required=required, max_length=4000, widget=widget
    )


def time_zone_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=lambda: [("", "Choose one")] + [(name, name.replace("_", " ")) for name in time_zones()],
        help_text="Game times are shown in this zone.",
        widget=forms.Select({"data-guess-zone": ""}),
    )
