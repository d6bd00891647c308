from collections.abc import Collection, Sequence

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.write_ups import (
    BoxScoreInputSerializer,
    RecapInputSerializer,
    RecapSerializer,
    StatLineSerializer,
)
from games.models import Recap
from games.queries.statistics.lines import stat_lines
from games.services.results.write_ups import type_box_score, write_recap
from league.api import galleries
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Match


@extend_schema(tags=["Statistics and history"])
class BoxScoreView(ApiView):
    serializer_class = StatLineSerializer

    @extend_schema(
        operation_id="get_box_score", responses=StatLineSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """For each team, what was typed, or else what its play log gives."""
        match = find(Match, self.actor, ids["match"])
        return self.list_response(stat_lines(Match.objects.filter(id=match.id)))

    @extend_schema(
        operation_id="type_box_score",
        request=BoxScoreInputSerializer,
        responses=StatLineSerializer(many=True),
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Sent again, it replaces. A coach's holds only their own team's lines."""
        match = find(Match, self.actor, ids["match"])
        lines = self.validated(BoxScoreInputSerializer)["lines"]
        type_box_score(self.actor, match, lines)
        return self.list_response(stat_lines(Match.objects.filter(id=match.id)))


@extend_schema(tags=["Matches"])
class RecapView(ApiView):
    serializer_class = RecapSerializer

    @extend_schema(operation_id="get_recap")
    def get(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        return Response(self.get_serializer(Recap.of(match) or Recap()).data)

    @extend_schema(operation_id="write_recap", request=RecapInputSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        recap = write_recap(self.actor, match, **self.validated(RecapInputSerializer))
        return Response(self.get_serializer(recap).data)


class GameGallery(galleries.Gallery):
    def find_owner(self, ids: dict[str, str]) -> Match:
        return find(Match, self.actor, ids["match"])

    def subject_of(self, owner: Match) -> Recap | None:
        return Recap.of(owner)

    def change(
        self, owner: Match, added: Sequence[bytes], removed: Collection[str]
    ) -> None:
        write_recap(self.actor, owner, photos=added, remove_photos=removed)


@extend_schema(tags=["Matches"])
class GamePhotosView(GameGallery, galleries.PhotosView):
    pass


@extend_schema(tags=["Matches"])
class GamePhotoView(GameGallery, galleries.PhotoView):
    pass
