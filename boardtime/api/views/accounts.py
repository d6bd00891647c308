from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.accounts import (
    DeletionInputSerializer,
    NameInputSerializer,
)
from boardtime.exports.files import account_file
from boardtime.privacy import leaving
from boardtime.privacy.renaming import rename_account
from league.api.base import ApiView
from league.api.serializers.accounts import AccountSerializer


@extend_schema(tags=["Accounts and the installation"])
class AccountView(ApiView):
    serializer_class = AccountSerializer

    @extend_schema(operation_id="get_account")
    def get(self, request: Request) -> Response:
        account = self.actor.signed_in()
        return Response(self.get_serializer(account).data)

    @extend_schema(operation_id="change_account", request=NameInputSerializer)
    def patch(self, request: Request) -> Response:
        """The caller's own record in each league takes the new name too."""
        data = self.validated(NameInputSerializer)
        account = rename_account(
            self.actor, data.get("name", "") or self.actor.signed_in().name
        )
        return Response(self.get_serializer(account).data)


@extend_schema(tags=["Accounts and the installation"])
class ExportOwnDataView(ApiView):
    @extend_schema(
        operation_id="export_own_data",
        responses={(200, "application/json"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request) -> FileResponse:
        """What is held about the caller and their children, in the form of a league's
        export.
        """
        return account_file(self.actor)


@extend_schema(tags=["Accounts and the installation"])
class DeleteAccountView(ApiView):
    @extend_schema(
        operation_id="delete_account",
        request=DeletionInputSerializer,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        """It cannot be undone.

        The last operator, or a league's last commissioner, must name another first.
        """
        data = self.validated(DeletionInputSerializer)
        leaving.delete_account(self.actor, data["password"], data["anonymise"])
        return Response(status=status.HTTP_204_NO_CONTENT)
