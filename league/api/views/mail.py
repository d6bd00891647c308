from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.mail import FailureSerializer
from league.models import League
from league.queries.access import find
from league.queries.mail import failed_mail
from league.services.notices.mail import retry_mail


@extend_schema(tags=["Notices and tasks"])
class FailedMailView(ApiView):
    serializer_class = FailureSerializer

    @extend_schema(
        operation_id="list_failed_mail", responses=FailureSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """`due_at` is the earliest time for the next attempt, or null once it is given
        up.
        """
        league = find(League, self.actor, ids["league"])
        return self.list_response(failed_mail(self.actor, league))


@extend_schema(tags=["Notices and tasks"])
class RetryFailedMailView(ApiView):
    @extend_schema(
        operation_id="retry_failed_mail", request=None, responses={204: None}
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        retry_mail(self.actor, league)
        return Response(status=status.HTTP_204_NO_CONTENT)
