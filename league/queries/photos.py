from collections import defaultdict
from collections.abc import Iterable

from league.models import Photo
from league.models.records import Record


def read_galleries(records: Iterable[Record]) -> None:
    """Sets `gallery` on each record to its photos, with one query."""
    records = list(records)
    photos = defaultdict(list)
    for photo in Photo.objects.filter(subject_id__in=[each.id for each in records]):
        photos[photo.subject_id].append(photo)
    for record in records:
        record.gallery = photos[record.id]  # type: ignore[attr-defined]
