from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.notices import (
    NoticeFilter,
    NoticeSerializer,
    UnreadSerializer,
)
from league.models import Notice
from league.queries.access import find
from league.queries.notices import unread_count
from league.services.notices.notices import mark_read


@extend_schema(tags=["Notices and tasks"])
class NotificationsView(ApiView):
    serializer_class = NoticeSerializer
    filterset_class = NoticeFilter

    @extend_schema(
        operation_id="list_notifications", responses=NoticeSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        self.actor.check_known()
        rows = Notice.objects.visible_to(self.actor).select_related("person__account")
        return self.list_response(rows)


@extend_schema(tags=["Notices and tasks"])
class MarkNotificationsReadView(ApiView):
    @extend_schema(
        operation_id="mark_notifications_read", request=None, responses={204: None}
    )
    def post(self, request: Request) -> Response:
        mark_read(self.actor)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Notices and tasks"])
class MarkNotificationReadView(ApiView):
    @extend_schema(
        operation_id="mark_notification_read", request=None, responses={204: None}
    )
    def post(self, request: Request, **ids: str) -> Response:
        notice = find(Notice, self.actor, ids["notice"])
        mark_read(self.actor, notice)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Notices and tasks"])
class CountUnreadView(ApiView):
    serializer_class = UnreadSerializer

    @extend_schema(operation_id="count_unread")
    def get(self, request: Request) -> Response:
        self.actor.check_known()
        unread = {"unread": unread_count(self.actor)}
        return Response(self.get_serializer(unread).data)
