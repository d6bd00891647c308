"""A printed card that signs one person in to one tournament, with no account."""

from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from league.models import Actor, Person
from league.models.records import ID_LETTERS, Record
from league.rules.access import CREW, TOURNAMENT_ROLES, Action
from tournaments.models.tournaments import Tournament

# A code is the start of the card's id, which finds it, and then 40 secret bits.
FINDING_LETTERS = 4
SECRET_LETTERS = 8


class SignInCardQuerySet(models.QuerySet["SignInCard"]):
    def visible_to(self, actor: Actor) -> Self:
        directed = Tournament.objects.where_may(actor, Action.HAND_OUT_CARDS)
        return self.filter(tournament__in=directed)

    def with_code(self, code: str) -> "SignInCard | None":
        if len(code) != FINDING_LETTERS + SECRET_LETTERS or set(code) - set(ID_LETTERS):
            return None
        cards = self.filter(id__startswith=code[:FINDING_LETTERS])
        related = ("person", "tournament__edition", "tournament__league")
        for card in cards.select_related(*related):
            # The rulebook can be changed after the cards are made.
            if constant_time_compare(card.code, code) and card.tournament.takes_cards:
                return card
        return None


class SignInCard(Record):
    """Its code is worked out from the secret key, so that it can be printed again."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="cards")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    # Made by its own holder. Only such a card carries a director's rights, and nobody
    # else is shown its code.
    self_made = models.BooleanField(default=False)
    used_at = models.DateTimeField(null=True, blank=True)

    objects = SignInCardQuerySet.as_manager()
    found_with = ("person", "tournament__league")

    class Meta:
        verbose_name = "sign-in card"
        ordering = ["person__name", "id"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "person"], name="card_once")
        ]

    def __str__(self) -> str:
        return f"Card of {self.person}"

    @property
    def code(self) -> str:
        secret = salted_hmac("sign-in card", self.id, algorithm="sha256").digest()
        letters = [ID_LETTERS[byte % 32] for byte in secret[:SECRET_LETTERS]]
        return self.id[:FINDING_LETTERS] + "".join(letters)

    @property
    def path(self) -> str:
        return reverse("card_open", args=[self.code])

    @property
    def works(self) -> bool:
        return not (self.tournament.closed_at or self.tournament.archived)

    @property
    def actor(self) -> Actor:
        roles = TOURNAMENT_ROLES if self.self_made else CREW
        return Actor(guest=self.person, only_in=self.tournament_id, at_most=roles)
