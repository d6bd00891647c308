from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import ModelBody, Reply
from league.models import Actor, AuditEntry, Edition, League
from league.models.wording import with_text
from league.queries.audit import audit_trail
from league.services import leagues

route = Routes("Leagues")


class LeagueBody(ModelBody):
    class Meta:
        model = League
        fields = ["name", "time_zone"]


class LeagueChanges(ModelBody):
    class Meta:
        model = League
        fields = ["name", "time_zone", "small_club"]


class LeagueReply(Reply):
    class Meta:
        model = League
        fields = ["id", "name", "time_zone", "small_club"]


class EditionReply(Reply):
    values = serializers.DictField(
        source="rules.values",
        help_text="Measurements are in thousandths of their unit.",
    )

    amendments = serializers.ListField(
        child=serializers.CharField(), help_text="What changed, in words."
    )

    class Meta:
        model = Edition
        fields = [
            "id",
            "league",
            "base",
            "number",
            "starts_at",
            "canceled_at",
            "amendments",
            "values",
        ]


class AuditReply(Reply):
    text = serializers.CharField()
    actor_name = serializers.CharField()

    @classmethod
    def context_for(cls, actor: Actor, rows: Any) -> dict[str, Any]:
        with_text(rows)
        return {}

    class Meta:
        model = AuditEntry
        fields = [
            "id",
            "created_at",
            "actor_name",
            "action",
            "subject_kind",
            "subject_id",
            "text",
            "own_case",
        ]


@route("GET leagues/", reply=[LeagueReply])
def list_own_leagues(actor: Actor) -> QuerySet[League]:
    actor.signed_in()
    return League.objects.joined_by(actor)


@route("POST leagues/", LeagueBody, LeagueReply)
def create_league(actor: Actor, **fields: str) -> League:
    """The caller becomes its commissioner."""
    return leagues.create_league(actor, **fields)


@route("GET leagues/<league>/", reply=LeagueReply)
def get_league(actor: Actor, league: League) -> League:
    return league


@route("PATCH leagues/<league>/", LeagueChanges, LeagueReply)
def change_league(actor: Actor, league: League, **changes: Any) -> League:
    return leagues.update_league(actor, league, **changes)


@route("GET leagues/<league>/audit/", reply=[AuditReply])
def list_league_audit(actor: Actor, league: League) -> QuerySet[AuditEntry]:
    return audit_trail(actor, league)


@route("GET editions/<edition>/", reply=EditionReply)
def get_rulebook_edition(actor: Actor, edition: Edition) -> Edition:
    return edition
