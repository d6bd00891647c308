from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Moment, Ref, Reply, Text
from boardtime.api.topics.matches import MatchReply
from boardtime.api.topics.tournaments import BoardBody, BoardReply
from games.services import calling
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Board, Entry, Match, Move, Timetable, Tournament, Window
from tournaments.models.timetables import DAY_MINUTES
from tournaments.queries.scheduling.delays import forecast_finish, on_deck
from tournaments.queries.scheduling.planning import pending_moves
from tournaments.queries.scheduling.schedules import schedule_problems
from tournaments.queries.scheduling.timetables import Comparison, format_comparisons
from tournaments.queries.versions import until_changed
from tournaments.services.scheduling import boards, delays, drafts, timetables, windows
from tournaments.services.scheduling.boards import MOST_BOARDS
from tournaments.services.scheduling.solving import MOST_SEARCH_SECONDS, SEARCH_SECONDS

route = Routes("Schedules")


def minutes(least: int, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=DAY_MINUTES, **options)


class Publishing(Body):
    publish = serializers.BooleanField(
        default=False, help_text="Publishes the whole draft at once."
    )


class PlanBody(Publishing):
    starts_at = Moment()
    game_minutes = minutes(1, required=False)
    rest_minutes = minutes(0, required=False)
    stage_minutes = serializers.DictField(
        child=minutes(1, allow_null=True),
        required=False,
        help_text="By stage id, where games differ in length.",
    )
    search_seconds = serializers.IntegerField(
        min_value=0, max_value=MOST_SEARCH_SECONDS, default=SEARCH_SECONDS
    )
    move_due_games = serializers.BooleanField(
        default=False,
        help_text="Otherwise a match whose time has come is taken to be under way on paper.",
    )


class SeasonBody(Publishing):
    first_day = serializers.DateField()
    kickoff = serializers.TimeField(help_text="In the tournament's zone.")
    blackouts = serializers.ListField(
        child=serializers.DateField(), required=False, max_length=366
    )
    venues = serializers.ListField(
        child=serializers.CharField(max_length=100), required=False, max_length=100
    )


class DelayBody(Publishing):
    minutes = minutes(0)


class OutageBody(Publishing):
    starts_at = Moment(required=False)
    ends_at = Moment(required=False, allow_null=True)


class CallingBody(Body):
    calling = serializers.BooleanField()


class MoveChanges(Body):
    board = Ref(Board, allow_null=True)
    starts_at = Moment(allow_null=True)
    venue = Text(max_length=100)
    pinned = serializers.BooleanField()


class WindowBody(Body):
    kind = serializers.ChoiceField(Window.Kind.choices)
    starts_at = Moment()
    ends_at = Moment(
        required=False,
        allow_null=True,
        help_text="Only a board can be out with no end.",
    )
    board = Ref(Board, required=False, allow_null=True)
    entry = Ref(Entry, required=False, allow_null=True)


class CompareBody(Body):
    teams = serializers.IntegerField(min_value=2, max_value=timetables.MOST_COMPARED)
    boards = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=MOST_BOARDS),
        min_length=1,
        max_length=timetables.MOST_HALLS,
    )
    starts_at = Moment()
    game_minutes = minutes(1)
    rest_minutes = minutes(0, default=0)


class ComparisonReply(Body):
    format = serializers.CharField()
    boards = serializers.IntegerField()
    games = serializers.IntegerField()
    least_games = serializers.IntegerField(help_text="For one coach.")
    most_games = serializers.IntegerField()
    finish = Moment()
    fits = serializers.BooleanField()


class ForecastReply(Reply):
    finish = Moment(allow_null=True)
    on_deck = MatchReply(many=True)

    class Meta:
        model = Timetable
        fields = ["finish", "on_deck"]

    @classmethod
    def context_for(cls, actor: Actor, rows: Sequence[Any]) -> dict[str, Any]:
        return MatchReply.context_for(actor, rows[0]["on_deck"])


class WindowReply(Reply):
    class Meta:
        model = Window
        fields = ["id", "tournament", "kind", "starts_at", "ends_at", "board", "entry"]


class MoveReply(Reply):
    class Meta:
        model = Move
        fields = ["match", "board", "starts_at", "venue"]


class ScheduleReply(Reply):
    advice = serializers.ListField(child=serializers.CharField())
    clashes = serializers.SerializerMethodField()
    draft = serializers.SerializerMethodField()
    pinned = serializers.SerializerMethodField()

    class Meta:
        model = Timetable
        fields = [
            *(
                "tournament",
                "starts_at",
                "rest_minutes",
                "calling",
                "search",
                "best_finish",
            ),
            *("advice", "clashes", "draft", "pinned"),
        ]

    def get_clashes(self, timetable: Timetable) -> list[str]:
        return schedule_problems(timetable.tournament)

    @extend_schema_field(MoveReply(many=True))
    def get_draft(self, timetable: Timetable) -> Any:
        return MoveReply(pending_moves(timetable.tournament), many=True).data

    def get_pinned(self, timetable: Timetable) -> list[str]:
        return list(
            timetable.tournament.matches.to_play()
            .filter(pinned=True)
            .values_list("id", flat=True)
        )


@route("GET tournaments/<tournament>/schedule/", reply=ScheduleReply)
def get_schedule(actor: Actor, tournament: Tournament) -> Timetable:
    """The director's view, with the draft. Published boards and times are on the matches."""
    authorize(actor, Action.SCHEDULE, tournament)
    return Timetable.of(tournament)


@route("POST tournaments/<tournament>/schedule/", PlanBody, ScheduleReply, 200)
def plan_schedule(actor: Actor, tournament: Tournament, **fields: Any) -> Timetable:
    """Gives a board and time to every match that is not pinned or begun, and answers when the search ends.

    If they do not fit, `advice` says why and what would help. It stays a draft, and `publish` gets a 409.
    """
    return timetables.plan_schedule(actor, tournament, **fields)


@route("POST tournaments/<tournament>/schedule/season/", SeasonBody, ScheduleReply, 200)
def plan_season(actor: Actor, tournament: Tournament, **fields: Any) -> Timetable:
    """One round a week, on the weekday of `first_day`."""
    return timetables.plan_season(actor, tournament, **fields)


@route("PATCH matches/<match>/draft/", MoveChanges, ScheduleReply)
def move_match_in_draft(actor: Actor, match: Match, **changes: Any) -> Timetable:
    return Timetable.of(drafts.move_in_draft(actor, match, **changes).tournament)


@route(
    "POST tournaments/<tournament>/schedule/publish/", reply=ScheduleReply, status=200
)
def publish_schedule(actor: Actor, tournament: Tournament) -> Timetable:
    """Only the people whose matches moved are told."""
    drafts.publish_draft(actor, tournament)
    return Timetable.of(tournament)


@route("DELETE tournaments/<tournament>/schedule/draft/")
def discard_draft_schedule(actor: Actor, tournament: Tournament) -> None:
    drafts.discard_draft(actor, tournament)


@route("POST tournaments/<tournament>/schedule/delay/", DelayBody, ScheduleReply, 200)
def run_late(actor: Actor, tournament: Tournament, **fields: Any) -> Timetable:
    """Moves as few matches as it can, and none earlier. With 0 minutes it only mends the clashes."""
    return delays.run_late(actor, tournament, **fields)


@route("PATCH boards/<board>/", BoardBody, BoardReply)
def rename_board(actor: Actor, board: Board, **changes: str) -> Board:
    return boards.rename_board(actor, board, **changes)


@route("DELETE boards/<board>/")
def remove_board(actor: Actor, board: Board) -> None:
    """A 409 once a match has been played on it. Those to come keep their times, on spare boards or none."""
    boards.remove_board(actor, board)


@route("POST boards/<board>/out/", OutageBody, ScheduleReply, 200)
def take_board_out(actor: Actor, board: Board, **fields: Any) -> Timetable:
    """Adds a window, by default from now until further notice, and replans. Deleting it ends that."""
    return delays.take_board_out(actor, board, **fields)


@route(
    "POST tournaments/<tournament>/schedule/calling/", CallingBody, ScheduleReply, 200
)
def set_calling(actor: Actor, tournament: Tournament, **fields: bool) -> Timetable:
    """Play with no times: each free board calls the next ready match."""
    return calling.set_calling(actor, tournament, **fields)


@route(
    "POST tournaments/<tournament>/schedule/comparisons/",
    CompareBody,
    [ComparisonReply],
    200,
)
def compare_formats(
    actor: Actor, tournament: Tournament, **fields: Any
) -> list[Comparison]:
    """Saves nothing."""
    return format_comparisons(actor, tournament, **fields)


@route("GET tournaments/<tournament>/forecast/", reply=ForecastReply)
def get_forecast(
    actor: Actor, tournament: Tournament
) -> dict[str, datetime | list[Match] | None]:
    authorize(actor, Action.SEE_RECORDS, tournament)
    return {
        "finish": until_changed(
            [tournament], "finish", lambda: forecast_finish(tournament, timezone.now())
        ),
        "on_deck": on_deck(tournament, timezone.now()),
    }


@route("GET tournaments/<tournament>/windows/", reply=[WindowReply])
def list_windows(actor: Actor, tournament: Tournament) -> QuerySet[Window]:
    """Playing hours, breaks and boards out of service. Only its coach and directors see a team's."""
    return tournament.windows.visible_to(actor)


@route("POST tournaments/<tournament>/windows/", WindowBody, WindowReply)
def add_window(actor: Actor, tournament: Tournament, **fields: Any) -> Window:
    """A coach may add `away` for their own entry."""
    return windows.add_window(actor, tournament, **fields)


@route("DELETE windows/<window>/")
def remove_window(actor: Actor, window: Window) -> None:
    windows.remove_window(actor, window)
