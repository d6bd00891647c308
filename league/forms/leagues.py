from django import forms

from league.forms.fields import (
    LogoField,
    color_field,
    league_kind_field,
    model_field,
    time_zone_field,
)
from league.models import League, PastChampion


class LeagueForm(forms.Form):
    name = forms.CharField(label="League name", max_length=100)
    kind = league_kind_field()
    time_zone = time_zone_field()


class LeagueSettingsForm(LeagueForm):
    description = model_field(
        League,
        "description",
        label="About the league",
        widget=forms.Textarea({"rows": 3}),
    )
    links = forms.CharField(
        help_text="One a line, such as your Facebook group or YouTube channel.",
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 2}),
    )
    color = color_field("League color")
    crest = LogoField("Crest")
    remove_crest = forms.BooleanField(label="Remove the crest", required=False)

    def clean_links(self) -> list[str]:
        # People leave out the https://, as their browsers do.
        typed = self.cleaned_data["links"].split()
        for word in typed:
            if "." not in word:
                raise forms.ValidationError(
                    f"“{word}” is not a web address. Paste only the addresses."
                )
        return [link if "://" in link else f"https://{link}" for link in typed]


class PastChampionForm(forms.Form):
    year = model_field(
        PastChampion,
        "year",
        min_value=1940,
        error_messages={"min_value": "Type all four digits of a year from 1940 on."},
    )
    team = model_field(PastChampion, "team")
    coach = model_field(PastChampion, "coach")
    event = model_field(
        PastChampion, "event", help_text="Such as “Super Bowl XII”, if it had a name."
    )
