from django.contrib.auth.models import AnonymousUser
from rest_framework.exceptions import AuthenticationFailed

from inspections.models import Shift
from league.api.authentication import BearerAuthentication
from league.models import Account


class BearerOrPinAuthentication(BearerAuthentication):
    """Also takes the token that a tablet gets for a PIN, which has no account."""

    def authenticate_credentials(
        self, key: str
    ) -> tuple[Account | AnonymousUser, object]:
        try:
            return super().authenticate_credentials(key)
        except AuthenticationFailed:
            shift = Shift.current(key)
            if shift is None:
                raise
            return AnonymousUser(), shift
