from collections.abc import Collection, Sequence

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api import galleries
from league.api.base import ApiView
from league.api.serializers.photos import PhotoInputSerializer
from league.models import Team
from league.queries.access import authorize, find
from league.rules.access import Action
from league.services.photos import prepare_logo
from tournaments.models import Entry
from tournaments.services.entries import looks


@extend_schema(tags=["Entries"])
class LogoView(ApiView):
    @extend_schema(
        operation_id="set_logo", request=PhotoInputSerializer, responses={204: None}
    )
    def post(self, request: Request, **ids: str) -> Response:
        """It belongs to the entry's lasting team."""
        entry = find(Entry, self.actor, ids["entry"])
        authorize(self.actor, Action.STYLE_TEAM, entry.tournament, entry.parties)
        logo = prepare_logo(self.validated(PhotoInputSerializer)["file"])
        looks.set_team_logo(self.actor, entry, logo)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(operation_id="remove_logo", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        looks.set_team_logo(self.actor, find(Entry, self.actor, ids["entry"]), None)
        return Response(status=status.HTTP_204_NO_CONTENT)


class TeamGallery(galleries.Gallery):
    def find_owner(self, ids: dict[str, str]) -> Entry:
        return find(Entry, self.actor, ids["entry"])

    def subject_of(self, owner: Entry) -> Team:
        return owner.team

    def change(
        self, owner: Entry, added: Sequence[bytes], removed: Collection[str]
    ) -> None:
        looks.change_team_photos(self.actor, owner, added, removed)


@extend_schema(tags=["Entries"])
class TeamPhotosView(TeamGallery, galleries.PhotosView):
    pass


@extend_schema(tags=["Entries"])
class TeamPhotoView(TeamGallery, galleries.PhotoView):
    pass
