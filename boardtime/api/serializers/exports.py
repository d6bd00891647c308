from typing import Any

from rest_framework import serializers


class SharingSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(help_text="For a forum post.")
    embed_url = serializers.CharField(
        allow_null=True, help_text="For an iframe, if the tournament is public."
    )
