"""Deletes a record and all that depends on it. The caller checks that it may go."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model, ProtectedError
from django.db.models.deletion import Collector

from league.models import Comment, Notice, Photo
from league.services.photos import delete_photos
from tournaments.models import Deadline

# A database takes only so many values in one query.
IDS_AT_ONCE = 500


def erase(records: Iterable[Model]) -> None:
    """Also deletes their deadlines, notices, comments and photos, but no audit line."""
    ids = list(_delete(records))
    for start in range(0, len(ids), IDS_AT_ONCE):
        some = ids[start : start + IDS_AT_ONCE]
        delete_photos(Photo.objects.filter(subject_id__in=some))
        for model in (Deadline, Notice, Comment):
            model.objects.filter(subject_id__in=some).delete()


def _delete(records: Iterable[Model]) -> Iterator[str]:
    """Yields the id of every row that goes."""
    by_model = defaultdict(list)
    for record in records:
        by_model[type(record)].append(record)
    for alike in by_model.values():
        try:
            collector = _collect(alike)
        except ProtectedError as error:
            # Readings, waivers and the like hold on to their subject, so they go first.
            yield from _delete(error.protected_objects)
            collector = _collect(alike)
        for rows in (*collector.data.values(), *collector.fast_deletes):
            yield from (str(row.pk) for row in rows)
        collector.delete()


def _collect(records: list[Model]) -> Collector:
    collector = Collector(DEFAULT_DB_ALIAS)
    collector.collect(records)
    return collector
