from django import forms

from league.forms.fields import model_field, time_zone_field
from league.models.records import choices
from league.rules.rulebook import Base
from tournaments.models import Tournament


class DetailsForm(forms.Form):
    name = model_field(Tournament, "name")
    starts_on = model_field(Tournament, "starts_on", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    venue = model_field(Tournament, "venue")
    registration = model_field(
        Tournament, "registration", widget=forms.RadioSelect, initial=Tournament.Registration.ANYONE
    )
    cap = model_field(Tournament, "cap")
    public = model_field(Tournament, "public")
    inspection_required = model_field(Tournament, "inspection_required")


class NewTournamentForm(DetailsForm):
    rulebook = forms.ChoiceField(choices=choices(Base))
    teams = forms.CharField(
        label="Teams, if you have the list",
        help_text="One a line, best seed first: just a coach's name, or “team, coach, email”.",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 4}),
    )

    field_order = ["name", "teams", "rulebook"]

    def clean(self) -> None:
        # The box is ticked to begin with, and a Football Strategy event has no figures to inspect.
        if self.cleaned_data.get("rulebook") == Base.FOOTBALL_STRATEGY:
            self.cleaned_data["inspection_required"] = False


class CopyForm(forms.Form):
    name = model_field(Tournament, "name")
    starts_on = DetailsForm.base_fields["starts_on"]
    teams = forms.BooleanField(
        label="Enter the same teams, seeded by where they finished", initial=True, required=False
    )


class TournamentSettingsForm(DetailsForm):
    time_zone = time_zone_field()
    game_minutes = model_field(Tournament, "game_minutes", min_value=1)
    grace_minutes = model_field(Tournament, "grace_minutes")
    field_order = ["name", "starts_on", "venue", "time_zone", "game_minutes", "grace_minutes"]
