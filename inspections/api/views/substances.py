from django.http import FileResponse
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.petitions import (
    DecisionInputSerializer,
    GroundsInputSerializer,
)
from inspections.api.serializers.substances import (
    ApprovedSerializer,
    SubstanceInputSerializer,
    SubstanceSerializer,
)
from inspections.models import Substance
from inspections.queries.waivers.petitions import coaches_of, discussion
from inspections.services.waivers import petitions, substances
from league.api.base import ApiView
from league.api.serializers.comments import CommentInputSerializer, CommentSerializer
from league.api.serializers.photos import PhotoInputSerializer, PhotoSerializer
from league.downloads import photo_response
from league.models import Photo
from league.queries.access import authorize, find
from league.rules.access import Action
from league.services.photos import prepare_photos
from tournaments.models import Tournament


@extend_schema(tags=["Waivers and substances"])
class SubstanceRequestsView(ApiView):
    serializer_class = SubstanceSerializer

    @extend_schema(
        operation_id="list_substance_requests", responses=SubstanceSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        self.actor.check_known()
        rows = Substance.objects.visible_to(self.actor).filter(tournament=tournament)
        return self.list_response(rows)

    @extend_schema(
        operation_id="request_substance",
        request=SubstanceInputSerializer,
        responses={201: SubstanceSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(SubstanceInputSerializer)
        substance = substances.request_substance(
            self.actor, tournament, data["name"], data["reason"]
        )
        return Response(
            self.get_serializer(substance).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Waivers and substances"])
class ApprovedSubstancesView(ApiView):
    serializer_class = ApprovedSerializer

    @extend_schema(
        operation_id="list_approved_substances", responses=ApprovedSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        authorize(self.actor, Action.SEE_RECORDS, tournament, coaches_of(tournament))
        return self.list_response(Substance.objects.approved_for(tournament))


@extend_schema(tags=["Waivers and substances"])
class SubstanceView(ApiView):
    serializer_class = SubstanceSerializer

    @extend_schema(operation_id="get_substance")
    def get(self, request: Request, **ids: str) -> Response:
        substance = find(Substance, self.actor, ids["id"])
        return Response(self.get_serializer(substance).data)


@extend_schema(tags=["Waivers and substances"])
class DecideSubstanceView(ApiView):
    serializer_class = SubstanceSerializer

    @extend_schema(operation_id="decide_substance", request=DecisionInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        substance = find(Substance, self.actor, ids["id"])
        data = self.validated(DecisionInputSerializer)
        substance = petitions.decide(
            self.actor,
            substance,
            grant=data["grant"],
            reason=data["reason"],
            conditions=data["conditions"],
        )
        return Response(self.get_serializer(substance).data)


@extend_schema(tags=["Waivers and substances"])
class WithdrawSubstanceView(ApiView):
    serializer_class = SubstanceSerializer

    @extend_schema(operation_id="withdraw_substance", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        substance = find(Substance, self.actor, ids["id"])
        substance = petitions.withdraw(self.actor, substance)
        return Response(self.get_serializer(substance).data)


@extend_schema(tags=["Waivers and substances"])
class RevokeSubstanceView(ApiView):
    serializer_class = SubstanceSerializer

    @extend_schema(operation_id="revoke_substance", request=GroundsInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        substance = find(Substance, self.actor, ids["id"])
        data = self.validated(GroundsInputSerializer)
        substance = petitions.revoke(self.actor, substance, data["reason"])
        return Response(self.get_serializer(substance).data)


@extend_schema(tags=["Waivers and substances"])
class SubstanceCommentsView(ApiView):
    serializer_class = CommentSerializer

    @extend_schema(
        operation_id="list_substance_comments", responses=CommentSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        substance = find(Substance, self.actor, ids["id"])
        return self.list_response(discussion(self.actor, substance))

    @extend_schema(
        operation_id="comment_on_substance",
        request=CommentInputSerializer,
        responses={201: CommentSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        substance = find(Substance, self.actor, ids["id"])
        data = self.validated(CommentInputSerializer)
        comment = petitions.comment(self.actor, substance, data["text"])
        return Response(
            self.get_serializer(comment).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Waivers and substances"])
class SubstancePhotosView(ApiView):
    serializer_class = PhotoSerializer

    @extend_schema(
        operation_id="list_substance_photos", responses=PhotoSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        substance = find(Substance, self.actor, ids["id"])
        return self.list_response(Photo.on(substance))

    @extend_schema(
        operation_id="add_substance_photo",
        request=PhotoInputSerializer,
        responses={201: PhotoSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        substance = find(Substance, self.actor, ids["id"])
        data = self.validated(PhotoInputSerializer)
        photo = petitions.add_photos(
            self.actor, substance, prepare_photos([data["file"]])
        )[0]
        return Response(self.get_serializer(photo).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Waivers and substances"])
class DownloadSubstancePhotoView(ApiView):
    @extend_schema(operation_id="download_substance_photo", responses={200: None})
    def get(self, request: Request, **ids: str) -> FileResponse:
        substance = find(Substance, self.actor, ids["id"])
        return photo_response(substance, ids["photo"])
