from typing import Self

from django.db import models

from league.models.people import Person
from league.models.records import Permanent, Record, kind_of
from league.models.sequences import SequenceField


class Attachment(Permanent):
    """Something added to a record of any app. That app says who may see it."""

    sequence = SequenceField()
    subject_kind = models.CharField(max_length=40)
    subject_id = models.CharField(max_length=36, db_index=True)
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")

    class Meta:
        abstract = True
        ordering = ["sequence", "id"]

    @classmethod
    def on(cls, subject: Record) -> models.QuerySet[Self]:
        return cls._default_manager.filter(**naming(subject)).select_related("author")


def naming(subject: Record) -> dict[str, str]:
    return {"subject_kind": kind_of(type(subject)), "subject_id": subject.id}
