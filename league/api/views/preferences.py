from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.preferences import CalendarSerializer, PreferencesSerializer
from league.queries.preferences import emailed_topics
from league.services.accounts.calendars import issue_calendar_link, revoke_calendar
from league.services.notices.preferences import set_preferences


@extend_schema(tags=["Notices and tasks"])
class PreferencesView(ApiView):
    serializer_class = PreferencesSerializer

    @extend_schema(operation_id="get_preferences")
    def get(self, request: Request) -> Response:
        account = self.actor.signed_in()
        preferences = {
            "time_zone": account.time_zone,
            "emailed": emailed_topics(account),
        }
        return Response(self.get_serializer(preferences).data)

    @extend_schema(operation_id="change_preferences", request=PreferencesSerializer)
    def patch(self, request: Request) -> Response:
        data = self.validated(PreferencesSerializer)
        account = set_preferences(
            self.actor, time_zone=data.get("time_zone"), emailed=data.get("emailed")
        )
        preferences = {
            "time_zone": account.time_zone,
            "emailed": emailed_topics(account),
        }
        return Response(self.get_serializer(preferences).data)


@extend_schema(tags=["Notices and tasks"])
class CalendarAddressView(ApiView):
    serializer_class = CalendarSerializer

    @extend_schema(
        operation_id="issue_calendar_address",
        request=None,
        responses={201: CalendarSerializer},
    )
    def post(self, request: Request) -> Response:
        """A secret address for the caller's games as iCalendar.

        It replaces any earlier one.
        """
        calendar = {"url": issue_calendar_link(self.actor)}
        return Response(
            self.get_serializer(calendar).data, status=status.HTTP_201_CREATED
        )

    @extend_schema(operation_id="revoke_calendar_address", responses={204: None})
    def delete(self, request: Request) -> Response:
        revoke_calendar(self.actor)
        return Response(status=status.HTTP_204_NO_CONTENT)
