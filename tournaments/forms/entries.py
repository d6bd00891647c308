from typing import Any

from django import forms

from league.forms.fields import model_field
from tournaments.forms.people import PickOrAddPersonForm
from tournaments.models import Entry, Tournament


class EntryForm(PickOrAddPersonForm):
    name = model_field(Entry, "name")
    seed = model_field(
        Entry, "seed", min_value=1, help_text="1 is the best. Unseeded teams follow in order of entry."
    )
    field_order = ["name"]

    def __init__(self, tournament: Tournament, **options: Any) -> None:
        super().__init__(tournament, **options)
        self.fields["person"].label = "Coach"

    def details(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if not name.startswith("person")}


class RegistrationForm(forms.Form):
    name = model_field(Entry, "name")


class EntryListForm(forms.Form):
    file = forms.CharField(
        label="Teams",
        help_text="One a line, best seed first: just a coach's name, or “team, coach, email”. "
        "Cells copied from a spreadsheet work too.",
        strip=False,
        widget=forms.Textarea(
            {"rows": 10, "placeholder": "Buzz Kings, Zoë Marsh, zoe@example.org\nDan O'Neil"}
        ),
    )
