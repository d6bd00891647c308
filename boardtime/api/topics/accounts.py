from typing import Any

from django.db.models import QuerySet
from django.http import FileResponse
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Reply
from boardtime.ops.hosting import operating
from boardtime.privacy import leaving
from boardtime.privacy.renaming import rename_account
from boardtime.views.accounts import account_file
from league.models import Account, Actor, ApiToken
from league.services.accounts import addresses, tokens

route = Routes("Accounts and the installation")


class AccountReply(Reply):
    verified = serializers.BooleanField(help_text="Whether the address is confirmed.")
    may_create_leagues = serializers.BooleanField()

    class Meta:
        model = Account
        fields = ["id", "name", "email", "verified", "may_create_leagues", "operator"]


class NameBody(Body):
    name = serializers.CharField(max_length=100)


class PasswordBody(Body):
    password = serializers.CharField(
        default="",
        trim_whitespace=False,
        help_text="The present one, if the account has one.",
    )


class AddressBody(PasswordBody):
    email = serializers.EmailField(max_length=254)


class ConfirmationBody(Body):
    key = serializers.CharField(help_text="The last part of the emailed link.")


class DeletionBody(PasswordBody):
    anonymise = serializers.BooleanField(
        default=False, help_text="Also anonymizes each of its people."
    )


class TokenBody(Body):
    name = serializers.CharField(max_length=100)


class TokenReply(Reply):
    class Meta:
        model = ApiToken
        fields = ["id", "name", "created_at"]


class NewTokenReply(Body):
    id = serializers.CharField()
    name = serializers.CharField()
    token = serializers.CharField(help_text="Shown only now.")


class InstallationReply(Body):
    last_tick = serializers.DateTimeField(allow_null=True)
    ticking = serializers.BooleanField()
    last_backup = serializers.DateTimeField(allow_null=True)
    last_automatic_backup = serializers.DateTimeField(allow_null=True)
    backup_failure = serializers.CharField(
        help_text="Why the latest rolling backup failed, if it did."
    )
    second_folder = serializers.CharField(
        help_text="Where rolling backups are copied, if anywhere."
    )
    mail_enabled = serializers.BooleanField()
    mail_waiting = serializers.IntegerField()
    mail_waiting_since = serializers.DateTimeField(allow_null=True)
    mail_failing = serializers.IntegerField()
    mail_given_up = serializers.IntegerField()
    last_mail_error = serializers.CharField()


class FounderBody(Body):
    email = serializers.EmailField()
    founder = serializers.BooleanField(default=True)


@route("GET account/", reply=AccountReply)
def get_account(actor: Actor) -> Account:
    return actor.signed_in()


@route("PATCH account/", NameBody, AccountReply)
def change_account(actor: Actor, name: str = "") -> Account:
    """The caller's own record in each league takes the new name too."""
    return rename_account(actor, name or actor.signed_in().name)


@route("POST account/address/", AddressBody, AccountReply, 200)
def change_address(actor: Actor, email: str, password: str) -> Account:
    """Emails a link that confirms this address, new or present. With no mail server it changes at once."""
    return addresses.change_address(actor, email, password)


@route("POST account/address/confirm/", ConfirmationBody, AccountReply, 200)
def confirm_address(actor: Actor, key: str) -> Account:
    return addresses.confirm_address(actor, key)


@route("GET account/export/", file="application/json")
def export_own_data(actor: Actor) -> FileResponse:
    """What is held about the caller and their children, in the form of a league's export."""
    return account_file(actor)


@route("POST account/delete/", DeletionBody)
def delete_account(actor: Actor, password: str, anonymise: bool) -> None:
    """It cannot be undone. The last operator, or a league's last commissioner, must name another first."""
    leaving.delete_account(actor, password, anonymise)


@route("GET tokens/", reply=[TokenReply])
def list_tokens(actor: Actor) -> QuerySet[ApiToken]:
    return actor.signed_in().api_tokens.all()


@route("POST tokens/", TokenBody, NewTokenReply)
def add_token(actor: Actor, name: str) -> dict[str, Any]:
    record, secret = tokens.add_token(actor, name)
    return {"id": record.id, "name": record.name, "token": secret}


@route("DELETE tokens/<api_token>/")
def revoke_token(actor: Actor, api_token: ApiToken) -> None:
    tokens.revoke_token(actor, api_token)


@route("GET installation/", reply=InstallationReply)
def get_installation(actor: Actor) -> operating.Status:
    """For the operator."""
    return operating.status(actor)


@route("GET installation/founders/", reply=[AccountReply])
def list_founders(actor: Actor) -> QuerySet[Account]:
    """The accounts that the operator has allowed to create leagues."""
    return operating.founders(actor)


@route("POST installation/founders/", FounderBody, AccountReply, 200)
def set_founder(actor: Actor, email: str, founder: bool) -> Account:
    return operating.set_founder(actor, email, founder)
