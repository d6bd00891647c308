from collections.abc import Collection, Sequence

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api import galleries
from league.api.base import ApiView
from league.models import League
from league.queries.access import find
from tournaments.api.serializers.announcements import (
    AnnouncementInputSerializer,
    AnnouncementSerializer,
    NewsInputSerializer,
)
from tournaments.models import Announcement, Tournament
from tournaments.services import announcements


@extend_schema(tags=["Announcements and exceptions"])
class AnnouncementsView(ApiView):
    serializer_class = AnnouncementSerializer

    @extend_schema(
        operation_id="list_announcements", responses=AnnouncementSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(tournament.announcements.all())

    @extend_schema(
        operation_id="post_announcement",
        request=AnnouncementInputSerializer,
        responses={201: AnnouncementSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(AnnouncementInputSerializer)
        announcement = announcements.announce(
            self.actor, tournament, data["text"], data["kind"], data.get("title", "")
        )
        return Response(
            self.get_serializer(announcement).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Announcements and exceptions"])
class LeagueNewsView(ApiView):
    serializer_class = AnnouncementSerializer

    @extend_schema(
        operation_id="list_news", responses=AnnouncementSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """The league's own news, and that of its tournaments."""
        league = find(League, self.actor, ids["league"])
        posts = league.announcements.visible_to(self.actor)
        return self.list_response(posts.filter(kind=Announcement.Kind.NEWS))

    @extend_schema(
        operation_id="post_news",
        request=NewsInputSerializer,
        responses={201: AnnouncementSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        data = self.validated(NewsInputSerializer)
        news = announcements.announce(self.actor, league, **data)
        return Response(self.get_serializer(news).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Announcements and exceptions"])
class AnnouncementView(ApiView):
    serializer_class = AnnouncementSerializer

    @extend_schema(operation_id="edit_news", request=NewsInputSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        """409 for any kind but news."""
        news = find(Announcement, self.actor, ids["announcement"])
        data = self.validated(NewsInputSerializer)
        news = announcements.edit_news(self.actor, news, **data)
        return Response(self.get_serializer(news).data)

    @extend_schema(operation_id="delete_news", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        news = find(Announcement, self.actor, ids["announcement"])
        announcements.delete_news(self.actor, news)
        return Response(status=status.HTTP_204_NO_CONTENT)


class NewsGallery(galleries.Gallery):
    def find_owner(self, ids: dict[str, str]) -> Announcement:
        return find(Announcement, self.actor, ids["announcement"])

    def subject_of(self, owner: Announcement) -> Announcement:
        return owner

    def change(
        self, owner: Announcement, added: Sequence[bytes], removed: Collection[str]
    ) -> None:
        announcements.edit_news(self.actor, owner, photos=added, remove_photos=removed)


@extend_schema(tags=["Announcements and exceptions"])
class NewsPhotosView(NewsGallery, galleries.PhotosView):
    pass


@extend_schema(tags=["Announcements and exceptions"])
class NewsPhotoView(NewsGallery, galleries.PhotoView):
    pass
