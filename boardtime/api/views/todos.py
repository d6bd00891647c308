from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.todos import TaskSerializer
from boardtime.dashboard.todos import (
    league_todos,
    own_leagues,
    own_tournaments,
    todos_for,
)
from league.api.base import ApiView


@extend_schema(tags=["Notices and tasks"])
class TodosView(ApiView):
    serializer_class = TaskSerializer

    @extend_schema(operation_id="list_todos", responses=TaskSerializer(many=True))
    def get(self, request: Request) -> Response:
        """What waits for the caller, as on their home page."""
        self.actor.check_known()
        rows = todos_for(self.actor, own_tournaments(self.actor)) + league_todos(
            self.actor, own_leagues(self.actor)
        )
        return self.list_response(rows)
