from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

from games.rules.protests import REMEDIES, Level, Remedy, Subject
from games.rules.sheets.wording import period_name
from inspections.models import Figure, Inspection, Item, Waiver
from league.models import Actor, League, Person
from league.models.records import Permanent, Record, choices
from league.models.sequences import SequenceField
from league.models.wording import sentences
from league.rules.access import Action
from league.rules.phrases import Phrase, say, word
from league.rules.words import day
from tournaments.models import Ban, Entry, Match, Result, Tournament

ITEM = ("figure__entry", "figure__team_figure", "equipment__entry")
# What a protest's name is made from.
NAMED_BY = ("tournament", "match", "home", "visitor")
# Prefetched, not joined: few cases have one, and dozens of joins are slow to plan.
APPEALED = tuple(f"{on}__{part}" for on in ("waiver", "inspection") for part in ITEM)


class ProtestQuerySet(models.QuerySet["Protest"]):
    def visible_to(self, actor: Actor) -> Self:
        own = Q(home__coach__in=actor.people()) | Q(visitor__coach__in=actor.people())
        staffed = Q(
            tournament__in=Tournament.objects.where_may(actor, Action.SEE_RECORDS)
        )
        return self.filter(actor.inside(), own | staffed).with_details()

    def with_details(self) -> Self:
        return self.select_related(*NAMED_BY, "filed_by").prefetch_related(
            "rulings", *APPEALED
        )

    def open(self) -> Self:
        return self.filter(settled=False)


class Protest(Record):
    """Against a game or a referee's call, or an appeal on a waiver or inspection."""

    sequence = SequenceField(shared_with=["games.ScoreSheet"])
    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="protests")
    subject = models.CharField(
        max_length=10, choices=choices(Subject), default=Subject.GAME.value
    )
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="protests")
    waiver = models.ForeignKey(
        Waiver, models.PROTECT, null=True, related_name="appeals"
    )
    inspection = models.ForeignKey(
        Inspection, models.PROTECT, null=True, related_name="appeals"
    )
    # The teams at the time, since a correction may put others in the match.
    # An appeal's team is `home`.
    home = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    visitor = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    filed_by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    # Whose decision it challenges: the referee, the inspector or the chair.
    against = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+")
    # 0 is before kickoff, and 5 is the first overtime. None is the game as a whole.
    period = models.PositiveSmallIntegerField(null=True, blank=True)
    moment = models.CharField(max_length=100, blank=True)
    rule = models.CharField(max_length=150, blank=True)
    text = models.TextField()

    level = models.CharField(
        max_length=12, choices=choices(Level), default=Level.OFFICIAL.value
    )
    # It has a ruling that nobody has appealed.
    settled = models.BooleanField(default=False)

    objects = ProtestQuerySet.as_manager()
    found_with = [
        "tournament__league",
        "tournament__edition",
        "home__coach",
        "visitor__coach",
        "match__home",
        "match__visitor",
        "match__result",
        "match__board",
    ]

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        if self.match:
            return f"Protest of {self.match.label} ({self.home} vs. {self.visitor})"
        return f"Appeal on the {self.subject} of {self.item.title}"

    def get_absolute_url(self) -> str:
        return reverse("protest", args=[self.id])

    @property
    def phrase(self) -> Phrase:
        if self.match is None:
            return say("protest.of_decision", subject=self.subject, item=self.item)
        return say(
            "protest.of_game",
            game=self.match.label,
            home=self.home,
            visitor=self.visitor,
        )

    @property
    def item(self) -> Item:
        record = self.waiver or self.inspection
        item = record and (record.figure or record.equipment)
        assert item, "Only an appeal has one."
        return item

    @property
    def teams(self) -> list[Entry]:
        return [team for team in (self.home, self.visitor) if team]

    @property
    def parties(self) -> list[str | None]:
        return [team.coach_id for team in self.teams]

    @property
    def stakeholders(self) -> list[str | None]:
        """None of them may rule on it."""
        return [*self.parties, self.filed_by_id, self.against_id]

    @property
    def when(self) -> str:
        if self.period is None:
            return self.moment
        period = period_name(self.period) if self.period else "Before kickoff"
        return ", ".join(part for part in (period, self.moment) if part)

    @property
    def remedies(self) -> dict[Remedy, str]:
        return REMEDIES[Subject(self.subject)]

    @property
    def ruling(self) -> "Ruling | None":
        """The one in force, even while it is under appeal."""
        return max(self.rulings.all(), key=lambda ruling: ruling.number, default=None)


class RulingQuerySet(models.QuerySet["Ruling"]):
    def visible_to(self, actor: Actor) -> Self:
        """Members may read the rulings of any tournament that they can see."""
        seen = Tournament.objects.visible_to(actor).filter(actor.inside("id"))
        return self.filter(
            league__in=actor.people().values("league"), protest__tournament__in=seen
        ).with_details()

    def with_details(self) -> Self:
        named = (f"protest__{part}" for part in NAMED_BY)
        terms = (
            "result__home",
            "result__visitor",
            "figure__entry",
            "figure__team_figure",
            "team__coach",
        )
        rulings = self.select_related(*named, "ruled_by", "supersedes", "superseded_by")
        return rulings.prefetch_related(
            *terms, *(f"protest__{part}" for part in APPEALED)
        )

    def search(self, words: str) -> Self:
        """By number, or by words in its reason, rule, remedy, teams or tournament."""
        number = words.lower().removeprefix("ruling").strip()
        if number.isdecimal() and len(number) < 9:
            return self.filter(number=int(number))
        names = (f"protest__{part}__name" for part in ("tournament", "home", "visitor"))
        places = ("reason", "remedy", "protest__rule", *names)
        found = self
        for term in words.split():
            anywhere = Q()
            for place in places:
                anywhere |= Q(**{f"{place}__icontains": term})
            found = found.filter(anywhere)
        return found


class Ruling(Permanent):
    """Never edited. An appeal or a mistake is answered by one that supersedes it."""

    sequence = SequenceField(shared_with=["games.SheetEvent"])
    league = models.ForeignKey(League, models.CASCADE, related_name="rulings")
    number = models.PositiveIntegerField()
    protest = models.ForeignKey(Protest, models.PROTECT, related_name="rulings")
    supersedes = models.OneToOneField(
        "self", models.PROTECT, null=True, related_name="superseded_by"
    )
    # It keeps the remedy of the one that it supersedes.
    upholds = models.BooleanField(default=False)
    level = models.CharField(max_length=12, choices=choices(Level))
    ruled_by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    reason = models.TextField()
    cites = models.ManyToManyField("self", symmetrical=False, related_name="cited_by")

    remedy = models.CharField(max_length=20, choices=choices(Remedy))
    # The result that a director or commissioner made or upheld. Only another ruling may
    # change it.
    result = models.ForeignKey(
        Result, models.PROTECT, null=True, related_name="rulings"
    )
    # How the game stood before any ruling changed it, for a later one to restore.
    changed_game = models.BooleanField(default=False)
    replaced = models.ForeignKey(Result, models.PROTECT, null=True, related_name="+")
    replaced_status = models.CharField(max_length=10, blank=True)
    replaced_attempt = models.PositiveIntegerField(default=1)
    figure = models.ForeignKey(Figure, models.PROTECT, null=True, related_name="+")
    # The team whose coach is disqualified, or suspended `until` a day.
    team = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    until = models.DateField(null=True, blank=True)
    ban = models.ForeignKey(Ban, models.SET_NULL, null=True, related_name="+")

    objects = RulingQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["league", "number"], name="ruling_number_once"
            )
        ]

    def __str__(self) -> str:
        return f"Ruling {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("ruling", args=[self.id])

    @property
    def final(self) -> bool:
        return self.level == Level.COMMISSIONER

    @property
    def for_referee(self) -> str:
        when = f" ({self.protest.when})" if self.protest.when else ""
        text = f"{self}{when}: {self.summary}. Reason: {self.reason.rstrip('.')}."
        if self.remedy == Remedy.OVERTURN:
            text += " Put the sheet right in the log."
        return text

    @property
    def summary(self) -> str:
        """What it orders. Its records are loaded already, so no name is looked up."""
        return word(self.summary_phrase.data, sentences(), names={})

    @property
    def summary_phrase(self) -> Phrase:
        summary = self._remedy_phrase()
        if self.result:
            score = self.result.outcome.as_phrase(self.result.home, self.result.visitor)
            punishes = self.figure or self.team
            kind = "ruling.with_result" if punishes else "ruling.with_score"
            summary = say(kind, remedy=summary, score=score)
        if self.upholds:
            return say("ruling.upheld", ruling=str(self.supersedes), summary=summary)
        return summary

    def _remedy_phrase(self) -> Phrase:
        if self.figure:
            return say("ruling.figure_disqualified", figure=self.figure)
        if self.team and self.until:
            return say("ruling.coach_suspended", team=self.team, day=day(self.until))
        if self.team:
            return say("ruling.coach_disqualified", team=self.team)
        return say("text.typed", text=self.protest.remedies[Remedy(self.remedy)])
