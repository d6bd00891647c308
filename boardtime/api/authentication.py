from django.contrib.auth.models import AnonymousUser
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from inspections.models import Shift
from league.models import Account, ApiToken


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(
        self, key: str
    ) -> tuple[Account | AnonymousUser, ApiToken | Shift]:
        if token := ApiToken.opened_by(key, "account"):
            return token.account, token
        if shift := Shift.current(key):
            return AnonymousUser(), shift
        raise AuthenticationFailed("This token is not known here.")


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
