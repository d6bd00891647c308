"""A sentence kept as its kind and its values, so that it can be worded when it is read.

    say("result.recorded", game=match, score=outcome.phrase(home, visitor))

The kind names a sentence in an app's `sentences/` folder. People and teams are kept by
id, so a sentence always shows the names that they have now.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from league.rules.words import listed, when

# What a sentence calls a person whose record has been deleted.
NOBODY = "someone since removed"
# A record's kind and id.
Key = tuple[str, str]


@dataclass(frozen=True)
class Phrase:
    """`data` is plain JSON, made by one of the four functions below."""

    data: dict[str, Any]


def say(kind: str, /, **values: object) -> Phrase:
    """A value is text, a number, a record, another phrase, or a list of those."""
    stored = {name: _stored(value) for name, value in values.items()}
    return Phrase({"kind": kind, "values": stored})


def mention(kind: str, id: str, last_name: str = "") -> Phrase:
    """A record by its id. `last_name` is shown if the record has been deleted."""
    return Phrase({"record": kind, "id": id, "name": last_name})


def joined(items: Iterable[object], separator: str) -> Phrase:
    """Items in a row, without the empty ones. A plain list reads "A, B and C"."""
    return Phrase({"items": [_stored(item) for item in items if item], "by": separator})


def local_time(moment: datetime, zone: ZoneInfo) -> Phrase:
    """Shown in the reader's own zone, or in `zone` if they have not chosen one."""
    return Phrase({"time": moment.isoformat(), "zone": zone.key})


def _stored(value: object) -> Any:
    # A record says how it is mentioned.
    value = getattr(value, "phrase", value)
    if isinstance(value, Phrase):
        return value.data
    if isinstance(value, list | tuple):
        return [_stored(item) for item in value]
    return str(value)


def _parts(data: Any) -> list[Any]:
    if isinstance(data, list):
        return data
    if isinstance(data, str):
        return []
    return [*data.get("values", {}).values(), *data.get("items", [])]


def mentions(data: Any) -> Iterator[Key]:
    if isinstance(data, dict) and "record" in data:
        yield data["record"], data["id"]
    for part in _parts(data):
        yield from mentions(part)


def word(
    data: Any,
    sentences: Mapping[str, str],
    names: Mapping[Key, str],
    zone: ZoneInfo | None = None,
    now: datetime | None = None,
) -> str:
    """With `now`, a time in another year names its year."""
    if isinstance(data, str):
        return data
    parts = [word(part, sentences, names, zone, now) for part in _parts(data)]
    if isinstance(data, list):
        return listed(parts) if parts else ""
    if "items" in data:
        return str(data["by"]).join(parts)
    if "record" in data:
        return names.get((data["record"], data["id"])) or data["name"] or NOBODY
    if "time" in data:
        moment = datetime.fromisoformat(data["time"])
        return when(moment, zone or ZoneInfo(data["zone"]), now)
    values = dict(zip(data["values"], parts, strict=True))
    return sentences[data["kind"]].format_map(values)


def with_typed_text(data: Any, rewrite: Callable[[str], str]) -> Any:
    """A copy in which what people typed, such as a reason, has been rewritten."""
    if isinstance(data, str):
        return rewrite(data)
    if isinstance(data, list):
        return [with_typed_text(item, rewrite) for item in data]
    copy = dict(data)
    for key in data.keys() & {"items", "name"}:
        copy[key] = with_typed_text(data[key], rewrite)
    if "values" in data:
        parts = with_typed_text(_parts(data), rewrite)
        copy["values"] = dict(zip(data["values"], parts, strict=True))
    return copy


def with_record_replaced(data: Any, old: Key, new_id: str) -> Any:
    """A copy in which each mention of one record names another of the same kind."""
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        return [with_record_replaced(item, old, new_id) for item in data]
    if "record" in data and (data["record"], data["id"]) == old:
        return data | {"id": new_id}
    parts = with_record_replaced(_parts(data), old, new_id)
    if "items" in data:
        return data | {"items": parts}
    if "values" in data:
        return data | {"values": dict(zip(data["values"], parts, strict=True))}
    return data
