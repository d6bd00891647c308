"""Personal API tokens. One may do whatever its account may."""

from django.db import transaction

from league.errors import Conflict
from league.models import Account, Actor, ApiToken

MOST_TOKENS = 50


def issue_api_token(account: Account, name: str = "From the command line") -> str:
    return ApiToken.issue(account=account, name=name)


@transaction.atomic
def add_token(actor: Actor, name: str) -> tuple[ApiToken, str]:
    account = actor.signed_in()
    if account.api_tokens.count() >= MOST_TOKENS:
        raise Conflict(
            f"An account holds at most {MOST_TOKENS} tokens. Revoke one first."
        )
    token = ApiToken(account=account, name=name)
    secret = token.renew()
    token.check_fields()
    return token, secret


def revoke_token(actor: Actor, token: ApiToken) -> None:
    actor.signed_in().api_tokens.filter(id=token.id).delete()
