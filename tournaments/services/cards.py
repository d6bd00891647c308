"""Making, revoking and using sign-in cards."""

from django.db import transaction
from django.utils import timezone

from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import Change, changing
from tournaments.models import SignInCard, Tournament
from tournaments.queries.cards import parts_played


def make_cards(actor: Actor, tournament: Tournament) -> list[SignInCard]:
    """One for each coach and official who has none. Existing cards keep working."""
    with changing(actor, Action.HAND_OUT_CARDS, tournament) as (change, tournament):
        _check_takes_cards(tournament)
        without = tournament.league.people.named().filter(
            id__in=parts_played(tournament)
        )
        without = without.exclude(id__in=tournament.cards.values("person"))
        cards = SignInCard.objects.bulk_create(
            _new_card(change, tournament, person.id) for person in without
        )
        if cards:
            change.audit(tournament, say("card.made", cards=count(len(cards), "card")))
        return cards


def replace_card(actor: Actor, card: SignInCard) -> SignInCard:
    """For a card that is lost. Whoever signed in with the old one is signed out."""
    with changing(actor, Action.HAND_OUT_CARDS, card) as (change, card):
        _check_takes_cards(card.tournament)
        fresh = _new_card(change, card.tournament, card.person_id)
        card.delete()
        fresh.save()
        change.audit(card.person, say("card.replaced", person=card.person))
        return fresh


def revoke_card(actor: Actor, card: SignInCard) -> None:
    with changing(actor, Action.HAND_OUT_CARDS, card) as (change, card):
        change.audit(card.person, say("card.revoked", person=card.person))
        card.delete()


def revoke_cards(actor: Actor, tournament: Tournament) -> None:
    with changing(actor, Action.HAND_OUT_CARDS, tournament) as (change, tournament):
        how_many, _ = tournament.cards.all().delete()
        if how_many:
            phrase = say("card.all_revoked", cards=count(how_many, "card"))
            change.audit(tournament, phrase)


@transaction.atomic
def note_use(card: SignInCard) -> None:
    """The audit trail shows each sign-in, so that a borrowed card can be noticed."""
    SignInCard.objects.filter(id=card.id).update(used_at=timezone.now())
    change = Change(card.actor, card.tournament, "use_card", card.person)
    change.audit(card.person, say("card.used"))


def _new_card(change: Change, tournament: Tournament, person: str) -> SignInCard:
    self_made = person == change.person.id
    return SignInCard(tournament=tournament, person_id=person, self_made=self_made)


def _check_takes_cards(tournament: Tournament) -> None:
    if not tournament.takes_cards:
        raise Conflict("Sign-in cards are for games that are played in person.")
    if tournament.closed_at or tournament.archived:
        raise Conflict(f"{tournament} is over, so a card would open nothing.")
