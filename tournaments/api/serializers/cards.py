from typing import Any

from rest_framework import serializers


class SignInCardSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(source="card.id")
    person = serializers.CharField(source="person.id")
    name = serializers.CharField(source="person")
    code = serializers.CharField(help_text="Empty for another director's own card.")
    url = serializers.CharField(source="link", help_text="What its QR code holds.")
    used_at = serializers.DateTimeField(source="card.used_at", allow_null=True)
