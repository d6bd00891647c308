from django.http import FileResponse
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.protests import (
    ProtestFilter,
    ProtestInputSerializer,
    ProtestSerializer,
)
from games.models import Protest
from games.services.protests import protests
from inspections.models import Equipment, Figure, Waiver
from league.api.base import ApiView
from league.api.serializers.comments import CommentInputSerializer, CommentSerializer
from league.api.serializers.photos import PhotoInputSerializer, PhotoSerializer
from league.downloads import photo_response
from league.models import Comment, Photo
from league.queries.access import find
from league.services.photos import prepare_photos
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.models import Match, Tournament
from tournaments.queries.results.dependence import depending_on


@extend_schema(tags=["Protests and rulings"])
class ProtestsView(ApiView):
    serializer_class = ProtestSerializer
    filterset_class = ProtestFilter

    @extend_schema(operation_id="list_protests", responses=ProtestSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        self.actor.check_known()
        rows = tournament.protests.visible_to(self.actor).prefetch_related(
            "rulings__result", "rulings__cites"
        )
        return self.list_response(rows)


@extend_schema(tags=["Protests and rulings"])
class FileProtestView(ApiView):
    serializer_class = ProtestSerializer

    @extend_schema(
        operation_id="file_protest",
        request=ProtestInputSerializer,
        responses={201: ProtestSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        data = self.validated(ProtestInputSerializer)
        protest = protests.file_protest(
            self.actor,
            match,
            text=data["text"],
            rule=data.get("rule", ""),
            period=data.get("period"),
            moment=data.get("moment", ""),
            call=data["call"],
        )
        return Response(
            self.get_serializer(protest).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Protests and rulings"])
class AppealWaiverView(ApiView):
    serializer_class = ProtestSerializer

    @extend_schema(
        operation_id="appeal_waiver",
        request=CommentInputSerializer,
        responses={201: ProtestSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        waiver = find(Waiver, self.actor, ids["waiver"])
        data = self.validated(CommentInputSerializer)
        protest = protests.appeal_waiver(self.actor, waiver, data["text"])
        return Response(
            self.get_serializer(protest).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Protests and rulings"])
class AppealFigureInspectionView(ApiView):
    serializer_class = ProtestSerializer

    @extend_schema(
        operation_id="appeal_figure_inspection",
        request=CommentInputSerializer,
        responses={201: ProtestSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(CommentInputSerializer)
        protest = protests.appeal_inspection(self.actor, figure, data["text"])
        return Response(
            self.get_serializer(protest).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Protests and rulings"])
class AppealEquipmentInspectionView(ApiView):
    serializer_class = ProtestSerializer

    @extend_schema(
        operation_id="appeal_equipment_inspection",
        request=CommentInputSerializer,
        responses={201: ProtestSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        equipment = find(Equipment, self.actor, ids["equipment"])
        data = self.validated(CommentInputSerializer)
        protest = protests.appeal_inspection(self.actor, equipment, data["text"])
        return Response(
            self.get_serializer(protest).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Protests and rulings"])
class ProtestView(ApiView):
    serializer_class = ProtestSerializer

    @extend_schema(operation_id="get_protest")
    def get(self, request: Request, **ids: str) -> Response:
        protest = find(Protest, self.actor, ids["protest"])
        return Response(self.get_serializer(protest).data)


@extend_schema(tags=["Protests and rulings"])
class DependentMatchesView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(
        operation_id="list_dependent_matches", responses=MatchSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Those whose teams hang on the protested result."""
        protest = find(Protest, self.actor, ids["protest"])
        later = depending_on([protest.match] if protest.match else [])
        rows = Match.objects.visible_to(self.actor).filter(
            id__in=[match.id for match in later]
        )
        return self.list_response(rows)


@extend_schema(tags=["Protests and rulings"])
class ProtestRepliesView(ApiView):
    serializer_class = CommentSerializer

    @extend_schema(
        operation_id="list_protest_replies", responses=CommentSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        protest = find(Protest, self.actor, ids["protest"])
        return self.list_response(Comment.on(protest))

    @extend_schema(
        operation_id="reply_to_protest",
        request=CommentInputSerializer,
        responses={201: CommentSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        protest = find(Protest, self.actor, ids["protest"])
        data = self.validated(CommentInputSerializer)
        comment = protests.reply(self.actor, protest, data["text"])
        return Response(
            self.get_serializer(comment).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Protests and rulings"])
class ProtestPhotosView(ApiView):
    serializer_class = PhotoSerializer

    @extend_schema(
        operation_id="list_protest_photos", responses=PhotoSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        protest = find(Protest, self.actor, ids["protest"])
        return self.list_response(Photo.on(protest))

    @extend_schema(
        operation_id="add_protest_photo",
        request=PhotoInputSerializer,
        responses={201: PhotoSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        protest = find(Protest, self.actor, ids["protest"])
        data = self.validated(PhotoInputSerializer)
        photo = protests.add_photos(
            self.actor, protest, prepare_photos([data["file"]])
        )[0]
        return Response(self.get_serializer(photo).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Protests and rulings"])
class DownloadProtestPhotoView(ApiView):
    @extend_schema(operation_id="download_protest_photo", responses={200: None})
    def get(self, request: Request, **ids: str) -> FileResponse:
        protest = find(Protest, self.actor, ids["protest"])
        return photo_response(protest, ids["photo"])


@extend_schema(tags=["Protests and rulings"])
class AppealRulingView(ApiView):
    serializer_class = ProtestSerializer

    @extend_schema(operation_id="appeal_ruling", request=CommentInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """From an official to the director, or from the director to
        the commissioner.
        """
        protest = find(Protest, self.actor, ids["protest"])
        data = self.validated(CommentInputSerializer)
        protest = protests.appeal_ruling(self.actor, protest, data["text"])
        return Response(self.get_serializer(protest).data)


@extend_schema(tags=["Protests and rulings"])
class PassProtestUpView(ApiView):
    serializer_class = ProtestSerializer

    @extend_schema(operation_id="pass_protest_up", request=CommentInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        protest = find(Protest, self.actor, ids["protest"])
        data = self.validated(CommentInputSerializer)
        protest = protests.refer(self.actor, protest, data["text"])
        return Response(self.get_serializer(protest).data)
