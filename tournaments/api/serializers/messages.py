from typing import Any

from rest_framework import serializers

from league.api.fields import LongTextField
from league.api.serializers.base import InputSerializer


class RecipientSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    inbox = serializers.BooleanField()
    email = serializers.BooleanField()


class GroupSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    name = serializers.CharField()
    people = RecipientSerializer(many=True)


class MessageInputSerializer(InputSerializer):
    people = serializers.ListField(child=serializers.CharField())
    text = LongTextField()
