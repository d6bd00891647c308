"""Pairing a shared tablet with one tournament, and letting officials in by PIN."""

import re
from datetime import timedelta

from django.contrib.auth.hashers import check_password, make_password
from django.urls import reverse
from django.utils import timezone

from inspections.models import Pin, Shift, Tablet
from inspections.queries.station.tablets import REVOKED, officials, tablet_to_pair
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor, Person
from league.queries.access import authorize, rights_in
from league.queries.mail import public_link
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import clock
from league.services.changes import changing, locked, publish
from league.services.notices.notices import notify
from tournaments.models import Tournament

FREE_TRIES = 5
FIRST_WAIT = timedelta(minutes=5)


def offer_pairing(
    actor: Actor, tournament: Tournament, name: str
) -> tuple[Tablet, str]:
    """A new tablet and its pairing link, in place of an unused link of that name."""
    with changing(actor, Action.PAIR_TABLET, tournament) as (change, tournament):
        # People, and work that is carried in a file, tell tablets apart by name.
        namesakes = tournament.tablets.filter(name__iexact=name)
        namesakes.filter(status=Tablet.Status.WAITING).delete()
        if namesakes.exists():
            raise Conflict(
                f"This tournament already has a tablet called “{name}”. "
                "Choose another name.",
                "name",
            )
        tablet = Tablet(tournament=tournament, name=name)
        token = tablet.renew()
        tablet.check_fields()
        change.audit(tablet, say("tablet.link_made", tablet=tablet))
        return tablet, public_link(reverse("tablet_pair", args=[token]))


def pair(token: str) -> str:
    """Spends the link, and returns the token that the tablet keeps."""
    with locked(tablet_to_pair(token).tournament) as tournament:
        # Another device may have spent it while this one waited for the lock.
        tablet = tablet_to_pair(token)
        tablet.status = Tablet.Status.PAIRED
        publish(tournament)
        return tablet.renew()


def revoke_tablet(actor: Actor, tablet: Tablet) -> Tablet:
    with changing(actor, Action.PAIR_TABLET, tablet) as (change, tablet):
        if not tablet.revoked:
            tablet.save_checked(status=Tablet.Status.REVOKED)
            change.audit(tablet, say("tablet.revoked", tablet=tablet))
        return tablet


def set_pin(actor: Actor, tournament: Tournament, person: Person, pin: str) -> Pin:
    """Officials choose their own. A director may give one to any of them."""
    own = actor.people().filter(id=person.id).exists()
    action = Action.INSPECT if own else Action.APPOINT_CREW
    # Hashing is slow, so it comes before the lock and after the checks.
    authorize(actor, action, tournament)
    if person not in officials(tournament):
        raise Invalid(f"{person} is not an official of this tournament.", "person")
    if not re.fullmatch("[0-9]{4,8}", pin):
        raise Invalid("A PIN has four to eight digits.", "pin")
    fresh = {"hashed": make_password(pin), "wrong_tries": 0, "locked_until": None}
    with changing(actor, action, tournament) as (change, tournament):
        saved, _ = Pin.objects.update_or_create(
            tournament=tournament, person=person, defaults=fresh
        )
        Shift.objects.filter(tablet__tournament=tournament, person=person).delete()
        change.audit(person, say("tablet.pin_set", person=person))
        if not own:
            phrase = say("tablet.your_pin_set", person=change.person)
            notify([person.id], "pin_set", phrase, tournament)
        return saved


def unlock(tablet: Tablet, person: str, pin: str) -> str:
    """A new shift's token. Call it in no transaction, so a wrong try stays counted."""
    if tablet.revoked:
        raise Forbidden(REVOKED)
    held = _count_try(tablet.tournament, person)
    if not check_password(pin, held.hashed):
        raise Forbidden("That is not the PIN.")
    Pin.objects.filter(id=held.id).update(wrong_tries=0, locked_until=None)
    if not rights_in(Actor(guest=held.person), tablet.tournament).may(Action.INSPECT):
        raise Forbidden(f"{held.person} is no longer an official of this tournament.")
    return Shift.issue(tablet=tablet, person=held.person)


def _count_try(tournament: Tournament, person: str) -> Pin:
    """Counted before the slow comparison, so guesses sent together gain nothing."""
    with locked(tournament) as tournament:
        held = tournament.pins.filter(person=person).first()
        if held is None:
            raise Forbidden("That person has no PIN for this tournament.")
        now = timezone.now()
        if held.locked_until and held.locked_until > now:
            until = clock(held.locked_until, tournament.zone)
            raise Forbidden(
                f"Too many wrong PINs. Try again after {until}, "
                "or ask the director for a new one."
            )
        held.wrong_tries += 1
        if held.wrong_tries >= FREE_TRIES:
            held.locked_until = now + FIRST_WAIT * 2 ** (held.wrong_tries - FREE_TRIES)
        held.save()
        return held
