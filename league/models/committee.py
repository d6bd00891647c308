from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

from league.models.leagues import League, LeagueRole
from league.models.people import Actor, Person
from league.models.records import Record, choices
from league.models.rulebooks import Edition
from league.models.sequences import SequenceField
from league.rules.access import Action
from league.rules.rulebook import Base
from league.rules.rulebook.amendments import Amendment, differences


class CommitteeItemQuerySet(models.QuerySet["CommitteeItem"]):
    def visible_to(self, actor: Actor) -> Self:
        """Answers are public, members see proposals, and the rest is for parties."""
        people = actor.members()
        invitations = CommitteeItem.invited.through.objects
        seats = LeagueRole.objects.filter(
            person__in=people, role__in=Action.PROPOSE.roles
        )
        return self.filter(
            Q(kind=CommitteeItem.Kind.QUESTION, status=CommitteeItem.Status.ANSWERED)
            | Q(kind=CommitteeItem.Kind.PROPOSAL, league__in=people.values("league"))
            | Q(league__in=seats.values("league"))
            | Q(kind=CommitteeItem.Kind.QUESTION, author__in=people)
            | Q(id__in=invitations.filter(person__in=people).values("committeeitem"))
        ).select_related("league", "author")

    def search(self, words: str) -> Self:
        found = self
        for word in words.split():
            found = found.filter(
                Q(title__icontains=word)
                | Q(text__icontains=word)
                | Q(answer__icontains=word)
            )
        return found


class CommitteeItem(Record):
    """A piece of business, which is discussed and then closed with an answer."""

    class Kind(models.TextChoices):
        PROPOSAL = "proposal"
        QUESTION = "question"
        FEEDBACK = "feedback"
        REPORT = "report"

    class Status(models.TextChoices):
        OPEN = "open"
        ADOPTED = "adopted"
        DECLINED = "declined"
        ANSWERED = "answered"
        REPORTED = "reported"
        WITHDRAWN = "withdrawn"

    sequence = SequenceField()
    league = models.ForeignKey(League, models.CASCADE, related_name="matters")
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.CharField(max_length=150)
    text = models.TextField()
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    # Those outside the committee whom it has asked to speak.
    invited = models.ManyToManyField(Person, related_name="+")
    # For feedback, the tournament that it is about.
    scope_id = models.CharField(max_length=14, blank=True)

    # For a proposal: the rulebook, its new values by key, and the edition that adopting
    # them made.
    base = models.CharField(max_length=20, choices=choices(Base), blank=True)
    changes = models.JSONField(default=dict, blank=True)
    edition = models.OneToOneField(
        Edition, models.PROTECT, null=True, related_name="proposal"
    )

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    answer = models.TextField(blank=True)
    closed_by = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+")
    closed_at = models.DateTimeField(null=True, blank=True)

    objects = CommitteeItemQuerySet.as_manager()
    record_kind = "matter"
    found_with = ("league",)

    class Meta:
        verbose_name = "item of committee business"
        ordering = ["-sequence", "id"]

    def __str__(self) -> str:
        return f"{self.kind} “{self.title}”"

    def get_absolute_url(self) -> str:
        return reverse("matter", args=[self.id])

    @property
    def parties(self) -> list[str | None]:
        """Who takes part without a seat: whoever asked a question, and any invited."""
        asker = [self.author_id] if self.kind == self.Kind.QUESTION else []
        return [*asker, *(person.id for person in self.invited.all())]

    @property
    def closing(self) -> Action:
        """The right under which it is answered."""
        if self.kind in (self.Kind.QUESTION, self.Kind.FEEDBACK):
            return Action.ANSWER
        return Action.ADOPT

    @property
    def amendments(self) -> list[Amendment]:
        """What it changed, or would change in the newest edition."""
        if self.edition:
            return self.edition.amendments
        if not self.changes:
            return []
        rules = self.league.editions.newest(self.base).rules
        return differences(rules, rules.amended(self.changes))


class VoteQuerySet(models.QuerySet["Vote"]):
    def seated(self) -> Self:
        """Those of people who may still vote."""
        seats = LeagueRole.objects.filter(role__in=Action.VOTE.roles)
        return self.filter(person__in=seats.values("person"))


class Vote(Record):
    """A committee member's advice on a proposal. The commissioner still decides."""

    matter = models.ForeignKey(CommitteeItem, models.CASCADE, related_name="votes")
    person = models.ForeignKey(Person, models.PROTECT, related_name="+")
    in_favor = models.BooleanField()

    objects = VoteQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["matter", "person"], name="vote_once")
        ]

    def __str__(self) -> str:
        return "for" if self.in_favor else "against"
