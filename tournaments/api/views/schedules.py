from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.schedules import (
    DelayInputSerializer,
    MakeUpDayInputSerializer,
    MoveUpdateSerializer,
    PlanInputSerializer,
    ScheduleSerializer,
    SeasonInputSerializer,
)
from tournaments.models import Match, Timetable, Tournament
from tournaments.services.scheduling import delays, drafts, timetables
from tournaments.services.scheduling.make_up_days import hold_make_up_day
from tournaments.services.scheduling.places import PlaceChanges


@extend_schema(tags=["Schedules"])
class ScheduleView(ApiView):
    serializer_class = ScheduleSerializer

    @extend_schema(operation_id="get_schedule")
    def get(self, request: Request, **ids: str) -> Response:
        """The director's view, with the draft.

        Published boards and times are on the matches.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        authorize(self.actor, Action.SCHEDULE, tournament)
        timetable = Timetable.of(tournament)
        return Response(self.get_serializer(timetable).data)

    @extend_schema(operation_id="plan_schedule", request=PlanInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Gives a board and time to every match that is not pinned or begun, and
        answers when the search ends.

        If they do not fit, `advice` says why and what would help. It stays a draft, and
        `publish` gets a 409.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(PlanInputSerializer)
        timetable = timetables.plan_schedule(
            self.actor,
            tournament,
            starts_at=data["starts_at"],
            game_minutes=data.get("game_minutes"),
            rest_minutes=data.get("rest_minutes"),
            stage_minutes=data.get("stage_minutes"),
            publish=data["publish"],
            search_seconds=data["search_seconds"],
            move_due_games=data["move_due_games"],
        )
        return Response(self.get_serializer(timetable).data)


@extend_schema(tags=["Schedules"])
class PlanSeasonView(ApiView):
    serializer_class = ScheduleSerializer

    @extend_schema(operation_id="plan_season", request=SeasonInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Meets of one round or several, on the weekday of `first_day`."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(SeasonInputSerializer)
        timetable = timetables.plan_season(
            self.actor,
            tournament,
            first_day=data["first_day"],
            kickoff=data["kickoff"],
            blackouts=data.get("blackouts", ()),
            venues=data.get("venues", ()),
            publish=data["publish"],
            rounds_a_day=data["rounds_a_day"],
            weeks_apart=data["weeks_apart"],
        )
        return Response(self.get_serializer(timetable).data)


@extend_schema(tags=["Schedules"])
class MakeUpDayView(ApiView):
    serializer_class = ScheduleSerializer

    @extend_schema(operation_id="hold_make_up_day", request=MakeUpDayInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Publishes new times for overdue matches, and puts off their deadlines."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(MakeUpDayInputSerializer)
        timetable = hold_make_up_day(self.actor, tournament, **data)
        return Response(self.get_serializer(timetable).data)


@extend_schema(tags=["Schedules"])
class MoveMatchInDraftView(ApiView):
    serializer_class = ScheduleSerializer

    @extend_schema(operation_id="move_match_in_draft", request=MoveUpdateSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        data = self.validated(MoveUpdateSerializer)
        pinned = data.pop("pinned", None)
        changes: PlaceChanges = data
        match = drafts.move_in_draft(self.actor, match, pinned, **changes)
        timetable = Timetable.of(match.tournament)
        return Response(self.get_serializer(timetable).data)


@extend_schema(tags=["Schedules"])
class PublishScheduleView(ApiView):
    serializer_class = ScheduleSerializer

    @extend_schema(operation_id="publish_schedule", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """Only the people whose matches moved are told."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        timetable = drafts.publish_draft(self.actor, tournament)
        return Response(self.get_serializer(timetable).data)


@extend_schema(tags=["Schedules"])
class DiscardDraftScheduleView(ApiView):
    @extend_schema(operation_id="discard_draft_schedule", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        drafts.discard_draft(self.actor, tournament)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Schedules"])
class RunLateView(ApiView):
    serializer_class = ScheduleSerializer

    @extend_schema(operation_id="run_late", request=DelayInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Moves as few matches as it can, and none earlier.

        With 0 minutes it only mends the clashes.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(DelayInputSerializer)
        timetable = delays.run_late(
            self.actor, tournament, minutes=data["minutes"], publish=data["publish"]
        )
        return Response(self.get_serializer(timetable).data)
