"""What a director asks at registration, and what each coach answered."""

from typing import Self

from django.db import models
from django.db.models import F, Q

from league.models import Actor, Person
from league.models.records import Record
from league.models.sequences import SequenceField
from league.rules.access import Action
from tournaments.models.entries import Entry
from tournaments.models.tournaments import Tournament
from tournaments.rules.questions import LONGEST_ANSWER


class QuestionQuerySet(models.QuerySet["Question"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(tournament__in=Tournament.objects.visible_to(actor))


class Question(Record):
    sequence = SequenceField()
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="questions")
    label = models.CharField("question", max_length=100)
    # With none, the answer is any text.
    choices = models.JSONField(default=list, blank=True)
    required = models.BooleanField("coaches must answer it", default=False)

    objects = QuestionQuerySet.as_manager()
    found_with = ["tournament__league"]

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return self.label


class AnswerQuerySet(models.QuerySet["Answer"]):
    def current(self) -> Self:
        """A team's new coach does not inherit the last one's phone number."""
        return self.filter(Q(person=None) | Q(person=F("entry__coach")))

    def visible_to(self, actor: Actor) -> Self:
        staffed = Tournament.objects.where_may(actor, Action.SEE_RECORDS)
        own = Q(person__in=actor.people())
        own |= Q(person=None, entry__coach__in=actor.people())
        return self.filter(
            actor.inside("entry__tournament"), own | Q(entry__tournament__in=staffed)
        )


class Answer(Record):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="answers")
    question = models.ForeignKey(Question, models.CASCADE, related_name="answers")
    # The team's coach at the time, whom it is about.
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    text = models.CharField("answer", max_length=LONGEST_ANSWER)

    objects = AnswerQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entry", "question"], name="answer_once")
        ]

    def __str__(self) -> str:
        return f"Answer to {self.question}"
