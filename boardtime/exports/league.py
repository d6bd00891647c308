"""A whole league as one JSON file that describes its own tables."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import IO, Any, TypeAlias

from django.core.files.storage import default_storage
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models, transaction
from django.utils import timezone

from boardtime.records import one_moment, records_of
from inspections.models import Pin
from league.models import Account, Actor, Claim, League, Notice
from league.models.records import Secret
from league.rules.access import Action
from league.services.access import authorize

FORMAT = 1
# People's own business, and the ways in.
PRIVATE = (Claim, Notice, Pin)
Field: TypeAlias = "models.Field[Any, Any]"


def export_league(actor: Actor, league: League) -> IO[bytes]:
    with transaction.atomic():
        authorize(actor, Action.EXPORT_LEAGUE, league).audit(league, "Downloaded the whole league.")
    return write_tables(rows for rows in records_of(league) if not issubclass(rows.model, PRIVATE))


def write_tables(tables: Iterable[models.QuerySet[Any]]) -> IO[bytes]:
    file = TemporaryFile()  # noqa: SIM115 The response closes it.
    with one_moment():
        file.writelines(part.encode() for part in _parts(tables))
    file.seek(0)
    return file


def _parts(tables: Iterable[models.QuerySet[Any]]) -> Iterator[str]:
    def text(value: object) -> str:
        return json.dumps(value, cls=DjangoJSONEncoder)

    yield f'{{"format": {FORMAT}, "exported_at": {text(timezone.now())}, "tables": {{'
    for place, rows in enumerate(tables):
        fields = [field for field in rows.model._meta.concrete_fields if _is_shown(field)]
        described = {field.name: _described(field) for field in fields}
        title = text(rows.model._meta.model_name)
        yield f'{"," * bool(place)}\n{title}: {{"fields": {text(described)}, "rows": ['
        cells = rows.prefetch_related(None).values_list(*(field.attname for field in fields))
        for number, values in enumerate(cells.iterator()):
            row = {field.name: _value(field, value) for field, value in zip(fields, values, strict=True)}
            yield f"{',' * bool(number)}\n{text(row)}"
        yield "]}"
    yield "}}\n"


def _is_shown(field: Field) -> bool:
    secret = field.name == "digest" and issubclass(field.model, Secret)
    return not (secret or field.name in ("formerly", "password") or field.related_model is Account)


def _described(field: Field) -> dict[str, object]:
    target: Any = field.related_model
    described = {
        "type": "id" if target else field.get_internal_type().removesuffix("Field").lower(),
        "label": str(field.verbose_name),
        "of": target and target._meta.model_name,
        "choices": [choice for choice, _ in field.flatchoices],
        "null": field.null,
    }
    return {key: value for key, value in described.items() if value}


def _value(field: Field, value: Any) -> Any:
    if isinstance(field, models.FileField) and value:
        with default_storage.open(value) as file:
            return b64encode(file.read()).decode()
    return value
