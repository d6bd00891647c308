from typing import Any

from rest_framework import serializers

from inspections.models import Petition
from league.api.fields import LongTextField
from league.api.serializers.base import InputSerializer

PETITION_FIELDS = (
    "id",
    "tournament",
    "reason",
    "requested_by",
    "created_at",
    "status",
    "decision_reason",
    "conditions",
    "decided_by",
    "decided_at",
    "revocation_reason",
)


class GroundsInputSerializer(InputSerializer):
    reason = LongTextField()


class DecisionInputSerializer(GroundsInputSerializer):
    grant = serializers.BooleanField()
    conditions = LongTextField(default="", allow_blank=True)


class PetitionSerializer(serializers.ModelSerializer[Any]):
    status = serializers.ChoiceField(
        [*Petition.Status.values, "expired"], source="state"
    )
