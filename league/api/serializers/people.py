from rest_framework import serializers

from league.api.fields import OptionalTextField, RecordField
from league.api.filters import AnyOfFilterSet
from league.api.serializers.base import InputSerializer
from league.models import Claim, Person


class PersonInputSerializer(InputSerializer):
    name = serializers.CharField(max_length=100)
    email = OptionalTextField(max_length=254)
    guest_from = OptionalTextField(
        max_length=100, help_text="For a guest, their own league."
    )
    child = serializers.BooleanField(
        required=False, help_text="Shown to others by first name and initial."
    )
    guardian = RecordField(
        Person,
        required=False,
        allow_null=True,
        help_text="The adult who acts for a child.",
    )


class PersonSerializer(serializers.ModelSerializer[Person]):
    claimed = serializers.SerializerMethodField(
        help_text="Whether an account acts as this person."
    )
    mail_goes_to = serializers.CharField(
        source="address",
        help_text="Their account's or their guardian's address, and otherwise `email`.",
    )

    class Meta:
        model = Person
        fields = [
            "id",
            "league",
            "name",
            "email",
            "mail_goes_to",
            "guest_from",
            "claimed",
            "child",
            "guardian",
            "anonymised",
        ]

    def get_claimed(self, person: Person) -> bool:
        return person.account_id is not None


class AcceptanceInputSerializer(InputSerializer):
    token = serializers.CharField(help_text="The last part of the invitation's link.")


class PersonFilter(AnyOfFilterSet):
    class Meta:
        model = Person
        fields = ["id", "name", "email", "child", "guardian", "anonymised"]


class ClaimInputSerializer(InputSerializer):
    note = OptionalTextField(
        max_length=500, help_text="How the league can tell that it is you."
    )


class ClaimSerializer(serializers.ModelSerializer[Claim]):
    account_name = serializers.CharField(source="account.name")
    account_email = serializers.CharField(
        source="account.email", help_text="See `account_verified`."
    )
    account_verified = serializers.BooleanField(
        source="account.verified",
        help_text="Whether the claimant has confirmed that address.",
    )

    class Meta:
        model = Claim
        fields = [
            "id",
            "person",
            "account_name",
            "account_email",
            "account_verified",
            "note",
            "created_at",
        ]


class ClaimDecisionInputSerializer(InputSerializer):
    accept = serializers.BooleanField()
