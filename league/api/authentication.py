from django.contrib.auth.models import AnonymousUser
from rest_framework.authentication import SessionAuthentication, TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from league.models import Account, Actor, ApiToken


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


class CardAuthentication(SessionAuthentication):
    """A browser that a sign-in card has opened. Its `auth` is the `Actor`."""

    def authenticate(self, request: Request) -> tuple[AnonymousUser, Actor] | None:
        cardholder = getattr(request._request, "cardholder", None)
        if cardholder is None:
            return None
        self.enforce_csrf(request)
        return AnonymousUser(), cardholder
