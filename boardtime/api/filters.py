"""Every list can be filtered by any field of its rows that holds one plain value."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet
from django.http import QueryDict
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from boardtime.api.serializers import Moment
from league.errors import Invalid

PAGING = ("limit", "offset")
PLAIN = (
    serializers.CharField,
    serializers.ChoiceField,
    serializers.BooleanField,
    serializers.IntegerField,
)
# Filters that are no field of the rows: what each means, and the condition for one id.
Extra = Mapping[str, tuple[str, Callable[[str], Q]]]


class Filters:
    def __init__(
        self, reply: type[serializers.BaseSerializer[Any]], extra: Extra
    ) -> None:
        self.reply, self.extra = reply, extra

    @cached_property
    def fields(self) -> dict[str, Any]:
        every: Mapping[str, Any] = self.reply().fields  # type: ignore[attr-defined]
        return {
            name: field
            for name, field in every.items()
            if isinstance(field, (*PLAIN, serializers.PrimaryKeyRelatedField))
            or name == "created_at"
            if name not in PAGING
            and not isinstance(field, serializers.MultipleChoiceField)
        }

    def parameters(self) -> list[OpenApiParameter]:
        found = [
            OpenApiParameter(name, description=meaning)
            for name, (meaning, _) in self.extra.items()
        ]
        for name, field in self.fields.items():
            if name == "created_at":
                found.append(
                    OpenApiParameter(
                        "since",
                        OpenApiTypes.DATETIME,
                        description="Created then or later.",
                    )
                )
            else:
                kinds = {serializers.BooleanField: bool, serializers.IntegerField: int}
                found.append(OpenApiParameter(name, kinds.get(type(field), str)))
        return found

    def apply(
        self, rows: Any, query: QueryDict, shown: Callable[[list[Any]], Any]
    ) -> Any:
        """The database does what it can. The rest is judged on the rows as `shown` to this caller."""
        later = {}
        for name in (name for name in query if name not in PAGING):
            values = [self._parse(name, text) for text in query.getlist(name)]
            if name in self.extra:
                rows = rows.filter(
                    Q(
                        *(self.extra[name][1](value) for value in values),
                        _connector=Q.OR,
                    )
                )
            elif name == "since":
                since = min(values)
                stored = isinstance(rows, QuerySet)
                rows = (
                    rows.filter(created_at__gte=since)
                    if stored
                    else [r for r in rows if r.created_at >= since]
                )
            elif column := self._column(rows, name):
                rows = rows.filter(**{f"{column}__in": values})
            else:
                later[name] = values
        if not later:
            return rows
        rows = list(rows)
        pairs = zip(rows, shown(rows), strict=True)
        return [
            row
            for row, seen in pairs
            if all(seen.get(name) in values for name, values in later.items())
        ]

    def _parse(self, name: str, text: str) -> Any:
        known = [parameter.name for parameter in self.parameters()]
        if name not in known:
            raise Invalid(
                f"This list has no filter called “{name}”. It has: {', '.join(known) or 'none'}."
            )
        field = self.fields.get(name)
        parser: Any = (
            Moment() if name == "since" else serializers.CharField(allow_blank=True)
        )
        if isinstance(field, serializers.ChoiceField):
            parser = serializers.ChoiceField(list(field.choices), allow_blank=True)
        elif isinstance(field, serializers.BooleanField):
            parser = serializers.BooleanField()
        elif isinstance(field, serializers.IntegerField):
            parser = serializers.IntegerField(min_value=-(2**31), max_value=2**31)
        try:
            return parser.run_validation(text)
        except serializers.ValidationError as error:
            raise serializers.ValidationError({name: error.detail}) from None

    def _column(self, rows: Any, name: str) -> str:
        # A reply that adjusts its own fields may be hiding one, which a filter must not give away.
        if not isinstance(rows, QuerySet) or "to_representation" in vars(self.reply):
            return ""
        source: str = self.fields[name].source
        stored = {
            each
            for field in rows.model._meta.concrete_fields
            for each in (field.name, field.attname)
        }
        by_name = (
            isinstance(self.fields[name], serializers.CharField)
            and f"{source}_id" in stored
        )
        return source if source in stored and not by_name else ""
