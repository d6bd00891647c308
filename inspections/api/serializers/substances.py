from rest_framework import serializers

from inspections.api.serializers.petitions import (
    PETITION_FIELDS,
    GroundsInputSerializer,
    PetitionSerializer,
)
from inspections.models import Substance


class SubstanceInputSerializer(GroundsInputSerializer):
    name = serializers.CharField(max_length=100)


class SubstanceSerializer(PetitionSerializer):
    class Meta:
        model = Substance
        fields = [*PETITION_FIELDS, "name"]


class ApprovedSerializer(serializers.ModelSerializer[Substance]):
    class Meta:
        model = Substance
        fields = ["id", "name", "conditions"]
