from typing import Any

from django import forms

from league.forms.fields import MomentField, prose
from tournaments.models import Match
from tournaments.rules.outcomes import HIGHEST_SCORE, Side


class ProposalForm(forms.Form):
    starts_at = MomentField("A time that suits you")
    venue = forms.CharField(
        label="Where?",
        max_length=100,
        required=False,
        help_text=(
            "Whoever can see the game can read this, so keep a home address for the "
            "note."
        ),
    )
    note = forms.CharField(
        max_length=200,
        required=False,
        help_text="Only your opponent and the staff can read this.",
    )

    def __init__(self, online: bool, **options: Any) -> None:
        super().__init__(**options)
        if online:
            del self.fields["venue"]


class EndGameForm(forms.Form):
    def __init__(self, match: Match, **options: Any) -> None:
        super().__init__(**options)
        for side in Side:
            self.fields[f"{side}_score"] = forms.IntegerField(
                label=f"Points for {getattr(match, side) or side}",
                min_value=0,
                max_value=HIGHEST_SCORE,
            )


class ErrorForm(forms.Form):
    text = prose("What happened?", "Say when in the game, and what you expected.")
    suspend = forms.BooleanField(
        label="Suspend the game until the director answers", required=False
    )


class AnswerForm(forms.Form):
    answer = prose("Your answer", "Both coaches read it.")
