from typing import Any

from rest_framework import serializers

from inspections.models import HeldUpload, Tablet
from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer
from league.models import Person


class TabletInputSerializer(InputSerializer):
    name = serializers.CharField(max_length=40)


class PinInputSerializer(InputSerializer):
    person = RecordField(Person)
    pin = serializers.CharField(help_text="Four to eight digits.")


class UploadReviewInputSerializer(InputSerializer):
    accept = serializers.BooleanField()


class TabletSerializer(serializers.ModelSerializer[Tablet]):
    class Meta:
        model = Tablet
        fields = ["id", "tournament", "name", "status", "heard_at"]


class PairingSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    link = serializers.URLField(
        help_text="To be opened on the tablet. It works once and is shown only now."
    )


class HeldUploadSerializer(serializers.ModelSerializer[HeldUpload]):
    class Meta:
        model = HeldUpload
        fields = [
            "id",
            "tablet",
            "person",
            "entry",
            "created_at",
            "summary",
            "accepted",
        ]
