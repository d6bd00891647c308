from typing import Any

from rest_framework import serializers


class TaskSerializer(serializers.Serializer[Any]):
    where = serializers.CharField()
    text = serializers.CharField()
    url = serializers.CharField()
