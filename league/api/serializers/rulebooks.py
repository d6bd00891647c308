from typing import Any

from rest_framework import serializers

from league.models import Edition


def rule_changes_field(**options: Any) -> serializers.DictField:
    meaning = (
        "New values by setting, as a person would type them: `3.3` for grams, `12`, "
        "`yes` or `no`."
    )
    return serializers.DictField(
        child=serializers.CharField(max_length=40), help_text=meaning, **options
    )


class EditionSerializer(serializers.ModelSerializer[Edition]):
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
