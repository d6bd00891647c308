from typing import Any

from django import forms

from league.forms.fields import GalleryForm, LogoField, color_field, model_field
from league.models import Team
from tournaments.models import Entry


class LookForm(GalleryForm):
    color = color_field("Main color")
    second_color = color_field("Second color")
    abbreviation = model_field(
        Team, "abbreviation", help_text="Up to four letters, such as PIT."
    )
    logo = LogoField("Logo")
    remove_logo = forms.BooleanField(label="Remove the logo", required=False)

    def __init__(self, entry: Entry, **options: Any) -> None:
        initial = {
            "color": entry.look.color,
            "second_color": entry.look.second_color,
            "abbreviation": entry.team.abbreviation,
        }
        super().__init__(entry.team, initial=initial, **options)
        if not entry.team.logo:
            del self.fields["remove_logo"]
