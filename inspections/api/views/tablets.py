from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.tablets import (
    HeldUploadSerializer,
    PairingSerializer,
    PinInputSerializer,
    TabletInputSerializer,
    TabletSerializer,
    UploadReviewInputSerializer,
)
from inspections.models import HeldUpload, Tablet
from inspections.services.station import tablets
from inspections.services.station.uploads import review_uploads
from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.models import Tournament


@extend_schema(tags=["Tablets"])
class TabletsView(ApiView):
    serializer_class = TabletSerializer

    @extend_schema(operation_id="list_tablets", responses=TabletSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        authorize(self.actor, Action.PAIR_TABLET, tournament)
        return self.list_response(tournament.tablets.all())

    @extend_schema(
        operation_id="offer_pairing",
        request=TabletInputSerializer,
        responses={201: PairingSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(TabletInputSerializer)
        tablet, link = tablets.offer_pairing(self.actor, tournament, data["name"])
        pairing = {"id": tablet.id, "link": link}
        return Response(PairingSerializer(pairing).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Tablets"])
class RevokeTabletView(ApiView):
    serializer_class = TabletSerializer

    @extend_schema(operation_id="revoke_tablet", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        tablet = find(Tablet, self.actor, ids["tablet"])
        tablet = tablets.revoke_tablet(self.actor, tablet)
        return Response(self.get_serializer(tablet).data)


@extend_schema(tags=["Tablets"])
class SetTabletPinView(ApiView):
    @extend_schema(
        operation_id="set_tablet_pin", request=PinInputSerializer, responses={204: None}
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(PinInputSerializer)
        tablets.set_pin(self.actor, tournament, person=data["person"], pin=data["pin"])
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Tablets"])
class HeldUploadsView(ApiView):
    serializer_class = HeldUploadSerializer

    @extend_schema(
        operation_id="list_held_uploads", responses=HeldUploadSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """What revoked tablets sent, and the director has yet to review."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        authorize(self.actor, Action.REVIEW_UPLOAD, tournament)
        rows = HeldUpload.objects.waiting().filter(entry__tournament=tournament)
        return self.list_response(rows)


@extend_schema(tags=["Tablets"])
class ReviewHeldUploadView(ApiView):
    serializer_class = HeldUploadSerializer

    @extend_schema(
        operation_id="review_held_upload", request=UploadReviewInputSerializer
    )
    def post(self, request: Request, **ids: str) -> Response:
        upload = find(HeldUpload, self.actor, ids["upload"])
        data = self.validated(UploadReviewInputSerializer)
        review_uploads(self.actor, upload.entry.tournament, [upload], data["accept"])
        upload.refresh_from_db()
        return Response(self.get_serializer(upload).data)
