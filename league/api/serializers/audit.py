from collections.abc import Sequence

from rest_framework import serializers

from league.api.filters import AnyOfFilterSet
from league.api.serializers.base import PrefetchingListSerializer, PrefetchingSerializer
from league.models import AuditEntry
from league.models.wording import with_text


class AuditSerializer(PrefetchingSerializer):
    text = serializers.CharField()
    actor_name = serializers.CharField()

    class Meta:
        model = AuditEntry
        list_serializer_class = PrefetchingListSerializer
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

    def prefetch(self, rows: Sequence[AuditEntry]) -> None:
        with_text(rows)


class AuditFilter(AnyOfFilterSet):
    class Meta:
        model = AuditEntry
        fields = ["id", "action", "subject_kind", "subject_id", "own_case"]
