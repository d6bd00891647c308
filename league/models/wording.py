"""Puts stored phrases into words, with the names that their records have now."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from django.apps import apps
from django.db import models
from django.utils import timezone

from league.models.records import Record, kind_of
from league.rules.phrases import Key, Phrase, mentions, word


@cache
def sentences() -> dict[str, str]:
    """Every app's `sentences/*.toml`. A kind is a table's name and a key in it."""
    found: dict[str, str] = {}
    for app in apps.get_app_configs():
        for file in Path(app.path, "sentences").glob("*.toml"):
            for topic, table in tomllib.loads(file.read_text("utf-8")).items():
                found |= {f"{topic}.{key}": text for key, text in table.items()}
    return found


def names_in(phrases: Iterable[Any]) -> dict[Key, str]:
    """Reads the records that the phrases mention, with one query for each kind."""
    wanted = defaultdict(set)
    for kind, id in mentions(list(phrases)):
        wanted[kind].add(id)
    names = {}
    for model in apps.get_models():
        kind = kind_of(model)
        if kind in wanted and issubclass(model, Record):
            for id, record in model._base_manager.in_bulk(wanted[kind]).items():
                names[kind, id] = str(record)
    return names


def in_words(phrase: Phrase, zone: ZoneInfo | None = None) -> str:
    names = names_in([phrase.data])
    return word(phrase.data, sentences(), names, zone, timezone.now())


class Worded(models.Model):
    """A row that is read as a sentence: an audit line or a notice."""

    words = models.JSONField(null=True)
    # Format 1 stored finished sentences, and those rows keep them.
    old_text = models.TextField(blank=True)

    class Meta:
        abstract = True

    @cached_property
    def text(self) -> str:
        """For a list, `with_text` does this in a few queries."""
        return self.worded(names_in([self.words or ""]))

    def worded(self, names: dict[Key, str]) -> str:
        if self.words is None:
            return self.old_text
        return word(self.words, sentences(), names, self.readers_zone(), timezone.now())

    def readers_zone(self) -> ZoneInfo | None:
        return None


W = TypeVar("W", bound=Worded)


def with_text(rows: Iterable[W]) -> Sequence[W]:
    rows = list(rows)
    names = names_in(row.words for row in rows if row.words)
    for row in rows:
        row.text = row.worded(names)
    return rows
