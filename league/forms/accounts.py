from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest

from league.forms.fields import time_zone_field
from league.models.notices import Topic


def name_field() -> forms.CharField:
    return forms.CharField(
        label="Your name", max_length=100, widget=forms.TextInput({"autocomplete": "name"})
    )


class NameForm(forms.Form):
    """What sign-up asks for besides an address and a password."""

    name = name_field()
    field_order = ["name"]

    def signup(self, request: HttpRequest, user: Any) -> None:
        user.save_checked(name=self.cleaned_data["name"])


class AccountForm(forms.Form):
    email = forms.EmailField(max_length=254, help_text="You sign in with this.")
    password = forms.CharField(
        strip=False,
        help_text="At least 8 characters.",
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


class SetupForm(AccountForm):
    name = name_field()
    league_name = forms.CharField(max_length=100)
    time_zone = time_zone_field()
    field_order = ["name"]


class PreferencesForm(forms.Form):
    time_zone = time_zone_field()
    time_zone.required = False
    time_zone.help_text = "For deadlines, online games and email. Without one, each event's own zone is used."
    emailed = forms.MultipleChoiceField(
        label="Email me about",
        choices=Topic.choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Every notice reaches your inbox here, whatever you choose.",
    )


class TokenForm(forms.Form):
    name = forms.CharField(label="What it is for", max_length=100)
