from datetime import timedelta

from django.core import signing

from league.errors import NotFound
from league.models import Account, Actor

LINK_LASTS = timedelta(days=1)


def address_in(actor: Actor, key: str) -> str:
    """The address in a confirmation link, which opens only for its own account."""
    try:
        return str(
            signing.loads(key, salt=address_salt(actor.signed_in()), max_age=LINK_LASTS)
        )
    except signing.BadSignature:
        raise NotFound(
            "This link has been used, has run out or is for another account. "
            "Ask for a new one under Account."
        ) from None


def address_salt(account: Account) -> str:
    """A link ends once the address or the password has changed."""
    return f"confirm address {account.id} {account.email} {account.password}"
