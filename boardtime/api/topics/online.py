from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, ModelBody, Moment, Reply, prose
from boardtime.api.topics.matches import MatchReply, points
from games.models import Arrangement, ErrorReport, Kick, KickCharts, ScoreSheet
from games.queries.online.arrangements import arrangements as arrangements_of
from games.queries.online.kicks import readable_charts
from games.rules.football.ball import GOAL
from games.rules.online.kick_charts import HELP
from games.services.online import arrangements, kicks, online
from league.errors import NotFound
from league.models import Actor
from league.models.records import choices
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Match, Tournament
from tournaments.rules.outcomes import Side

route = Routes("Online games")


def yards(meaning: str, least: int = 1, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=least, max_value=GOAL - 1, help_text=meaning, **options
    )


class NoteBody(Body):
    note = serializers.CharField(max_length=200, default="", allow_blank=True)


class ProposedTimeBody(NoteBody):
    starts_at = Moment()
    venue = serializers.CharField(max_length=100, default="", allow_blank=True)


class ProposalAnswerBody(NoteBody):
    accept = serializers.BooleanField(
        help_text="False declines it, or withdraws the caller's own."
    )


class ArrangementReply(Reply):
    class Meta:
        model = Arrangement
        fields = [
            "id",
            "created_at",
            "entry",
            "kind",
            "starts_at",
            "venue",
            "note",
            "proposal",
        ]


class EndGameBody(Body):
    home_score = points()
    visitor_score = points()


class ErrorBody(Body):
    text = prose()
    suspend = serializers.BooleanField(
        default=False, help_text="Halts play until the director answers."
    )


class ErrorAnswerBody(Body):
    answer = prose()


class ErrorReply(Reply):
    class Meta:
        model = ErrorReport
        fields = [
            "id",
            "created_at",
            "match",
            "author",
            "text",
            "suspended_play",
            "answer",
            "answered_by",
        ]


class ChartsBody(ModelBody):
    class Meta:
        model = KickCharts
        fields = ["source", *HELP]
        extra_kwargs = {
            chart: {
                "max_length": 4000,
                "help_text": f"A line for each total from 2 to 12, then {results}.",
            }
            for chart, results in HELP.items()
        }


class ChartsReply(Reply):
    class Meta:
        model = KickCharts
        fields = ["id", "created_at", "source", *HELP]


class KickBody(Body):
    number = serializers.IntegerField(
        min_value=1, help_text="From 1. Sent again, it gives the same dice."
    )
    kind = serializers.ChoiceField(Kick.Kind.choices)
    side = serializers.ChoiceField(choices(Side), help_text="Who kicks.")
    distance = yards(
        "For a field goal or punt: from the ball to the opponent's goal line.",
        required=False,
    )
    returned = yards("A punt's return.", 0, required=False)
    yards = yards("A punt's length.", required=False)
    long_gain = serializers.BooleanField(
        default=False, help_text="A punt's return is a Long Gain."
    )


class OverrideBody(Body):
    side = serializers.ChoiceField(choices(Side), help_text="Who has the ball.")
    spot = yards("From that side's own goal line.")
    reason = prose()


class KickReply(Reply):
    class Meta:
        model = Kick
        fields = [
            *("id", "created_at", "number", "kind", "side", "terms"),
            *("charts", "rolls", "steps", "interpreted"),
        ]


def _check_insider(actor: Actor, match: Match) -> None:
    authorize(actor, Action.SEE_RECORDS, match.tournament, match.parties)


@route("GET matches/<match>/arrangements/", reply=[ArrangementReply])
def list_arrangements(actor: Actor, match: Match) -> QuerySet[Arrangement]:
    """Every time proposed and every answer, oldest first."""
    _check_insider(actor, match)
    return arrangements_of(match)


@route("POST matches/<match>/proposals/", ProposedTimeBody, ArrangementReply)
def propose_time(actor: Actor, match: Match, **fields: Any) -> Arrangement:
    return arrangements.propose_time(actor, match, **fields)


@route("POST proposals/<proposal>/answer/", ProposalAnswerBody, ArrangementReply)
def answer_proposal(actor: Actor, proposal: Arrangement, **fields: Any) -> Arrangement:
    """Accepting sets the match's `starts_at`."""
    return arrangements.answer_proposal(actor, proposal, **fields)


@route("POST matches/<match>/official/", reply=MatchReply, status=200)
def mark_official(actor: Actor, match: Match) -> Match:
    """A coach's word that this game counts."""
    return arrangements.mark_official(actor, match)


@route("POST matches/<match>/end/", EndGameBody, MatchReply, 200)
def end_game(actor: Actor, match: Match, **score: int) -> Match:
    """The match is final once both coaches send the same score."""
    return online.end_game(actor, match, **score)


@route("GET matches/<match>/error-reports/", reply=[ErrorReply])
def list_error_reports(actor: Actor, match: Match) -> QuerySet[ErrorReport]:
    _check_insider(actor, match)
    return match.error_reports.all()


@route("POST matches/<match>/error-reports/", ErrorBody, ErrorReply)
def report_error(actor: Actor, match: Match, **fields: Any) -> ErrorReport:
    return online.report_error(actor, match, **fields)


@route("POST error-reports/<report>/answer/", ErrorAnswerBody, ErrorReply, 200)
def answer_error_report(actor: Actor, report: ErrorReport, answer: str) -> ErrorReport:
    return online.answer_error(actor, report, answer)


@route("GET tournaments/<tournament>/kick-charts/", reply=ChartsReply)
def get_kick_charts(actor: Actor, tournament: Tournament) -> KickCharts:
    if charts := readable_charts(actor, tournament):
        return charts
    raise NotFound("The director has not entered the kicking charts yet.")


@route("POST tournaments/<tournament>/kick-charts/", ChartsBody, ChartsReply)
def enter_kick_charts(
    actor: Actor, tournament: Tournament, **fields: str
) -> KickCharts:
    return kicks.enter_charts(actor, tournament, **fields)


@route("GET matches/<match>/kicks/", reply=[KickReply])
def list_kicks(actor: Actor, match: Match) -> QuerySet[Kick]:
    _check_insider(actor, match)
    return Kick.objects.filter(sheet_id=ScoreSheet.of(match).id)


@route("POST matches/<match>/kicks/", KickBody, KickReply)
def take_kick(actor: Actor, match: Match, **fields: Any) -> Kick:
    """The server rolls, and writes the outcome on the score sheet."""
    return kicks.take_kick(actor, match, **fields)


@route("POST kicks/<kick>/override/", OverrideBody, KickReply, 200)
def override_kickoff(actor: Actor, kick: Kick, **fields: Any) -> Kick:
    return kicks.override_kick(actor, kick, **fields)
