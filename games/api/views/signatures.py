from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.sheets import GameSerializer
from games.api.serializers.signatures import (
    CertificateInputSerializer,
    SignatureInputSerializer,
)
from games.queries.sheets.live import game_state
from games.services.sheets.signatures import certify_sheet, sign_sheet
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Match


@extend_schema(tags=["Score sheets"])
class SignSheetView(ApiView):
    serializer_class = GameSerializer

    @extend_schema(
        operation_id="sign",
        request=SignatureInputSerializer,
        responses={201: GameSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """With both coaches and any assigned officials signed, the match is final."""
        match = find(Match, self.actor, ids["match"])
        data = self.validated(SignatureInputSerializer)
        sheet = sign_sheet(
            self.actor,
            match,
            post=data.get("post", ""),
            refused=data["refused"],
            note=data.get("note", ""),
            drawing=data.get("drawing", ""),
            reading=data.get("reading", ""),
        )
        state = game_state(sheet)
        return Response(self.get_serializer(state).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Score sheets"])
class CertifySheetView(ApiView):
    serializer_class = GameSerializer

    @extend_schema(
        operation_id="certify",
        request=CertificateInputSerializer,
        responses={201: GameSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """The director makes a finished sheet final, though someone has refused or has
        not signed.
        """
        match = find(Match, self.actor, ids["match"])
        data = self.validated(CertificateInputSerializer)
        sheet = certify_sheet(
            self.actor, match, data["reason"], data.get("reading", "")
        )
        state = game_state(sheet)
        return Response(self.get_serializer(state).data, status=status.HTTP_201_CREATED)
