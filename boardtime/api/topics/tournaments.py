from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import ModelBody, Reply
from boardtime.api.topics.leagues import AuditReply
from boardtime.removal import services as removal
from league.models import Actor, AuditEntry, League
from league.models.records import choices
from league.queries.audit import audit_trail
from league.queries.mail import public_link
from league.rules.rulebook import Base
from tournaments.models import Board, Tournament
from tournaments.services import tournaments
from tournaments.services.scheduling import boards

route = Routes("Tournaments")

DETAILS = [
    "name",
    "starts_on",
    "venue",
    "time_zone",
    "game_minutes",
    "grace_minutes",
    "registration",
    "cap",
    "public",
    "inspection_required",
    "metal_check",
]


class TournamentChanges(ModelBody):
    rulebook = serializers.ChoiceField(
        choices(Base), required=False, help_text="Until a match has begun."
    )
    move_schedule = serializers.BooleanField(
        required=False,
        help_text="With a new `starts_on` or `time_zone`: unplayed matches, drafts, hours, breaks and "
        "deadlines move too, and keep their times by the hall's clock. Otherwise they stay.",
    )

    class Meta:
        model = Tournament
        fields = [*DETAILS, "rulebook", "archived", "move_schedule"]


class TournamentBody(ModelBody):
    rulebook = serializers.ChoiceField(choices(Base), default=Base.ADVANCED.value)

    class Meta:
        model = Tournament
        fields = [*DETAILS, "rulebook"]
        extra_kwargs = {"time_zone": {"required": False}}


class CopyBody(ModelBody):
    teams = serializers.BooleanField(
        default=True, help_text="Enter the same teams, seeded by placing."
    )

    class Meta:
        model = Tournament
        fields = ["name", "starts_on", "teams"]


class TournamentReply(Reply):
    rulebook = serializers.CharField(source="edition.base")
    url = serializers.SerializerMethodField()

    class Meta:
        model = Tournament
        fields = [
            "id",
            "league",
            *DETAILS,
            "rulebook",
            "edition",
            "exceptions",
            "url",
            "champion",
            "closed_at",
            "archived",
        ]

    def get_url(self, tournament: Tournament) -> str:
        return public_link(tournament.get_absolute_url())


class BoardBody(ModelBody):
    class Meta:
        model = Board
        fields = ["name"]


class BoardReply(Reply):
    class Meta:
        model = Board
        fields = ["id", "tournament", "name"]


@route("GET leagues/<league>/tournaments/", reply=[TournamentReply])
def list_tournaments(actor: Actor, league: League) -> QuerySet[Tournament]:
    """Add `?archived=false` for those that the league's page lists."""
    return Tournament.objects.visible_to(actor).filter(league=league)


@route("POST leagues/<league>/tournaments/", TournamentBody, TournamentReply)
def create_tournament(actor: Actor, league: League, **fields: Any) -> Tournament:
    return tournaments.create_tournament(actor, league, **fields)


@route("GET tournaments/<tournament>/", reply=TournamentReply)
def get_tournament(actor: Actor, tournament: Tournament) -> Tournament:
    return tournament


@route("PATCH tournaments/<tournament>/", TournamentChanges, TournamentReply)
def change_tournament(
    actor: Actor, tournament: Tournament, **changes: Any
) -> Tournament:
    return tournaments.update_tournament(actor, tournament, **changes)


@route("DELETE tournaments/<tournament>/")
def delete_tournament(actor: Actor, tournament: Tournament) -> None:
    """With its teams, rosters and draws. 409 once a match has begun: set `archived` instead."""
    removal.delete_tournament(actor, tournament)


@route("POST tournaments/<tournament>/copies/", CopyBody, TournamentReply)
def copy_tournament(actor: Actor, tournament: Tournament, **fields: Any) -> Tournament:
    """A new tournament with the same settings, exceptions, boards and crew, and no games."""
    return tournaments.copy_tournament(actor, tournament, **fields)


@route("GET tournaments/<tournament>/audit/", reply=[AuditReply])
def list_tournament_audit(actor: Actor, tournament: Tournament) -> QuerySet[AuditEntry]:
    return audit_trail(actor, tournament)


@route("GET tournaments/<tournament>/boards/", reply=[BoardReply])
def list_boards(actor: Actor, tournament: Tournament) -> QuerySet[Board]:
    return tournament.boards.all()


@route("POST tournaments/<tournament>/boards/", BoardBody, BoardReply)
def add_board(actor: Actor, tournament: Tournament, name: str) -> Board:
    return boards.add_board(actor, tournament, name)
