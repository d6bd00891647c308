from datetime import datetime
from typing import Any

from django.db import models
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from league.errors import NotFound
from league.queries.access import find


class RecordField(serializers.CharField):
    """Turns an id into a record that the caller may see. Any other id is a 404."""

    def __init__(self, model: type[models.Model], **options: Any) -> None:
        super().__init__(**options)
        self.model = model

    def run_validation(self, data: Any = serializers.empty) -> Any:
        id = super().run_validation(data)
        if not id:
            return id
        try:
            return find(self.model, self.context["view"].actor, id)
        except NotFound as error:
            message = f"{self.field_name}: {error.message}"
            raise NotFound(message, self.field_name) from None


class OptionalTextField(serializers.CharField):
    """Null and the empty string both mean none."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, allow_blank=True, allow_null=True, **options)

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return super().run_validation(data) or ""


class LongTextField(serializers.CharField):
    """A reason or a comment, which may have paragraphs."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=4000, **options)


@extend_schema_field({"type": "string", "format": "date-time"})
class OffsetDateTimeField(serializers.DateTimeField):
    """Refuses a time that does not say which zone it is in."""

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise serializers.ValidationError(
                "Give the time's offset, as in 2027-02-06T09:00:00-05:00."
            )
        return super().enforce_timezone(value)
