from typing import Any

from django import forms

from games.services.results.no_shows import BOTH, PLAYING, POSTPONE
from tournaments.models import Match


class NoShowForm(forms.Form):
    def __init__(self, match: Match, **options: Any) -> None:
        super().__init__(**options)
        points = match.tournament.rules.number("points.forfeit")
        self.fields["decision"] = forms.ChoiceField(
            label="What happens to the game?",
            widget=forms.RadioSelect,
            choices=[
                (PLAYING, "Nothing: both coaches are here, so check them in"),
                (POSTPONE, "Postpone it, to be played later"),
                *(
                    (entry.id, f"{entry} forfeits, and loses {points}–0")
                    for entry in match.entries
                ),
                (BOTH, "Both teams forfeit"),
            ],
        )
