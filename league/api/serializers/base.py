"""Base classes. They have comments, since a docstring would be published as OpenAPI."""

from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from league.rules.words import one_line

# A text field this short is a name or a brief note. Longer ones may have paragraphs.
ONE_LINE = 500


# What a request's body may carry.
class InputSerializer(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        values = super().to_internal_value(data)
        for name, field in self.fields.items():
            if values.get(name):
                values[name] = _keep_to_one_line(field, values[name])
        return values


def _keep_to_one_line(field: Any, value: Any) -> Any:
    if isinstance(field, serializers.ListField):
        return [_keep_to_one_line(field.child, each) for each in value]
    if not isinstance(field, serializers.CharField):
        return value
    if field.max_length and field.max_length <= ONE_LINE:
        return one_line(value)
    return value


# Input whose fields are a model's. It never saves: a service does.
class ModelInputSerializer(InputSerializer, serializers.ModelSerializer[Any]):
    def get_validators(self) -> list[Any]:
        """Services check what must be unique, under their lock."""
        return []


# For a reply whose fields need queries of their own. `prefetch` runs once for a whole
# page, provided that Meta.list_serializer_class is PrefetchingListSerializer.
class PrefetchingSerializer(serializers.ModelSerializer[Any]):
    def prefetch(self, rows: Sequence[Any]) -> None:
        raise NotImplementedError

    def prefetch_if_alone(self, instance: Any) -> None:
        if not isinstance(self.parent, PrefetchingListSerializer):
            self.prefetch([instance])

    def to_representation(self, instance: Any) -> dict[str, Any]:
        self.prefetch_if_alone(instance)
        return super().to_representation(instance)


class PrefetchingListSerializer(serializers.ListSerializer[Any]):
    child: PrefetchingSerializer

    def to_representation(self, data: Any) -> list[Any]:
        rows = list(data)
        if rows:
            self.child.prefetch(rows)
        return super().to_representation(rows)
