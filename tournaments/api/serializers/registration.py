from typing import Any

from rest_framework import serializers

from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer, ModelInputSerializer
from league.models import Person
from tournaments.models import Entry, Payment, Question


def answers_field(**options: Any) -> serializers.DictField:
    return serializers.DictField(
        child=serializers.CharField(allow_blank=True),
        help_text="The text for each question's id.",
        **options,
    )


def money_field(**options: Any) -> serializers.DecimalField:
    return serializers.DecimalField(max_digits=None, decimal_places=2, **options)


class QuestionInputSerializer(ModelInputSerializer):
    choices = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="With none, the answer is any text.",
    )

    class Meta:
        model = Question
        fields = ["label", "choices", "required"]


class QuestionUpdateSerializer(QuestionInputSerializer):
    pass


class QuestionSerializer(serializers.ModelSerializer[Question]):
    choices = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = Question
        fields = ["id", "tournament", "label", "choices", "required"]


class AnswersInputSerializer(InputSerializer):
    answers = answers_field()


class AnswersSerializer(serializers.Serializer[Any]):
    answers = answers_field()


class SignUpInputSerializer(InputSerializer):
    coach_name = serializers.CharField(max_length=100)
    email = serializers.EmailField(max_length=254)
    name = serializers.CharField(
        max_length=100, required=False, help_text="The team's. By default, the coach's."
    )
    answers = answers_field(required=False)


class WalkInInputSerializer(InputSerializer):
    name = serializers.CharField(max_length=100)
    coach = RecordField(Person, required=False)
    coach_name = serializers.CharField(
        max_length=100, required=False, help_text="A newcomer, in place of `coach`."
    )
    email = serializers.EmailField(
        max_length=254, required=False, help_text="The newcomer's."
    )
    answers = answers_field(required=False)


class NewEntrySerializer(serializers.ModelSerializer[Entry]):
    class Meta:
        model = Entry
        fields = ["id", "tournament", "name", "coach", "status"]


class PaymentInputSerializer(InputSerializer):
    amount = serializers.DecimalField(
        max_digits=7, decimal_places=2, help_text="Negative for a refund."
    )
    id = serializers.UUIDField(
        required=False, help_text="Made by the client. Sent again, it counts once."
    )


class PaymentSerializer(serializers.ModelSerializer[Payment]):
    class Meta:
        model = Payment
        fields = ["id", "entry", "amount", "created_at", "recorded_by"]


class DeskNoteInputSerializer(InputSerializer):
    text = serializers.CharField(
        max_length=500, allow_blank=True, help_text="Empty to remove the note."
    )


class DeskNoteSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()


class FeesSerializer(serializers.Serializer[Any]):
    paid = money_field(help_text="Less refunds.")
    owes = money_field()
    credit = money_field(help_text="The part of `paid` that is beyond what is due.")


class InviteEveryoneInputSerializer(InputSerializer):
    by_email = serializers.BooleanField(default=False)
    again = serializers.BooleanField(
        default=False, help_text="Also replace the links that still work."
    )


class InvitedSerializer(serializers.Serializer[Any]):
    person = serializers.CharField(source="person.id")
    url = serializers.CharField(source="link", help_text="Empty if there is a problem.")
    problem = serializers.CharField()


class InvitationsSerializer(serializers.Serializer[Any]):
    invitations = InvitedSerializer(many=True)
