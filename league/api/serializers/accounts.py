from rest_framework import serializers

from league.api.serializers.base import InputSerializer
from league.models import Account


class AccountSerializer(serializers.ModelSerializer[Account]):
    verified = serializers.BooleanField(help_text="Whether the address is confirmed.")
    may_create_leagues = serializers.BooleanField()

    class Meta:
        model = Account
        fields = ["id", "name", "email", "verified", "may_create_leagues", "operator"]


class PasswordInputSerializer(InputSerializer):
    password = serializers.CharField(
        default="",
        trim_whitespace=False,
        help_text="The present one, if the account has one.",
    )


class AddressInputSerializer(PasswordInputSerializer):
    email = serializers.EmailField(max_length=254)


class ConfirmationInputSerializer(InputSerializer):
    key = serializers.CharField(help_text="The last part of the emailed link.")
