from typing import Any

from django import forms

from games.forms.results import GameForm
from games.models import Ruling
from league.forms.fields import prose
from tournaments.models import Match


class ProtestForm(forms.Form):
    text = prose("What happened?", "Say when in the game it was, and which rule you believe was broken.")


class RulingForm(GameForm):
    remedy = forms.ChoiceField(choices=Ruling.Remedy.choices, widget=forms.RadioSelect)
    reason = prose("Your reasons", "Both coaches will read this. A ruling cannot be edited.")
    supersedes = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, match: Match, **options: Any) -> None:
        super().__init__(match, **options)
        self.fields["forfeited_by"] = forms.ChoiceField(
            label="Who forfeits?", choices=list(self.teams.items()), required=False, widget=forms.RadioSelect
        )
