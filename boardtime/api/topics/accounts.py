from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Reply
from boardtime.hosting import operating
from league.models import Account, Actor, ApiToken
from league.services import tokens

route = Routes("Accounts and the installation")


class AccountReply(Reply):
    may_create_leagues = serializers.BooleanField()

    class Meta:
        model = Account
        fields = ["id", "name", "email", "may_create_leagues", "operator"]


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
