"""For the operator of a laptop. A hosted Boardtime answers these with a 409."""

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.installation import (
    HallInputSerializer,
    HallSerializer,
    MailInputSerializer,
    ResetLinkInputSerializer,
    ResetLinkSerializer,
)
from boardtime.ops.hosting import laptop, mail
from league.api.base import ApiView

TAGS = ["Accounts and the installation"]


@extend_schema(tags=TAGS)
class HallView(ApiView):
    serializer_class = HallSerializer

    @extend_schema(operation_id="get_hall")
    def get(self, request: Request) -> Response:
        """Whether a laptop lets other devices on its network connect."""
        server = laptop.control(self.actor)
        hall = {"open": server.hall_is_open, "address": settings.PUBLIC_URL}
        return Response(self.get_serializer(hall).data)

    @extend_schema(operation_id="set_hall", request=HallInputSerializer)
    def post(self, request: Request) -> Response:
        data = self.validated(HallInputSerializer)
        laptop.set_hall(self.actor, data["open"])
        return self.get(request)


@extend_schema(tags=TAGS, responses={204: None})
class MailView(ApiView):
    @extend_schema(operation_id="set_up_mail", request=MailInputSerializer)
    def post(self, request: Request) -> Response:
        """On a laptop. Sends a test message, and keeps the account if that works."""
        data = self.validated(MailInputSerializer)
        mail.set_up_mail(self.actor, **data)
        return Response(status=204)

    @extend_schema(operation_id="turn_off_mail")
    def delete(self, request: Request) -> Response:
        mail.turn_off_mail(self.actor)
        return Response(status=204)


@extend_schema(tags=TAGS)
class ResetLinkView(ApiView):
    serializer_class = ResetLinkSerializer

    @extend_schema(operation_id="make_reset_link", request=ResetLinkInputSerializer)
    def post(self, request: Request) -> Response:
        """On a laptop. A link with which an account's owner chooses a new password."""
        data = self.validated(ResetLinkInputSerializer)
        url = laptop.make_reset_link(self.actor, data["email"])
        return Response(self.get_serializer({"url": url}).data)


@extend_schema(tags=TAGS)
class ShutDownView(ApiView):
    @extend_schema(operation_id="shut_down", request=None, responses={202: None})
    def post(self, request: Request) -> Response:
        """On a laptop. It backs up and stops within a few seconds."""
        laptop.shut_down(self.actor)
        return Response(status=202)
