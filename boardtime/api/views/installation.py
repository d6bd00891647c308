from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.installation import (
    BackupQuerySerializer,
    FounderInputSerializer,
    InstallationSerializer,
    SecondFolderInputSerializer,
)
from boardtime.ops.hosting import backups, operating
from boardtime.ops.hosting.downloads import backup_file
from league.api.base import ApiView
from league.api.serializers.accounts import AccountSerializer


@extend_schema(tags=["Accounts and the installation"])
class InstallationView(ApiView):
    serializer_class = InstallationSerializer

    @extend_schema(operation_id="get_installation")
    def get(self, request: Request) -> Response:
        """For the operator."""
        installation = operating.status(self.actor)
        return Response(self.get_serializer(installation).data)


@extend_schema(tags=["Accounts and the installation"])
class FoundersView(ApiView):
    serializer_class = AccountSerializer

    @extend_schema(operation_id="list_founders", responses=AccountSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The accounts that the operator has allowed to create leagues."""
        return self.list_response(operating.founders(self.actor))

    @extend_schema(operation_id="set_founder", request=FounderInputSerializer)
    def post(self, request: Request) -> Response:
        data = self.validated(FounderInputSerializer)
        account = operating.set_founder(self.actor, data["email"], data["founder"])
        return Response(self.get_serializer(account).data)


@extend_schema(tags=["Accounts and the installation"])
class DownloadBackupView(ApiView):
    @extend_schema(
        operation_id="download_backup",
        parameters=[BackupQuerySerializer],
        responses={(200, "application/zip"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request) -> FileResponse:
        """For the operator. It holds every league's data and the secret key."""
        query = BackupQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        return backup_file(self.actor, query.validated_data["automatic"])


@extend_schema(tags=["Accounts and the installation"])
class BackUpNowView(ApiView):
    serializer_class = InstallationSerializer

    @extend_schema(operation_id="back_up_now", request=None)
    def post(self, request: Request) -> Response:
        """Makes the next rolling backup at once."""
        backups.back_up_now(self.actor)
        installation = operating.status(self.actor)
        return Response(self.get_serializer(installation).data)


@extend_schema(tags=["Accounts and the installation"])
class SetSecondFolderView(ApiView):
    serializer_class = InstallationSerializer

    @extend_schema(
        operation_id="set_second_folder", request=SecondFolderInputSerializer
    )
    def post(self, request: Request) -> Response:
        """Names a folder that each rolling backup is copied to."""
        data = self.validated(SecondFolderInputSerializer)
        backups.set_second_folder(self.actor, data["folder"])
        installation = operating.status(self.actor)
        return Response(self.get_serializer(installation).data)
