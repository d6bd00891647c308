from django.utils import timezone
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body
from boardtime.api.topics.tournaments import TournamentReply
from boardtime.dashboard.event_day import closing
from boardtime.dashboard.event_day.console import HEADINGS, Console, read_console
from boardtime.dashboard.event_day.next_games import NextGame, next_games
from games.services.results import paper_results
from league.errors import SignInNeeded
from league.models import Actor
from league.queries.todos import Todo
from tournaments.models import Tournament

route = Routes("Event day")


class StepReply(Body):
    text = serializers.CharField()
    verb = serializers.CharField()
    url = serializers.CharField(help_text="The path of the page that clears it.")


class ConsoleLineReply(StepReply):
    kind = serializers.CharField(help_text=f"One of: {', '.join(HEADINGS)}.")
    subject = serializers.CharField()


class ConsoleReply(Body):
    games = serializers.IntegerField()
    finished = serializers.IntegerField()
    planned_finish = serializers.DateTimeField(allow_null=True)
    forecast_finish = serializers.DateTimeField(allow_null=True)
    lines = ConsoleLineReply(many=True)


class NextGameReply(Body):
    match = serializers.CharField(source="match.id")
    entry = serializers.CharField(source="entry.id")
    side = serializers.CharField()
    opponent = serializers.CharField()
    uniform = serializers.CharField()
    under_way = serializers.BooleanField(
        help_text="On a score sheet, or on paper since its time has come."
    )
    board = serializers.CharField(source="match.board_id", allow_null=True)
    starts_at = serializers.DateTimeField(source="match.starts_at", allow_null=True)


class StackBody(Body):
    text = serializers.CharField(
        trim_whitespace=False,
        help_text="On each line a game's number and two scores: `12 21 7` or `12 F W`.",
    )
    preview = serializers.BooleanField(
        default=False, help_text="Read the results back, and save nothing."
    )


class StackReply(Body):
    results = serializers.ListField(child=serializers.CharField())


class PlacingReply(Body):
    entry = serializers.CharField(source="id")
    name = serializers.CharField()
    placing = serializers.IntegerField()


class ClosingReportReply(Body):
    closed_at = serializers.DateTimeField(
        source="tournament.closed_at", allow_null=True
    )
    counts = serializers.DictField(child=serializers.IntegerField())
    top = PlacingReply(many=True)


@route("GET tournaments/<tournament>/day/", reply=ConsoleReply)
def get_event_day(actor: Actor, tournament: Tournament) -> Console:
    """The director's console."""
    return read_console(actor, tournament, timezone.now())


@route("GET next-games/", reply=[NextGameReply])
def list_next_games(actor: Actor) -> list[NextGame]:
    """The caller's next few games as a coach."""
    if not actor.known:
        raise SignInNeeded
    return next_games(actor)


@route(
    "POST tournaments/<tournament>/paper-results/", StackBody, StackReply, status=200
)
def enter_paper_results(
    actor: Actor, tournament: Tournament, text: str, preview: bool
) -> dict[str, list[str]]:
    """All or nothing: a 400 names each bad line. The same stack again changes nothing."""
    return {
        "results": paper_results.enter_paper_results(actor, tournament, text, preview)
    }


@route("GET tournaments/<tournament>/close/", reply=[StepReply])
def list_obstacles_to_closing(actor: Actor, tournament: Tournament) -> list[Todo]:
    return closing.obstacles(actor, tournament)


@route("POST tournaments/<tournament>/close/", reply=TournamentReply, status=200)
def close_event(actor: Actor, tournament: Tournament) -> Tournament:
    """Settles the placings. Until it is reopened, a change to a result is a 409."""
    return closing.close_event(actor, tournament)


@route("POST tournaments/<tournament>/reopen/", reply=TournamentReply, status=200)
def reopen_event(actor: Actor, tournament: Tournament) -> Tournament:
    return closing.reopen_event(actor, tournament)


@route("GET tournaments/<tournament>/report/", reply=ClosingReportReply)
def get_closing_report(actor: Actor, tournament: Tournament) -> closing.Report:
    return closing.closing_report(actor, tournament)
