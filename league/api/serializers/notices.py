from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from league.api.filters import AnyOfFilterSet
from league.api.serializers.base import PrefetchingListSerializer, PrefetchingSerializer
from league.models import Notice
from league.models.wording import with_text


class NoticeSerializer(PrefetchingSerializer):
    text = serializers.CharField()
    match = serializers.SerializerMethodField()

    class Meta:
        model = Notice
        list_serializer_class = PrefetchingListSerializer
        fields = [
            "id",
            "created_at",
            "kind",
            "text",
            "match",
            "subject_kind",
            "subject_id",
            "read_at",
        ]

    def prefetch(self, rows: Sequence[Notice]) -> None:
        with_text(rows)

    def get_match(self, notice: Notice) -> str | None:
        return notice.subject_id if notice.subject_kind == "match" else None


class UnreadSerializer(serializers.Serializer[Any]):
    unread = serializers.IntegerField()


class NoticeFilter(AnyOfFilterSet):
    class Meta:
        model = Notice
        fields = ["id", "kind", "subject_kind", "subject_id"]
