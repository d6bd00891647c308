from typing import Any

from django import forms

from league.forms.fields import MomentField, prose
from tournaments.models import Match
from tournaments.rules.outcomes import HIGHEST_SCORE, Side


class ProposalForm(forms.Form):
    starts_at = MomentField("A time that suits you")
    note = forms.CharField(max_length=200, required=False)


class EndGameForm(forms.Form):
    def __init__(self, match: Match, **options: Any) -> None:
        super().__init__(**options)
        for side in Side:
            self.fields[f"{side}_score"] = forms.IntegerField(
                label=f"Points for {getattr(match, side) or side}", min_value=0, max_value=HIGHEST_SCORE
            )


class ErrorForm(forms.Form):
    text = prose("What happened?", "Say when in the game, and what you expected.")
    suspend = forms.BooleanField(label="Suspend the game until the director answers", required=False)


class AnswerForm(forms.Form):
    answer = prose("Your answer", "Both coaches read it.")
