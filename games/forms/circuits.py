import re
from typing import Any

from django import forms

from games.models import Circuit, Stop
from league.forms.fields import model_field
from league.models import League
from tournaments.models import Tournament

USUAL_POINTS = [25, 18, 15, 12, 10, 8, 6, 4]


class PointsField(forms.CharField):
    """Whole numbers, typed with commas or spaces between them."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        words = super().clean(value).replace(",", " ").split()
        for word in words:
            if not re.fullmatch("[0-9]{1,9}", word):
                raise forms.ValidationError(
                    f"“{word}” is not a whole number. Type the points like 10, 6, 4."
                )
        return [int(word) for word in words]


class CircuitForm(forms.Form):
    name = model_field(Circuit, "name")
    points = PointsField(
        label="Points by place",
        help_text="For first, second, third and so on. Lower places get none.",
        initial=USUAL_POINTS,
    )
    stops_counted = model_field(Circuit, "stops_counted")
    final = forms.ModelChoiceField(
        Tournament.objects.none(),
        required=False,
        empty_label="None yet",
        help_text="The event that winners of stops qualify for. "
        "You can choose it later.",
    )
    places_by_points = model_field(Circuit, "places_by_points")

    def __init__(self, league: League, **options: Any) -> None:
        super().__init__(**options)
        final: Any = self.fields["final"]
        final.queryset = league.tournaments.all()


class StopForm(forms.Form):
    tournament = forms.ModelChoiceField(
        Tournament.objects.none(),
        label="Event",
        empty_label="Choose one",
        help_text="It may be over, under way or still to come.",
    )
    earns_place = model_field(Stop, "earns_place")

    def __init__(self, circuit: Circuit, **options: Any) -> None:
        super().__init__(**options)
        events = circuit.league.tournaments.exclude(stops__circuit=circuit)
        field: Any = self.fields["tournament"]
        field.queryset = events.exclude(id=circuit.final_id or "")
