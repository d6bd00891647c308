from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from rest_framework import serializers

from league.api.fields import LongTextField, OffsetDateTimeField, RecordField
from league.api.filters import AnyOfFilter, AnyOfFilterSet
from league.api.serializers.base import (
    InputSerializer,
    PrefetchingListSerializer,
    PrefetchingSerializer,
)
from tournaments.api.serializers.results import ResultSerializer
from tournaments.models import Board, Match, Result
from tournaments.queries.deadlines import play_by_dates

MOMENT = serializers.DateTimeField()


class PostponeInputSerializer(InputSerializer):
    reason = LongTextField(default="", allow_blank=True)


class MatchUpdateSerializer(InputSerializer):
    board = RecordField(Board, allow_null=True)
    starts_at = OffsetDateTimeField(allow_null=True)
    deadline = OffsetDateTimeField(allow_null=True)


class MatchSerializer(PrefetchingSerializer):
    result = ResultSerializer(allow_null=True, source="final_result")
    starts_at = serializers.DateTimeField(
        source="kickoff",
        allow_null=True,
        help_text="Noon, if a match that is final has a `day` but no time.",
    )
    group = serializers.SerializerMethodField()
    deadline = serializers.SerializerMethodField()
    home_from = serializers.SerializerMethodField()
    visitor_from = serializers.SerializerMethodField()

    class Meta:
        model = Match
        list_serializer_class = PrefetchingListSerializer
        fields = [
            "id",
            "tournament",
            "stage",
            "number",
            "round",
            "round_name",
            "group",
            "bracket",
            "series_game",
            "best_of",
            "published",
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
        ]

    def prefetch(self, rows: Sequence[Match]) -> None:
        self.deadlines = play_by_dates(rows)

    def to_representation(self, match: Match) -> dict[str, Any]:
        """Written out, since DRF's way is slow and no list is read more often.

        A new field goes both here and in Meta.fields. A test compares the two.
        """
        self.prefetch_if_alone(match)
        kickoff = match.kickoff
        return {
            "id": match.id,
            "tournament": match.tournament_id,
            "stage": match.stage_id,
            "number": match.number,
            "round": match.round,
            "round_name": match.round_name,
            "group": self.get_group(match),
            "bracket": match.bracket,
            "series_game": match.series_game,
            "best_of": match.best_of,
            "published": match.published,
            "home": match.home_id,
            "visitor": match.visitor_id,
            "home_from": self.get_home_from(match),
            "visitor_from": self.get_visitor_from(match),
            "board": match.board_id,
            "starts_at": kickoff and MOMENT.to_representation(kickoff),
            "ends_at": match.ends_at and MOMENT.to_representation(match.ends_at),
            "day": match.day and match.day.isoformat(),
            "venue": match.venue,
            "deadline": self.get_deadline(match),
            "status": match.status,
            "protested": match.protested,
            "kept": match.kept,
            "attempt": match.attempt,
            "result": _result(match.final_result),
        }

    def get_deadline(self, match: Match) -> datetime | None:
        return self.deadlines.get(match.id)

    def get_group(self, match: Match) -> str | None:
        return match.group or None

    def get_home_from(self, match: Match) -> dict[str, Any] | None:
        return _origin(match.home_source)

    def get_visitor_from(self, match: Match) -> dict[str, Any] | None:
        return _origin(match.visitor_source)


def _result(result: Result | None) -> dict[str, Any] | None:
    if result is None:
        return None
    return {
        "kind": result.kind,
        "home_score": result.home_score,
        "visitor_score": result.visitor_score,
        "winner": result.winner_id,
        "quarters": result.quarters,
        "stats": result.stats,
    }


def _origin(source: dict[str, Any] | None) -> dict[str, Any] | None:
    return None if source is None or "entry" in source else source


class MatchFilter(AnyOfFilterSet):
    entry = AnyOfFilter(method="played_by", help_text="Played by it, at home or away.")
    group = AnyOfFilter(help_text="In that pool or division.")

    class Meta:
        model = Match
        fields = [
            "id",
            "stage",
            "number",
            "round",
            "bracket",
            "published",
            "home",
            "visitor",
            "board",
            "status",
            "protested",
        ]

    def played_by(
        self, matches: QuerySet[Match], name: str, ids: list[str]
    ) -> QuerySet[Match]:
        return matches.filter(Q(home__in=ids) | Q(visitor__in=ids))
