from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.previews import PreviewSerializer
from tournaments.api.serializers.stages import (
    EndInputSerializer,
    LateEntryInputSerializer,
    ParticipantSerializer,
    RoundInputSerializer,
    StageInputSerializer,
    StageSerializer,
    StageUpdateSerializer,
)
from tournaments.models import Stage, Tournament
from tournaments.services.draws import draws, rounds, stages
from tournaments.services.entries import late_entries
from tournaments.services.results.previews import preview


@extend_schema(tags=["Stages"])
class StagesView(ApiView):
    serializer_class = StageSerializer

    @extend_schema(operation_id="list_stages", responses=StageSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(tournament.stages.visible_to(self.actor))

    @extend_schema(
        operation_id="draw_stage",
        request=StageInputSerializer,
        responses={201: StageSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """A setting that does not apply to the format is refused."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(StageInputSerializer)
        format = data.pop("format")
        publish = data.pop("publish")
        name = data.pop("name", "")
        shuffle = data.pop("shuffle")
        checked_in_only = data.pop("checked_in_only")
        settings: draws.StageSettings = data
        stage = draws.draw_stage(
            self.actor,
            tournament,
            format,
            publish,
            name,
            shuffle,
            checked_in_only,
            **settings,
        )
        return Response(self.get_serializer(stage).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Stages"])
class StageView(ApiView):
    serializer_class = StageSerializer

    @extend_schema(operation_id="get_stage")
    def get(self, request: Request, **ids: str) -> Response:
        stage = find(Stage, self.actor, ids["stage"])
        return Response(self.get_serializer(stage).data)

    @extend_schema(operation_id="change_stage", request=StageUpdateSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(StageUpdateSerializer)
        later_games = data.pop("later_games", None)
        changes: stages.StageChanges = data
        stage = stages.update_stage(self.actor, stage, later_games, **changes)
        return Response(self.get_serializer(stage).data)

    @extend_schema(operation_id="discard_stage", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """Only while none of its games has play or a result that stands.

        Reset those first.
        """
        stage = find(Stage, self.actor, ids["stage"])
        stages.discard_stage(self.actor, stage)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Stages"])
class PreviewChangeStageView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(operation_id="preview_change_stage", request=StageUpdateSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(StageUpdateSerializer)
        data.pop("later_games", None)
        changes: stages.StageChanges = data
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, stage.tournament)
        effects = preview(
            stage.tournament,
            partial(stages.update_stage, self.actor, stage, **changes),
        )
        return Response(self.get_serializer(effects).data)


@extend_schema(tags=["Stages"])
class PublishStageView(ApiView):
    serializer_class = StageSerializer

    @extend_schema(operation_id="publish_stage", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        stage = find(Stage, self.actor, ids["stage"])
        stage = stages.publish_stage(self.actor, stage)
        return Response(self.get_serializer(stage).data)


@extend_schema(tags=["Stages"])
class EndStageView(ApiView):
    serializer_class = StageSerializer

    @extend_schema(operation_id="end_stage", request=EndInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """For open play, or Swiss before its last round.

        The table becomes final and fills any later stage.
        """
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(EndInputSerializer)
        stage = stages.end_stage(
            self.actor, stage, ended=data["ended"], later_games=data.get("later_games")
        )
        return Response(self.get_serializer(stage).data)


@extend_schema(tags=["Stages"])
class PreviewEndStageView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(operation_id="preview_end_stage", request=EndInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(EndInputSerializer)
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, stage.tournament)
        effects = preview(
            stage.tournament,
            partial(stages.end_stage, self.actor, stage, ended=data["ended"]),
        )
        return Response(self.get_serializer(effects).data)


@extend_schema(tags=["Stages"])
class PairSwissRoundView(ApiView):
    serializer_class = StageSerializer

    @extend_schema(
        operation_id="pair_swiss_round",
        request=RoundInputSerializer,
        responses={201: StageSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(RoundInputSerializer)
        stage = rounds.pair_next_round(
            self.actor,
            stage,
            publish=data["publish"],
            allow_rematch=data["allow_rematch"],
        )
        return Response(self.get_serializer(stage).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Stages"])
class DiscardSwissRoundView(ApiView):
    @extend_schema(operation_id="discard_swiss_round", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        stage = find(Stage, self.actor, ids["stage"])
        rounds.discard_round(self.actor, stage)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Stages"])
class ParticipantsView(ApiView):
    serializer_class = ParticipantSerializer

    @extend_schema(
        operation_id="list_participants", responses=ParticipantSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """The stage's field in seed order.

        A place that an earlier table has yet to fill has no entry.
        """
        stage = find(Stage, self.actor, ids["stage"])
        return self.list_response(stage.participants.all())

    @extend_schema(
        operation_id="enter_late",
        request=LateEntryInputSerializer,
        responses=StageSerializer,
    )
    def post(self, request: Request, **ids: str) -> Response:
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(LateEntryInputSerializer)
        stage = late_entries.enter_late(
            self.actor,
            stage,
            entry=data["entry"],
            group=data.get("group", ""),
            later_games=data.get("later_games"),
        )
        return Response(StageSerializer(stage).data)


@extend_schema(tags=["Stages"])
class PreviewEnterLateView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(operation_id="preview_enter_late", request=LateEntryInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(LateEntryInputSerializer)
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, stage.tournament)
        effects = preview(
            stage.tournament,
            partial(
                late_entries.enter_late,
                self.actor,
                stage,
                entry=data["entry"],
                group=data.get("group", ""),
            ),
        )
        return Response(self.get_serializer(effects).data)
