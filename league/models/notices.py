from typing import Self

from django.db import models
from django.utils import timezone

from league.models.people import Actor, Person
from league.models.records import Record


class NoticeQuerySet(models.QuerySet["Notice"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(person__in=actor.people())


class Notice(Record):
    person = models.ForeignKey(Person, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=40)
    text = models.TextField()
    subject_kind = models.CharField(max_length=40)
    subject_id = models.CharField(max_length=36)
    path = models.CharField(max_length=200, blank=True)
    read_at = models.DateTimeField(null=True)

    objects = NoticeQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return self.text


class Email(Record):
    """A message in the outbox, written in the transaction that caused it."""

    to = models.EmailField()
    subject = models.CharField(max_length=200)
    body = models.TextField()
    # Null once it is sent or given up.
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    attempts = models.PositiveIntegerField(default=0)
    sent_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.subject
