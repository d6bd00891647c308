from typing import Any

from rest_framework import serializers

from league.api.serializers.base import InputSerializer
from league.models.records import choices
from tournaments.services.results.later_games import LaterGames


class CorrectionInputSerializer(InputSerializer):
    later_games = serializers.ChoiceField(
        choices(LaterGames),
        required=False,
        help_text="Needed if this changes who was in a match already begun.",
    )

    def validate_later_games(self, choice: str) -> LaterGames:
        return LaterGames(choice)


def sentences_field(meaning: str) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(), allow_null=True, help_text=meaning
    )


class PreviewSerializer(serializers.Serializer[Any]):
    changes = sentences_field(
        "Null if later games have begun, so that `later_games` is needed."
    )
    if_voided = sentences_field("What then follows from `void`.")
    if_kept = sentences_field(
        "What then follows from `keep`. Null too if they cannot be kept."
    )
    why_not_kept = serializers.CharField()
