from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.history import HistorySerializer, TallySerializer
from tournaments.models import Entry
from tournaments.queries.entries.history import history_of


@extend_schema(tags=["Entries"])
class HistoryView(ApiView):
    serializer_class = HistorySerializer

    @extend_schema(operation_id="get_history")
    def get(self, request: Request, **ids: str) -> Response:
        """The record of the entry's coach, in every tournament that
        the caller may see.
        """
        entry = find(Entry, self.actor, ids["entry"])
        history = history_of(self.actor, entry)
        return Response(self.get_serializer(history).data)


@extend_schema(tags=["Entries"])
class HeadToHeadView(ApiView):
    serializer_class = TallySerializer

    @extend_schema(operation_id="get_head_to_head")
    def get(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        rival = find(Entry, self.actor, ids["rival"])
        tally = history_of(self.actor, entry).against(rival)
        return Response(self.get_serializer(tally).data)
