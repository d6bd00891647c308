from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.comments import CommentInputSerializer
from league.api.serializers.committee import MatterSerializer
from league.api.serializers.rulebooks import EditionSerializer
from league.models import CommitteeItem, Edition
from league.queries.access import find
from tournaments.api.serializers.committee import AdoptionInputSerializer
from tournaments.models import Tournament
from tournaments.services.committee import adopt, ask_for_feedback, cancel_edition


@extend_schema(tags=["Rulebook and committee"])
class CancelRulebookEditionView(ApiView):
    serializer_class = EditionSerializer

    @extend_schema(operation_id="cancel_rulebook_edition", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """Only the newest, and only before it begins. Its proposal is open again."""
        edition = find(Edition, self.actor, ids["edition"])
        edition = cancel_edition(self.actor, edition)
        return Response(self.get_serializer(edition).data)


@extend_schema(tags=["Rulebook and committee"])
class AskDirectorsForFeedbackView(ApiView):
    serializer_class = MatterSerializer

    @extend_schema(
        operation_id="ask_directors_for_feedback",
        request=CommentInputSerializer,
        responses={201: MatterSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(CommentInputSerializer)
        matter = ask_for_feedback(self.actor, tournament, data["text"])
        return Response(
            self.get_serializer(matter).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Rulebook and committee"])
class AdoptProposalView(ApiView):
    serializer_class = EditionSerializer

    @extend_schema(
        operation_id="adopt_proposal",
        request=AdoptionInputSerializer,
        responses={201: EditionSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        matter = find(CommitteeItem, self.actor, ids["matter"])
        data = self.validated(AdoptionInputSerializer)
        edition = adopt(
            self.actor,
            matter,
            starts_on=data["starts_on"],
            tournaments=data.get("tournaments"),
            answer=data["answer"],
        )
        return Response(
            self.get_serializer(edition).data, status=status.HTTP_201_CREATED
        )
