from rest_framework import serializers

from league.api.serializers.accounts import PasswordInputSerializer
from league.api.serializers.base import InputSerializer


class NameInputSerializer(InputSerializer):
    name = serializers.CharField(max_length=100)


class DeletionInputSerializer(PasswordInputSerializer):
    anonymise = serializers.BooleanField(
        default=False, help_text="Also anonymizes each of its people."
    )
