from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest

from league.forms.fields import league_kind_field, time_zone_field
from league.models import Account
from league.models.notices import Topic


def name_field() -> forms.CharField:
    return forms.CharField(
        label="Your name",
        max_length=100,
        widget=forms.TextInput({"autocomplete": "name"}),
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
    kind = league_kind_field()
    time_zone = time_zone_field()
    field_order = ["name"]


class PasswordCheckForm(forms.Form):
    """For a change that someone who only found the account signed in must not make."""

    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, account: Account, **options: Any) -> None:
        super().__init__(**options)
        if not account.has_usable_password():
            del self.fields["password"]


class AddressForm(PasswordCheckForm):
    email = forms.EmailField(label="Email address", max_length=254)
    field_order = ["email"]


class DeletionForm(PasswordCheckForm):
    anonymize = forms.BooleanField(
        label="Also anonymize my records and my children's", required=False
    )
    sure = forms.BooleanField(label="I understand that this cannot be undone")
    field_order = ["anonymize"]


class PreferencesForm(forms.Form):
    time_zone = time_zone_field()
    time_zone.required = False
    time_zone.help_text = (
        "For deadlines, online games and email. "
        "Without one, each event's own zone is used."
    )
    emailed = forms.MultipleChoiceField(
        label="Email me about",
        choices=Topic.choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Every notice reaches your inbox here, whatever you choose.",
    )


class TokenForm(forms.Form):
    name = forms.CharField(label="What it is for", max_length=100)
