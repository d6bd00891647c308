from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from rest_framework import serializers

from boardtime.api.previews import CorrectionBody, with_preview
from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Moment, Ref, Reply, prose
from games.services.results.results import reset_game, submit_result, void_game
from league.models import Actor
from league.models.records import choices
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Board, Match, Result, Tournament
from tournaments.queries.deadlines import play_by_dates
from tournaments.rules.outcomes import HIGHEST_SCORE, MOST_YARDS, Kind, Side
from tournaments.services.deadlines import set_play_by
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.results import outcome_for
from tournaments.services.scheduling.schedules import place_match, postpone

route = Routes("Matches")
SEEN = "The entry that this score is for. It is a 409 if a correction has since put another there."


def points(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=HIGHEST_SCORE, **options)


class ScoreBody(Body):
    home_score = points(required=False)
    visitor_score = points(required=False)
    forfeited_by = serializers.ChoiceField(choices(Side), required=False)


class ResultBody(ScoreBody, CorrectionBody):
    kind = serializers.ChoiceField(
        choices([Kind.PLAYED, Kind.FORFEIT, Kind.DOUBLE_FORFEIT]),
        default=Kind.PLAYED.value,
    )
    quarters = serializers.ListField(
        child=serializers.ListField(child=points()),
        required=False,
        help_text="Home and visitor points for each of four quarters, then for overtime if it was played.",
    )
    home_yards = serializers.IntegerField(
        min_value=-MOST_YARDS, max_value=MOST_YARDS, required=False
    )
    visitor_yards = serializers.IntegerField(
        min_value=-MOST_YARDS, max_value=MOST_YARDS, required=False
    )
    reason = prose(
        default="", allow_blank=True, help_text="Needed to change a final result."
    )
    home = serializers.CharField(required=False, help_text=SEEN)
    visitor = serializers.CharField(required=False, help_text=SEEN)


class ReasonBody(CorrectionBody):
    reason = prose()


class PostponeBody(Body):
    reason = prose(default="", allow_blank=True)


class ResultReply(Reply):
    winner = serializers.CharField(source="winner_id", allow_null=True)

    class Meta:
        model = Result
        fields = ["kind", "home_score", "visitor_score", "winner", "quarters", "stats"]


class RevisionReply(ResultReply):
    class Meta:
        model = Result
        fields = [
            "id",
            "created_at",
            "home",
            "visitor",
            *ResultReply.Meta.fields,
            "reason",
            "entered_by",
        ]


class MatchChanges(Body):
    board = Ref(Board, allow_null=True)
    starts_at = Moment(allow_null=True)
    deadline = Moment(allow_null=True)


class MatchReply(Reply):
    result = ResultReply(allow_null=True, source="final_result")
    group = serializers.SerializerMethodField()
    deadline = serializers.SerializerMethodField()
    home_from = serializers.SerializerMethodField()
    visitor_from = serializers.SerializerMethodField()

    class Meta:
        model = Match
        fields = [
            *(
                "id",
                "tournament",
                "stage",
                "number",
                "round",
                "round_name",
                "group",
                "bracket",
                "published",
            ),
            *(
                "home",
                "visitor",
                "home_from",
                "visitor_from",
                "board",
                "starts_at",
                "ends_at",
                "day",
                "venue",
                "deadline",
                "status",
                "protested",
                "kept",
                "attempt",
                "result",
            ),
        ]

    @classmethod
    def context_for(cls, actor: Actor, rows: Sequence[Match]) -> dict[str, Any]:
        return {"deadlines": play_by_dates(rows)}

    def get_deadline(self, match: Match) -> datetime | None:
        dates: dict[str, datetime] = self.context["deadlines"]
        return dates.get(match.id)

    def get_group(self, match: Match) -> str | None:
        return match.group or None

    def get_home_from(self, match: Match) -> dict[str, Any] | None:
        return _origin(match.home_source)

    def get_visitor_from(self, match: Match) -> dict[str, Any] | None:
        return _origin(match.visitor_source)


def _origin(source: dict[str, Any] | None) -> dict[str, Any] | None:
    return None if source is None or "entry" in source else source


@route(
    "GET tournaments/<tournament>/matches/",
    reply=[MatchReply],
    filters={
        "entry": (
            "Played by it, at home or away.",
            lambda id: Q(home=id) | Q(visitor=id),
        ),
        "group": ("In that pool or division.", lambda name: Q(group=name)),
    },
)
def list_matches(actor: Actor, tournament: Tournament) -> QuerySet[Match]:
    return tournament.matches.visible_to(actor)


@route("GET matches/<match>/", reply=MatchReply)
def get_match(actor: Actor, match: Match) -> Match:
    return match


@route("PATCH matches/<match>/", MatchChanges, MatchReply)
@transaction.atomic
def change_match(actor: Actor, match: Match, **changes: Any) -> Match:
    if "deadline" in changes:
        set_play_by(actor, match, changes.pop("deadline"))
    return place_match(actor, match, **changes)


@with_preview(route, "POST matches/<match>/result/", ResultBody, MatchReply)
def give_result(
    actor: Actor,
    match: Match,
    reason: str,
    later_games: LaterGames | None = None,
    **score: Any,
) -> Match:
    """A referee's or director's is final at once. A coach's is reported until the opponent posts the same."""
    yards = {
        side.value: score.pop(f"{side}_yards")
        for side in Side
        if f"{side}_yards" in score
    }
    # Unless the caller names them, they are those that the match had when this request read it.
    teams = score.pop("home", match.home_id), score.pop("visitor", match.visitor_id)
    outcome = outcome_for(match.tournament, **score)
    return submit_result(actor, match, outcome, reason, later_games, teams, yards)


@with_preview(route, "POST matches/<match>/void/", ReasonBody, MatchReply)
def void_match(actor: Actor, match: Match, **fields: Any) -> Match:
    """It counts for neither entry, and in a bracket sends neither on."""
    return void_game(actor, match, **fields)


@with_preview(route, "POST matches/<match>/reset/", ReasonBody, MatchReply)
def reset_match(actor: Actor, match: Match, **fields: Any) -> Match:
    """Makes it ready to play again. Its earlier results stay on record."""
    return reset_game(actor, match, **fields)


@route("POST matches/<match>/postpone/", PostponeBody, MatchReply, 200)
def postpone_match(actor: Actor, match: Match, reason: str) -> Match:
    """It gives up its board and time. A new `starts_at` makes it ready again."""
    return postpone(actor, match, reason)


@route("GET matches/<match>/results/", reply=[RevisionReply])
def list_result_revisions(actor: Actor, match: Match) -> QuerySet[Result]:
    """Every result that the match has had, oldest first."""
    authorize(actor, Action.SEE_RECORDS, match.tournament, match.parties)
    return match.revisions.all()
