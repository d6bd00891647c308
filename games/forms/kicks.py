from typing import Any

from django import forms

from games.models import Kick
from games.rules.football.ball import GOAL
from games.rules.online.kick_charts import HELP
from games.rules.sheets.events import Names
from league.forms.fields import prose
from league.models.records import choices
from tournaments.rules.outcomes import Side


def yards(label: str, least: int = 1, required: bool = False) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=least, max_value=GOAL - 1, required=required
    )


class ChartsForm(forms.Form):
    source = forms.CharField(
        label="Where they come from", max_length=200, help_text="The coaches see this."
    )

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for chart, results in HELP.items():
            self.fields[chart] = prose(
                chart.replace("_", " ").capitalize(), f"After each total: {results}."
            )
            self.fields[chart].widget.attrs["rows"] = 11


class KickForm(forms.Form):
    number = forms.IntegerField(min_value=1, widget=forms.HiddenInput)
    kind = forms.ChoiceField(choices=Kick.Kind.choices, widget=forms.HiddenInput)
    side = forms.ChoiceField(choices=choices(Side), widget=forms.HiddenInput)

    def __init__(self, kind: str, **options: Any) -> None:
        super().__init__(**options)
        if kind in (Kick.Kind.FIELD_GOAL, Kick.Kind.PUNT):
            self.fields["distance"] = yards(
                "Yards from the ball to the opponent's goal line", required=True
            )
        if kind == Kick.Kind.PUNT:
            self.fields["yards"] = yards("Length of the punt", required=True)
            self.fields["returned"] = yards("Yards returned", 0)
            self.fields["long_gain"] = forms.BooleanField(
                label="The return is a Long Gain", required=False
            )


class PlayForm(forms.Form):
    """What happens between kicks, as far as the kicks depend on it."""

    type = forms.ChoiceField(
        choices=[
            (type, type)
            for type in ("touchdown", "safety", "possession_lost", "end_period", "try")
        ],
        widget=forms.HiddenInput,
    )
    side = forms.ChoiceField(
        choices=choices(Side), required=False, widget=forms.HiddenInput
    )
    points = forms.IntegerField(required=False, widget=forms.HiddenInput)
    version = forms.IntegerField(widget=forms.HiddenInput)


class OverrideForm(forms.Form):
    def __init__(self, names: Names, **options: Any) -> None:
        super().__init__(**options)
        self.fields["side"] = forms.ChoiceField(
            label="Who has the ball",
            choices=[(s.value, names[s]) for s in Side],
            widget=forms.RadioSelect,
        )
        self.fields["spot"] = yards("Yards from its own goal line", required=True)
        self.fields["reason"] = prose("Why?", "Both coaches are told.")
