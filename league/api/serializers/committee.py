from typing import Any

from rest_framework import serializers

from league.api.fields import LongTextField
from league.api.filters import AnyOfFilterSet
from league.api.serializers.base import InputSerializer
from league.api.serializers.rulebooks import rule_changes_field
from league.models import CommitteeItem
from league.models.records import choices
from league.rules.rulebook import Base


class MatterInputSerializer(InputSerializer):
    title = serializers.CharField(max_length=150)
    text = LongTextField()


class ProposalInputSerializer(MatterInputSerializer):
    base = serializers.ChoiceField(choices(Base), default=Base.ADVANCED.value)
    changes = rule_changes_field(default=dict)


class AnswerInputSerializer(InputSerializer):
    answer = LongTextField()


class VoteInputSerializer(InputSerializer):
    in_favor = serializers.BooleanField()


class VoterSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField(source="__str__")


class VotesSerializer(serializers.Serializer[Any]):
    in_favor = VoterSerializer(many=True)
    against = VoterSerializer(many=True)
    not_voted = VoterSerializer(
        many=True, help_text="Empty once the proposal is closed."
    )
    own = serializers.BooleanField(
        allow_null=True, help_text="Whether the caller voted in favor."
    )


class MatterSerializer(serializers.ModelSerializer[CommitteeItem]):
    class Meta:
        model = CommitteeItem
        fields = [
            "id",
            "league",
            "kind",
            "created_at",
            "title",
            "text",
            "changes",
            "edition",
            "status",
            "answer",
            "closed_at",
        ]


class CommitteeItemFilter(AnyOfFilterSet):
    class Meta:
        model = CommitteeItem
        fields = ["id", "kind", "status"]
