from django.contrib.auth.models import AnonymousUser
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from league.models import Account, ApiToken


class BearerAuthentication(TokenAuthentication):
    """An account's API token."""

    keyword = "Bearer"

    def authenticate_credentials(
        self, key: str
    ) -> tuple[Account | AnonymousUser, object]:
        token = ApiToken.opened_by(key, "account")
        if token is None:
            raise AuthenticationFailed("This token is not known here.")
        return token.account, token
