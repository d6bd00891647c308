from rest_framework import serializers

from league.api.serializers.base import InputSerializer


class CallingInputSerializer(InputSerializer):
    calling = serializers.BooleanField()
