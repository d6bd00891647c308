import re
from typing import Any

from django import forms

from games.forms.results import score_field
from games.models import Protest
from games.queries.protests.rulings import remedies_for
from games.rules.protests import Level, Remedy
from games.rules.sheets.wording import period_name
from games.services.protests.remedies import PUNISHMENTS
from inspections.forms.petitions import WithPhotos
from inspections.models import Figure
from league.forms.fields import PhotosField, model_field, prose
from tournaments.forms.changes import ChangeForm
from tournaments.rules.outcomes import QUARTERS, Side

# The remedies that each term belongs to. The page shows it only for those.
TERMS = {
    "home_score": [Remedy.AMEND_SCORE],
    "visitor_score": [Remedy.AMEND_SCORE],
    "figure": [Remedy.DISQUALIFY_FIGURE],
    "side": [Remedy.DISQUALIFY_COACH, Remedy.SUSPEND],
    "until": [Remedy.SUSPEND],
    "forfeited_by": [Remedy.FORFEIT, *PUNISHMENTS],
}


class ProtestForm(WithPhotos):
    text = prose("What happened?")
    rule = model_field(
        Protest,
        "rule",
        label="Which rule?",
        help_text=(
            "Such as holding, weight or the play clock. Leave it empty if you are "
            "not sure."
        ),
    )
    period = forms.TypedChoiceField(
        label="When?",
        choices=[("", "The game as a whole, or just now"), (0, "Before kickoff")]
        + [
            (period, period_name(period).capitalize())
            for period in range(1, QUARTERS + 3)
        ],
        coerce=int,
        empty_value=None,
        required=False,
    )
    moment = model_field(
        Protest,
        "moment",
        label="Clock or play",
        help_text="Such as “2:10 left, third down”.",
    )
    call = forms.BooleanField(
        label="It disputes a call by the referee",
        help_text="Play goes on, and the call is reviewed at the next break.",
        required=False,
    )
    photos = PhotosField()


class GroundsForm(forms.Form):
    text = prose("Your reasons")


class AppealForm(WithPhotos):
    text = prose("Why is the decision wrong?")
    photos = PhotosField()


class ReplyForm(WithPhotos):
    text = prose("Your reply")
    photos = PhotosField()


class FigureChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, figure: Figure) -> str:
        return figure.title


class RulingForm(ChangeForm):
    reason = prose(
        "Your reasons", "The league's members can read them. A ruling cannot be edited."
    )
    cites = forms.CharField(
        label="Precedents",
        help_text="The numbers of rulings that you rely on, as in 2, 5.",
        required=False,
        max_length=100,
    )
    supersedes = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, protest: Protest, level: Level, **options: Any) -> None:
        super().__init__(
            initial={"supersedes": protest.ruling and protest.ruling.id}, **options
        )
        remedies = remedies_for(protest, level)
        self.fields["remedy"] = forms.ChoiceField(
            choices=list(remedies.items()), widget=forms.RadioSelect
        )
        if protest.match:
            self._add_terms(protest, level)

    def _add_terms(self, protest: Protest, level: Level) -> None:
        figures = Figure.objects.filter(
            entry__in=protest.teams, withdrawn=False
        ).order_by("entry", "position")
        self.fields["figure"] = FigureChoice(
            figures.select_related("entry", "team_figure"),
            label="Which figure?",
            required=False,
        )
        if level is Level.OFFICIAL:
            return
        teams = [
            (side.value, str(team))
            for side, team in zip(Side, protest.teams, strict=True)
        ]
        self.fields |= {f"{side}_score": score_field(team) for side, team in teams}
        self.fields |= {
            "side": forms.ChoiceField(
                label="Whose coach?",
                choices=[("", "Choose one"), *teams],
                required=False,
            ),
            "until": forms.DateField(
                label="Last day",
                required=False,
                widget=forms.DateInput({"type": "date"}),
            ),
            "forfeited_by": forms.ChoiceField(
                label="Who forfeits the game?",
                choices=[("", "Nobody"), *teams],
                required=False,
                widget=forms.RadioSelect,
            ),
        }

    def terms(self) -> list[tuple[forms.BoundField, str]]:
        return [
            (self[name], " ".join(remedies))
            for name, remedies in TERMS.items()
            if name in self.fields
        ]

    def clean_cites(self) -> list[int]:
        typed = [
            part
            for part in re.split(
                r"(?i)rulings?|and|[\s,;#]", self.cleaned_data["cites"]
            )
            if part
        ]
        if not all(re.fullmatch("[0-9]{1,8}", part) for part in typed):
            raise forms.ValidationError("Give only the rulings' numbers, as in 2, 5.")
        return [int(part) for part in typed]

    def arguments(self) -> dict[str, Any]:
        """Without whatever was typed for another remedy and then hidden."""
        remedy = self.cleaned_data["remedy"]
        return {
            name: value
            for name, value in super().arguments().items()
            if remedy in TERMS.get(name, [remedy])
        }
