from typing import Any

from django import forms

from games.models import Contest
from games.queries.statistics.box_scores import players_on
from games.rules.honors.contests import Measure, Scoring, Skill
from inspections.models import Figure
from league.forms.fields import model_field
from tournaments.models import Entry

KINDS = [
    (Skill.KICKING, "Kicking: the longest kick, in yards"),
    (Skill.PASSING, "Passing: the most points in all"),
    (Skill.SPEED, "Speed: the fastest time, in seconds"),
    (Skill.STRENGTH, "Strength: the most weight pushed, in grams"),
]
MEASURES = [(measure.value, measure.capitalize()) for measure in Measure]
SCORINGS = [
    (Scoring.BEST.value, "The best attempt"),
    (Scoring.TOTAL.value, "All attempts added up"),
]
USUAL = ("", "As above")


class NewContestForm(forms.Form):
    kind = forms.ChoiceField(
        label="What kind of contest?", choices=KINDS, widget=forms.RadioSelect
    )
    attempts = model_field(Contest, "attempts")
    name = model_field(Contest, "name", required=False)
    measure = forms.ChoiceField(
        label="Measured in", choices=[USUAL, *MEASURES], required=False
    )
    scoring = forms.ChoiceField(
        label="What counts", choices=[USUAL, *SCORINGS], required=False
    )


class ContestForm(forms.Form):
    name = model_field(Contest, "name")
    attempts = model_field(Contest, "attempts")
    measure = forms.ChoiceField(label="Measured in", choices=MEASURES)
    scoring = forms.ChoiceField(label="What counts", choices=SCORINGS)


def _mark_field(label: str, help_text: str = "") -> forms.CharField:
    keypad = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
    return forms.CharField(
        label=label, help_text=help_text, required=False, max_length=20, widget=keypad
    )


class AttemptsForm(forms.Form):
    """One team's line of the sheet."""

    tiebreaker = _mark_field("Tiebreaker attempt", "Only for a team that is tied.")
    figure = forms.ModelChoiceField(
        Figure.objects.none(),
        label="Player",
        required=False,
        help_text="A win then goes on the player's page too.",
    )

    def __init__(self, contest: Contest, entry: Entry, **options: Any) -> None:
        super().__init__(**options)
        self.names = [f"attempt_{number}" for number in contest.attempt_numbers]
        for number, name in enumerate(self.names, 1):
            self.fields[name] = _mark_field(f"Attempt {number}")
        players = {figure.id: each.name for each, figure in players_on(entry).items()}

        if saved := contest.contestants.filter(entry=entry).first():
            self.initial = dict(zip(self.names, saved.attempts, strict=True))
            self.initial["tiebreaker"] = saved.tiebreaker_attempt
            if saved.figure:
                self.initial["figure"] = saved.figure.id
                # It may have left the roster since.
                players.setdefault(saved.figure.id, str(saved.figure))
        else:
            del self.fields["tiebreaker"]
        if to_come := [name for name in self.names if not self.initial.get(name)]:
            self.fields[to_come[0]].widget.attrs["autofocus"] = True

        field: Any = self.fields["figure"]
        field.queryset = entry.figures.all()
        field.choices = [("", "Not named"), *players.items()]
        if not players:
            del self.fields["figure"]

    def attempt_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.names]

    def other_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.names]

    def arguments(self) -> dict[str, Any]:
        """For `record_attempts`."""
        values = dict(self.cleaned_data)
        values["attempts"] = [values.pop(name) for name in self.names]
        return values
