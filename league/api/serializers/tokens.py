from typing import Any

from rest_framework import serializers

from league.api.serializers.base import InputSerializer
from league.models import ApiToken


class TokenInputSerializer(InputSerializer):
    name = serializers.CharField(max_length=100)


class TokenSerializer(serializers.ModelSerializer[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["id", "name", "created_at"]


class NewTokenSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    token = serializers.CharField(help_text="Shown only now.")
