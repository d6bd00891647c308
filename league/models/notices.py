from datetime import datetime
from typing import Any, Self
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.text import Truncator

from league.models.accounts import Account
from league.models.people import Actor, Person
from league.models.records import Record
from league.models.sequences import SequenceField
from league.models.wording import Worded
from league.rules.delivery import LONGEST_WAIT


class Topic(models.TextChoices):
    """What a reader can choose not to be emailed about."""

    GAMES = "games", "Games, times and scores"
    DEADLINES = "deadlines", "Deadlines and reminders"
    INSPECTIONS = "inspections", "Inspections and waivers"
    MESSAGES = "messages", "Messages from a director"
    LEAGUE = "league", "Protests, rulings and other league business"


SUBJECTS = {
    Topic.GAMES: ("match", "sheet", "stage", "entry", "errorreport"),
    Topic.INSPECTIONS: ("figure", "equipment", "waiver", "substance", "tablet"),
}


class NoticeQuerySet(models.QuerySet["Notice"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(id__in=Notice.objects.ids_for(actor))

    def ids_for(self, actor: Actor) -> "models.QuerySet[Notice, Any]":
        """Those of these that are the caller's. It can be counted, but not filtered."""
        notices = self.order_by().values("id")
        own = notices.filter(person__in=actor.people(), account=None)
        ids = own.filter(actor.inside("scope_id"))
        if actor.account:
            # With an OR in its place, PostgreSQL would read everyone's notices.
            ids = ids.union(notices.filter(account=actor.account), all=True)
        return ids


class Notice(Record, Worded):
    sequence = SequenceField()
    person = models.ForeignKey(Person, models.CASCADE, related_name="notices")
    # If set, it is about the person and for this account, which does not act as them.
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")
    kind = models.CharField(max_length=40)
    subject_kind = models.CharField(max_length=40)
    subject_id = models.CharField(max_length=36)
    # The league or tournament that it is about. Blank in those from format 1.
    scope_id = models.CharField(max_length=14, blank=True, default="")
    # The id of the record that gave rise to it, where that can be taken back.
    cause_id = models.CharField(max_length=14, blank=True, default="")
    path = models.CharField(max_length=200, blank=True)
    read_at = models.DateTimeField(null=True)

    objects = NoticeQuerySet.as_manager()

    class Meta:
        ordering = ["-sequence", "id"]

    def __str__(self) -> str:
        return self.text

    def readers_zone(self) -> ZoneInfo | None:
        account = self.person.account
        return account.zone if account else None

    @property
    def topic(self) -> Topic:
        if self.kind.startswith("deadline_"):
            return Topic.DEADLINES
        if self.kind == "message":
            return Topic.MESSAGES
        if self.kind.startswith(("inspection_", "recheck_")):
            return Topic.INSPECTIONS
        for topic, kinds in SUBJECTS.items():
            if self.subject_kind in kinds:
                return topic
        return Topic.LEAGUE


class Mute(Record):
    """No email on one topic, for an account or for a person who has none."""

    account = models.ForeignKey(
        Account, models.CASCADE, null=True, related_name="mutes"
    )
    person = models.ForeignKey(Person, models.CASCADE, null=True, related_name="mutes")
    topic = models.CharField(max_length=20, choices=Topic)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["account", "topic"], name="account_mutes_once"
            ),
            models.UniqueConstraint(
                fields=["person", "topic"], name="person_mutes_once"
            ),
        ]

    def __str__(self) -> str:
        return self.get_topic_display()


# A wait that ends further off than this was set before the clock went back.
TOO_LONG = 2 * LONGEST_WAIT


class EmailQuerySet(models.QuerySet["Email"]):
    def due(self, now: datetime) -> Self:
        ready = Q(attempts=0) | Q(due_at__lte=now) | Q(due_at__gt=now + TOO_LONG)
        return self.filter(ready, due_at__isnull=False)


class Email(Record):
    """A message in the outbox, written in the transaction that caused it."""

    sequence = SequenceField()
    to = models.EmailField()
    # A notice's email stores no subject or body. It takes them from the notice when
    # it is sent, and so has the names of that moment.
    subject = models.CharField(max_length=200)
    person = models.ForeignKey(Person, models.CASCADE, null=True, related_name="emails")
    notice = models.ForeignKey(Notice, models.CASCADE, null=True, related_name="+")
    body = models.TextField()
    # Null once it is sent or given up.
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    attempts = models.PositiveIntegerField(default=0)
    sent_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    objects = EmailQuerySet.as_manager()

    def __str__(self) -> str:
        return self.subject_line

    @property
    def subject_line(self) -> str:
        text = self.notice.text if self.notice else self.subject
        return Truncator(" ".join(text.split())).chars(120)

    @property
    def can_retry(self) -> bool:
        return bool(self.notice_id or self.body)


class MailPauseQuerySet(models.QuerySet["MailPause"]):
    def in_force(self, now: datetime) -> Self:
        return self.filter(until__gt=now, until__lte=now + TOO_LONG)


class MailPause(models.Model):
    """Holds the outbox after the mail server fails, until a batch goes through."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    until = models.DateTimeField()
    failures = models.PositiveIntegerField(default=0)

    objects = MailPauseQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Mail waits until {self.until}"
