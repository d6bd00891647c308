from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.results import ReasonInputSerializer, ResultInputSerializer
from games.services.results.results import reset_game, submit_result, void_game
from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.api.serializers.previews import PreviewSerializer
from tournaments.models import Match
from tournaments.rules.outcomes import Outcome, typed_stats
from tournaments.services.results.previews import preview
from tournaments.services.results.results import outcome_for


@extend_schema(tags=["Matches"])
class GiveResultView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(operation_id="give_result", request=ResultInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """A referee's or director's is final at once.

        A coach's is reported until the opponent posts the same.
        """
        # The service reads the rest, under its lock.
        match = find(Match, self.actor, ids["match"], joined=["tournament"])
        data = self.validated(ResultInputSerializer)
        outcome = _outcome(match, data)
        match = submit_result(
            self.actor,
            match,
            outcome,
            data["reason"],
            data.get("later_games"),
            _teams(match, data),
            typed_stats(data),
        )
        return Response(self.get_serializer(match).data)


@extend_schema(tags=["Matches"])
class PreviewGiveResultView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(operation_id="preview_give_result", request=ResultInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        match = find(Match, self.actor, ids["match"])
        data = self.validated(ResultInputSerializer)
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, match.tournament)
        outcome = _outcome(match, data)
        effects = preview(
            match.tournament,
            partial(
                submit_result,
                self.actor,
                match,
                outcome,
                data["reason"],
                teams=_teams(match, data),
                typed=typed_stats(data),
            ),
        )
        return Response(self.get_serializer(effects).data)


@extend_schema(tags=["Matches"])
class VoidMatchView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(operation_id="void_match", request=ReasonInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """It counts for neither entry, and in a bracket sends neither on."""
        match = find(Match, self.actor, ids["match"])
        data = self.validated(ReasonInputSerializer)
        match = void_game(
            self.actor,
            match,
            reason=data["reason"],
            later_games=data.get("later_games"),
        )
        return Response(self.get_serializer(match).data)


@extend_schema(tags=["Matches"])
class PreviewVoidMatchView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(operation_id="preview_void_match", request=ReasonInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        match = find(Match, self.actor, ids["match"])
        data = self.validated(ReasonInputSerializer)
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, match.tournament)
        effects = preview(
            match.tournament,
            partial(void_game, self.actor, match, reason=data["reason"]),
        )
        return Response(self.get_serializer(effects).data)


@extend_schema(tags=["Matches"])
class ResetMatchView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(operation_id="reset_match", request=ReasonInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Makes it ready to play again. Its earlier results stay on record."""
        match = find(Match, self.actor, ids["match"])
        data = self.validated(ReasonInputSerializer)
        match = reset_game(
            self.actor,
            match,
            reason=data["reason"],
            later_games=data.get("later_games"),
        )
        return Response(self.get_serializer(match).data)


@extend_schema(tags=["Matches"])
class PreviewResetMatchView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(operation_id="preview_reset_match", request=ReasonInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        match = find(Match, self.actor, ids["match"])
        data = self.validated(ReasonInputSerializer)
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, match.tournament)
        effects = preview(
            match.tournament,
            partial(reset_game, self.actor, match, reason=data["reason"]),
        )
        return Response(self.get_serializer(effects).data)


def _outcome(match: Match, data: dict[str, Any]) -> Outcome:
    return outcome_for(
        match.tournament,
        kind=data["kind"],
        home_score=data.get("home_score"),
        visitor_score=data.get("visitor_score"),
        quarters=data.get("quarters", ()),
        forfeited_by=data.get("forfeited_by"),
    )


def _teams(match: Match, data: dict[str, Any]) -> tuple[str | None, str | None]:
    """Unless the caller names them, those that the match had when it was read."""
    return data.get("home", match.home_id), data.get("visitor", match.visitor_id)
