from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

from inspections.models.petitions import Petition
from league.models import Actor
from league.rules.access import Action
from tournaments.models import Tournament


class SubstanceQuerySet(models.QuerySet["Substance"]):
    def visible_to(self, actor: Actor) -> Self:
        staffed = Tournament.objects.where_may(actor, Action.SEE_RECORDS)
        return self.filter(
            actor.inside(),
            Q(requested_by__in=actor.people()) | Q(tournament__in=staffed),
        )

    def approved_for(self, tournament: Tournament) -> Self:
        granted = self.filter(
            tournament__league=tournament.league_id, status=Petition.Status.GRANTED
        )
        return granted.order_by("name")


class Substance(Petition):
    """Asked for at one tournament. Once granted, the whole league may use it."""

    name = models.CharField(max_length=100)

    objects = SubstanceQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def with_conditions(self) -> str:
        return f"{self} ({self.conditions})" if self.conditions else self.name

    def get_absolute_url(self) -> str:
        return reverse("substance", args=[self.id])
