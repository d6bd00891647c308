from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.accounts import (
    AccountSerializer,
    AddressInputSerializer,
    ConfirmationInputSerializer,
)
from league.services.accounts import addresses


@extend_schema(tags=["Accounts and the installation"])
class ChangeAddressView(ApiView):
    serializer_class = AccountSerializer

    @extend_schema(operation_id="change_address", request=AddressInputSerializer)
    def post(self, request: Request) -> Response:
        """Emails a link that confirms this address, new or present.

        With no mail server it changes at once.
        """
        data = self.validated(AddressInputSerializer)
        account = addresses.change_address(self.actor, data["email"], data["password"])
        return Response(self.get_serializer(account).data)


@extend_schema(tags=["Accounts and the installation"])
class ConfirmAddressView(ApiView):
    serializer_class = AccountSerializer

    @extend_schema(operation_id="confirm_address", request=ConfirmationInputSerializer)
    def post(self, request: Request) -> Response:
        data = self.validated(ConfirmationInputSerializer)
        account = addresses.confirm_address(self.actor, data["key"])
        return Response(self.get_serializer(account).data)
