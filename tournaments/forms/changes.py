from typing import Any

from django import forms

from league.forms.fields import prose
from tournaments.services.results.later_games import LaterGames


class ChangeForm(forms.Form):
    """A change that may reach later games. It asks about them if some have begun."""

    # It was refused, and has nothing that could be answered differently.
    dead_end = False

    later_games = forms.TypedChoiceField(
        label="Later games already played",
        choices=[
            (
                LaterGames.VOID.value,
                "Void them: the right teams play any that are still needed",
            ),
            (LaterGames.KEEP.value, "Keep them: they stand as they were played"),
        ],
        coerce=LaterGames,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )

    def own_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name != "later_games"]

    def arguments(self) -> dict[str, Any]:
        """What the service takes, apart from `later_games`."""
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name != "later_games"
        }


class ReasonForm(ChangeForm):
    reason = prose("Why?", "The coaches are told, and it goes on record.")
