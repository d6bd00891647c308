"""A whole league as one JSON file that describes its own tables."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import IO, Any, TypeAlias

from django.core.files.storage import default_storage
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone

from boardtime.records import records_of, snapshot
from games.models import Presence, SecretCall, SheetEvent
from inspections.models import Pin
from league.models import Account, Actor, Claim, League, Notice
from league.models.records import Secret, kind_of
from league.models.wording import Worded, with_text
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing

FORMAT = 1
# People's own business, and their PINs.
PRIVATE = (Claim, Notice, Pin, Presence, SecretCall)
HIDDEN_FIELDS = ("formerly", "name_when_linked", "password", "redacted", "words")
Field: TypeAlias = "models.Field[Any, Any]"


def export_league(actor: Actor, league: League) -> IO[bytes]:
    with changing(actor, Action.EXPORT_LEAGUE, league) as (change, league):
        change.audit(league, say("privacy.league_downloaded"))
    return write_tables(
        rows for rows in records_of(league) if not issubclass(rows.model, PRIVATE)
    )


def write_tables(tables: Iterable[models.QuerySet[Any]]) -> IO[bytes]:
    file = TemporaryFile()  # noqa: SIM115 The response closes it.
    with snapshot():
        file.writelines(part.encode() for part in _parts(tables))
    file.seek(0)
    return file


def _parts(tables: Iterable[models.QuerySet[Any]]) -> Iterator[str]:
    """The JSON in pieces, a row to a line, since a league may not fit in memory."""
    yield f'{{"format": {FORMAT}, "exported_at": {_json(timezone.now())}, "tables": {{'
    for place, rows in enumerate(tables):
        fields = _fields_of(rows.model)
        described = {name: _described(field) for name, field in fields.items()}
        title = _json(_table_name(rows.model))
        if place:
            yield ","
        yield f'\n{title}: {{"fields": {_json(described)}, "rows": ['
        for number, row in enumerate(_rows(rows, fields)):
            if number:
                yield ","
            yield f"\n{_json(row)}"
        yield "]}"
    yield "}}\n"


def _json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder)


def _table_name(model: type[models.Model]) -> str:
    return _public(model, kind_of(model))


def _public(model: type[models.Model], name: str) -> str:
    """Renames a many-to-many table or column, which Django names after the class."""
    owner: Any = model._meta.auto_created
    return name.replace(owner._meta.model_name, kind_of(owner)) if owner else name


def _fields_of(model: type[models.Model]) -> dict[str, Field]:
    """A sentence is given as `text`, however it was stored."""
    fields = {}
    for field in filter(_is_shown, model._meta.concrete_fields):
        name = field.name
        if issubclass(model, Worded):
            name = name.removeprefix("old_")
        fields[_public(model, name)] = field
    return fields


def _rows(
    rows: models.QuerySet[Any], fields: dict[str, Field]
) -> Iterator[dict[str, Any]]:
    rows = rows.prefetch_related(None)
    if issubclass(rows.model, Worded):
        for record in with_text(rows.select_related("person__account", "account")):
            yield {name: record.serializable_value(name) for name in fields}
        return
    columns = [field.attname for field in fields.values()]
    if rows.model is SheetEvent:
        columns.append("redacted")
    for values in rows.values(*columns).iterator():
        if values.get("redacted"):
            values["details"] = values["redacted"]
        yield {
            name: _value(field, values[field.attname]) for name, field in fields.items()
        }


def _is_shown(field: Field) -> bool:
    secret = field.name == "digest" and issubclass(field.model, Secret)
    return not (secret or field.name in HIDDEN_FIELDS or field.related_model is Account)


def _described(field: Field) -> dict[str, object]:
    target: Any = field.related_model
    own_type = field.get_internal_type().removesuffix("Field").lower()
    described = {
        "type": "id" if target else own_type,
        "label": str(field.verbose_name).removeprefix("old "),
        "of": target and kind_of(target),
        "choices": [choice for choice, _ in field.flatchoices],
        "null": field.null,
    }
    return {key: value for key, value in described.items() if value}


def _value(field: Field, value: Any) -> Any:
    if isinstance(field, models.FileField) and value:
        with default_storage.open(value) as file:
            return b64encode(file.read()).decode()
    return value
