"""Every list can be filtered by each field of its rows that holds one plain value.

The database applies the filters that the view's `filterset_class` names. The others are
compared with the rows as this caller sees them, which suits short lists and computed
fields. Never name a field in a filter set if some callers may not see it.
"""

from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.filters import BaseFilterBackend
from rest_framework.request import Request

from league.api.fields import OffsetDateTimeField
from league.errors import Invalid

PAGING = ("limit", "offset")


class AnyOfFilter(django_filters.Filter):  # type: ignore[misc]
    """Takes a list, since repeating a parameter means either value."""

    def __init__(self, field_name: str | None = None, **options: Any) -> None:
        super().__init__(field_name, "in", widget=forms.SelectMultiple, **options)


class AnyOfFilterSet(django_filters.FilterSet):  # type: ignore[misc]
    @classmethod
    def filter_for_field(
        cls, field: object, field_name: str, lookup_expr: str | None = None
    ) -> AnyOfFilter:
        return AnyOfFilter(field_name)


class ListFilterBackend(BaseFilterBackend):
    def filter_queryset(self, request: Request, queryset: Any, view: Any) -> Any:
        rows = queryset
        wanted = _wanted_values(request, view)
        if "since" in wanted:
            rows = _created_since(rows, min(wanted.pop("since")))
        if wanted and view.filterset_class:
            filterset = view.filterset_class(wanted, rows, request=request)
            rows = filterset.qs
            wanted = {
                name: values
                for name, values in wanted.items()
                if name not in filterset.filters
            }
        if wanted:
            rows = _shown_with(wanted, list(rows), view)
        return rows

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        parameters = []
        for name, field in _known_filters(view).items():
            parameter = {"in": "query", "name": name, "schema": _schema_of(field)}
            if field.help_text:
                parameter["description"] = str(field.help_text)
            parameters.append(parameter)
        return parameters


def _wanted_values(request: Request, view: Any) -> dict[str, list[Any]]:
    ignored = (*PAGING, *view.own_parameters)
    names = [name for name in request.query_params if name not in ignored]
    if not names:
        return {}
    known = _known_filters(view)
    wanted = {}
    for name in names:
        if name not in known:
            offered = ", ".join(known) or "none"
            raise Invalid(
                f"This list has no filter called “{name}”. It has: {offered}."
            )
        texts = request.query_params.getlist(name)
        try:
            wanted[name] = [known[name].run_validation(text) for text in texts]
        except serializers.ValidationError as error:
            raise serializers.ValidationError({name: error.detail}) from None
    return wanted


def _known_filters(view: Any) -> dict[str, Any]:
    """Each filter's name, and a serializer field that parses its values."""
    known: dict[str, Any] = {}
    if view.filterset_class:
        for name, declared in view.filterset_class.declared_filters.items():
            meaning = declared.extra["help_text"]
            known[name] = serializers.CharField(allow_blank=True, help_text=meaning)
    for name, field in view.get_serializer().fields.items():
        if name == "created_at":
            known["since"] = OffsetDateTimeField(help_text="Created then or later.")
        elif isinstance(field, serializers.ChoiceField):
            known[name] = serializers.ChoiceField(list(field.choices), allow_blank=True)
        elif isinstance(field, serializers.BooleanField):
            known[name] = serializers.BooleanField()
        elif isinstance(field, serializers.IntegerField):
            known[name] = serializers.IntegerField(min_value=-(2**31), max_value=2**31)
        elif isinstance(
            field, serializers.CharField | serializers.PrimaryKeyRelatedField
        ):
            known[name] = serializers.CharField(allow_blank=True)
    return known


def _schema_of(field: object) -> dict[str, str]:
    if isinstance(field, serializers.BooleanField):
        return {"type": "boolean"}
    if isinstance(field, serializers.IntegerField):
        return {"type": "integer"}
    if isinstance(field, serializers.DateTimeField):
        return {"type": "string", "format": "date-time"}
    return {"type": "string"}


def _created_since(rows: Any, since: object) -> Any:
    if isinstance(rows, QuerySet):
        return rows.filter(created_at__gte=since)
    return [row for row in rows if row.created_at >= since]


def _shown_with(wanted: dict[str, list[Any]], rows: list[Any], view: Any) -> list[Any]:
    shown_rows = view.get_serializer(rows, many=True).data
    return [
        row
        for row, shown in zip(rows, shown_rows, strict=True)
        if all(shown.get(name) in values for name, values in wanted.items())
    ]
