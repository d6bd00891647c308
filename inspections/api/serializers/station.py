from typing import Any

from rest_framework import serializers

from inspections.api.serializers.inspections import InspectionInputSerializer
from inspections.api.serializers.metal import MetalInputSerializer
from league.api.serializers.base import InputSerializer


class QueuedInputSerializer(InputSerializer):
    tablet = serializers.CharField(
        max_length=40,
        required=False,
        help_text="The name of the tablet that it was entered on.",
    )


class StationInspectionInputSerializer(
    QueuedInputSerializer, InspectionInputSerializer
):
    figure = serializers.CharField()


class StationMetalInputSerializer(QueuedInputSerializer, MetalInputSerializer):
    pass


class StationSerializer(serializers.Serializer[Any]):
    teams = serializers.ListField(
        help_text="In queue order, each with its figures' cards in tray order."
    )
    minimums = serializers.ListField(
        help_text="The figures that a team needs in order to play."
    )
    kinds = serializers.DictField(
        help_text="Limits, in thousandths, and checks for each kind of figure."
    )
    substances = serializers.ListField(child=serializers.CharField())
    metal_check = serializers.BooleanField(
        help_text="A figure passes only once it has been past the detector."
    )
    scales = serializers.ListField(help_text="The last check of each scale.")
    small_club = serializers.BooleanField()


class ReceiptSerializer(serializers.Serializer[Any]):
    held = serializers.BooleanField(
        help_text="It is from a revoked tablet, so the director decides."
    )
    figures = serializers.ListField(help_text="The new cards of the figures concerned.")
