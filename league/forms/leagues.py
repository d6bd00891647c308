from django import forms

from league.forms.fields import model_field, time_zone_field
from league.models import League


class LeagueForm(forms.Form):
    name = forms.CharField(label="League name", max_length=100)
    time_zone = time_zone_field()


class LeagueSettingsForm(LeagueForm):
    small_club = model_field(League, "small_club")
