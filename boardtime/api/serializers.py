"""The bases and fields from which bodies and replies are made."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import models
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from league.errors import NotFound
from league.models import Actor
from league.queries.access import find
from league.rules.words import one_line

# A text field that holds no more than this is a name or a short note. Longer ones may have paragraphs.
ONE_LINE = 500


class Body(serializers.Serializer[Any]):
    """What a request may carry. Its fields become the endpoint's keyword arguments."""

    def to_internal_value(self, data: Any) -> Any:
        values = super().to_internal_value(data)
        for field in self.fields.values():
            if isinstance(field.source, str) and field.source in values:
                values[field.source] = _keep_to_one_line(field, values[field.source])
        return values


def _keep_to_one_line(field: Any, value: Any) -> Any:
    if isinstance(field, serializers.ListField) and value:
        return [_keep_to_one_line(field.child, each) for each in value]
    if (
        isinstance(field, serializers.CharField)
        and field.max_length
        and field.max_length <= ONE_LINE
    ):
        return value and one_line(value)
    return value


class ModelBody(Body, serializers.ModelSerializer[Any]):
    """A body whose fields are a model's. Services check what must be unique, under their lock."""

    def get_validators(self) -> list[Any]:
        return []


class Reply(serializers.ModelSerializer[Any]):
    @classmethod
    def context_for(cls, actor: Actor, rows: Sequence[Any]) -> dict[str, Any]:
        """What the rows' fields need, fetched for all of them at once."""
        return {}


class WayOutReply(Body):
    label = serializers.CharField()  # type: ignore[assignment]
    url = serializers.CharField(
        help_text="The path of the page on which the cause can be put right."
    )


class Problem(Body):
    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    detail = serializers.CharField()
    way_out = WayOutReply(required=False)


class Ref(serializers.CharField):
    """The id of a record that the caller may see."""

    def __init__(self, model: type[models.Model], **options: Any) -> None:
        super().__init__(**options)
        self.model = model

    def run_validation(self, data: Any = serializers.empty) -> Any:
        id = super().run_validation(data)
        try:
            return id and find(self.model, self.context["actor"], id)
        except NotFound as error:
            raise NotFound(
                f"{self.field_name}: {error.message}", self.field_name
            ) from None


class Text(serializers.CharField):
    """Optional text: null and the empty string both mean none."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, allow_blank=True, allow_null=True, **options)

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return super().run_validation(data) or ""


@extend_schema_field({"type": "string", "format": "date-time"})
class Moment(serializers.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise serializers.ValidationError(
                "Give the time's offset, as in 2027-02-06T09:00:00-05:00."
            )
        return super().enforce_timezone(value)


def prose(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=4000, **options)
