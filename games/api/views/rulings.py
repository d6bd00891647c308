from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.rulings import (
    RulingFilter,
    RulingInputSerializer,
    RulingSerializer,
    SearchInputSerializer,
)
from games.models import Protest, Ruling
from games.services.protests import rulings
from league.api.base import ApiView
from league.models import Actor, League
from league.queries.access import find
from tournaments.api.serializers.previews import PreviewSerializer
from tournaments.queries.snapshot import Snapshot
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.previews import preview


@extend_schema(tags=["Protests and rulings"])
class GiveRulingView(ApiView):
    serializer_class = RulingSerializer

    @extend_schema(
        operation_id="give_ruling",
        request=RulingInputSerializer,
        responses={201: RulingSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Its remedy is carried out at once. The commissioner's is final."""
        protest = find(Protest, self.actor, ids["protest"])
        data = self.validated(RulingInputSerializer)
        ruling = _rule_on(self.actor, protest, data, data.get("later_games"))
        return Response(
            self.get_serializer(ruling).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Protests and rulings"])
class PreviewRulingView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(operation_id="preview_ruling", request=RulingInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        protest = find(Protest, self.actor, ids["protest"])
        data = self.validated(RulingInputSerializer)
        effects = preview(
            protest.tournament, partial(_rule_on, self.actor, protest, data)
        )
        return Response(self.get_serializer(effects).data)


@extend_schema(tags=["Protests and rulings"])
class RulingsView(ApiView):
    serializer_class = RulingSerializer
    filterset_class = RulingFilter

    @extend_schema(operation_id="list_rulings", responses=RulingSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        self.actor.signed_in()
        rows = league.rulings.visible_to(self.actor).prefetch_related("cites")
        return self.list_response(rows)


@extend_schema(tags=["Protests and rulings"])
class SearchRulingsView(ApiView):
    serializer_class = RulingSerializer

    @extend_schema(
        operation_id="search_rulings",
        request=SearchInputSerializer,
        responses=RulingSerializer(many=True),
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        data = self.validated(SearchInputSerializer)
        rows = (
            league.rulings.visible_to(self.actor)
            .search(data["words"])
            .prefetch_related("cites")
        )
        return self.list_response(rows)


@extend_schema(tags=["Protests and rulings"])
class RulingView(ApiView):
    serializer_class = RulingSerializer

    @extend_schema(operation_id="get_ruling")
    def get(self, request: Request, **ids: str) -> Response:
        ruling = find(Ruling, self.actor, ids["ruling"])
        return Response(self.get_serializer(ruling).data)


def _rule_on(
    actor: Actor,
    protest: Protest,
    data: dict[str, Any],
    later_games: LaterGames | None,
    trial: Snapshot | None = None,
) -> Ruling:
    remedy = data["remedy"]
    return rulings.rule_on(
        actor,
        protest,
        data["reason"],
        remedy["type"],
        later_games=later_games,
        supersedes=data.get("supersedes"),
        cites=data.get("cites", ()),
        home_score=remedy.get("home_score"),
        visitor_score=remedy.get("visitor_score"),
        forfeited_by=remedy.get("forfeited_by"),
        figure=remedy.get("figure"),
        side=remedy.get("side"),
        until=remedy.get("until"),
        trial=trial,
    )
