from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from league.models import Actor, Person
from league.models.records import Record
from league.rules.words import day
from tournaments.models.tournaments import Tournament


class BanQuerySet(models.QuerySet["Ban"]):
    def in_force(self, tournament: Tournament) -> Self:
        today = timezone.localdate(timezone=tournament.zone)
        on = max(today, tournament.starts_on or today)
        bans = self.filter(Q(tournament=tournament, until=None) | Q(until__gte=on))
        # Not joined: every score asks, and there is seldom a ban.
        return bans.prefetch_related("coach")

    def holding(self, actor: Actor) -> "list[Ban]":
        """Those that now keep out the caller, or a child of theirs."""
        own = self.filter(actor.inside(), coach__in=actor.people()).select_related(
            "coach", "tournament"
        )
        return [
            ban
            for ban in own
            if (
                ban.until >= timezone.localdate(timezone=ban.tournament.zone)
                if ban.until
                else not ban.tournament.champion_id
            )
        ]


class Ban(Record):
    """Keeps a coach out of one tournament, or out of the whole league until a day."""

    coach = models.ForeignKey(Person, models.PROTECT, related_name="bans")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+")
    until = models.DateField(null=True, blank=True)
    # The ruling's name, as in "Ruling 4".
    cause = models.CharField(max_length=40)
    # It withdrew the coach's team, so lifting it brings the team back.
    withdrew = models.BooleanField(default=False)

    objects = BanQuerySet.as_manager()

    def __str__(self) -> str:
        extent = (
            f"suspended through {day(self.until)}"
            if self.until
            else "disqualified from this tournament"
        )
        return f"{self.coach} is {extent}, by {self.cause}."
