from django.http import FileResponse
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.petitions import GroundsInputSerializer
from inspections.api.serializers.waivers import (
    WaiverDecisionInputSerializer,
    WaiverDetailSerializer,
    WaiverInputSerializer,
    WaiverSerializer,
)
from inspections.models import Equipment, Figure, Waiver
from inspections.queries.waivers.petitions import by_urgency, discussion
from inspections.services.waivers import petitions, waivers
from league.api.base import ApiView
from league.api.serializers.comments import CommentInputSerializer, CommentSerializer
from league.api.serializers.photos import PhotoInputSerializer, PhotoSerializer
from league.downloads import photo_response
from league.models import Photo
from league.queries.access import find
from league.services.photos import prepare_photos
from tournaments.models import Tournament


@extend_schema(tags=["Waivers and substances"])
class WaiversView(ApiView):
    serializer_class = WaiverSerializer

    @extend_schema(operation_id="list_waivers", responses=WaiverSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        """Those undecided come first, in the order of the kickoffs
        that hang on them.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        self.actor.check_known()
        listed = Waiver.objects.visible_to(self.actor).filter(tournament=tournament)
        return self.list_response([waiver for waiver, _ in by_urgency(listed)])


@extend_schema(tags=["Waivers and substances"])
class RequestWaiverView(ApiView):
    serializer_class = WaiverDetailSerializer

    @extend_schema(
        operation_id="request_waiver",
        request=WaiverInputSerializer,
        responses={201: WaiverDetailSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(WaiverInputSerializer)
        waiver = waivers.request_waiver(
            self.actor,
            figure,
            rule=data["rule"],
            value=data["value"],
            reason=data["reason"],
            season_ends=data.get("season_ends"),
        )
        return Response(
            self.get_serializer(waiver).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Waivers and substances"])
class RequestEquipmentWaiverView(ApiView):
    serializer_class = WaiverDetailSerializer

    @extend_schema(
        operation_id="request_equipment_waiver",
        request=WaiverInputSerializer,
        responses={201: WaiverDetailSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        equipment = find(Equipment, self.actor, ids["equipment"])
        data = self.validated(WaiverInputSerializer)
        waiver = waivers.request_waiver(
            self.actor,
            equipment,
            rule=data["rule"],
            value=data["value"],
            reason=data["reason"],
            season_ends=data.get("season_ends"),
        )
        return Response(
            self.get_serializer(waiver).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Waivers and substances"])
class WaiverView(ApiView):
    serializer_class = WaiverDetailSerializer

    @extend_schema(operation_id="get_waiver")
    def get(self, request: Request, **ids: str) -> Response:
        waiver = find(Waiver, self.actor, ids["id"])
        return Response(self.get_serializer(waiver).data)


@extend_schema(tags=["Waivers and substances"])
class DecideWaiverView(ApiView):
    serializer_class = WaiverDetailSerializer

    @extend_schema(operation_id="decide_waiver", request=WaiverDecisionInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        waiver = find(Waiver, self.actor, ids["id"])
        data = self.validated(WaiverDecisionInputSerializer)
        waiver = petitions.decide(
            self.actor,
            waiver,
            grant=data["grant"],
            reason=data["reason"],
            conditions=data["conditions"],
            value=data["value"],
        )
        return Response(self.get_serializer(waiver).data)


@extend_schema(tags=["Waivers and substances"])
class WithdrawWaiverView(ApiView):
    serializer_class = WaiverDetailSerializer

    @extend_schema(operation_id="withdraw_waiver", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        waiver = find(Waiver, self.actor, ids["id"])
        waiver = petitions.withdraw(self.actor, waiver)
        return Response(self.get_serializer(waiver).data)


@extend_schema(tags=["Waivers and substances"])
class RevokeWaiverView(ApiView):
    serializer_class = WaiverDetailSerializer

    @extend_schema(operation_id="revoke_waiver", request=GroundsInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        waiver = find(Waiver, self.actor, ids["id"])
        data = self.validated(GroundsInputSerializer)
        waiver = petitions.revoke(self.actor, waiver, data["reason"])
        return Response(self.get_serializer(waiver).data)


@extend_schema(tags=["Waivers and substances"])
class WaiverCommentsView(ApiView):
    serializer_class = CommentSerializer

    @extend_schema(
        operation_id="list_waiver_comments", responses=CommentSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        waiver = find(Waiver, self.actor, ids["id"])
        return self.list_response(discussion(self.actor, waiver))

    @extend_schema(
        operation_id="comment_on_waiver",
        request=CommentInputSerializer,
        responses={201: CommentSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        waiver = find(Waiver, self.actor, ids["id"])
        data = self.validated(CommentInputSerializer)
        comment = petitions.comment(self.actor, waiver, data["text"])
        return Response(
            self.get_serializer(comment).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Waivers and substances"])
class WaiverPhotosView(ApiView):
    serializer_class = PhotoSerializer

    @extend_schema(
        operation_id="list_waiver_photos", responses=PhotoSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        waiver = find(Waiver, self.actor, ids["id"])
        return self.list_response(Photo.on(waiver))

    @extend_schema(
        operation_id="add_waiver_photo",
        request=PhotoInputSerializer,
        responses={201: PhotoSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        waiver = find(Waiver, self.actor, ids["id"])
        data = self.validated(PhotoInputSerializer)
        photo = petitions.add_photos(
            self.actor, waiver, prepare_photos([data["file"]])
        )[0]
        return Response(self.get_serializer(photo).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Waivers and substances"])
class DownloadWaiverPhotoView(ApiView):
    @extend_schema(operation_id="download_waiver_photo", responses={200: None})
    def get(self, request: Request, **ids: str) -> FileResponse:
        waiver = find(Waiver, self.actor, ids["id"])
        return photo_response(waiver, ids["photo"])
