from typing import Any

from django import forms

from league.forms.imports import ImportForm
from tournaments.models import Stage


class GamesImportForm(ImportForm):
    add_teams = forms.BooleanField(
        label="Add any team that is not here yet", required=False
    )

    def __init__(self, stage: Stage, **options: Any) -> None:
        super().__init__(**options)
        self.fields["add_teams"].initial = not stage.participants.exists()
        if stage.format != Stage.Format.OPEN:
            del self.fields["add_teams"]
