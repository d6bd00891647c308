"""Someone with an account asks for a record that the league's staff made of them."""

from django.urls import reverse

from league.errors import Conflict
from league.models import Actor, Claim, Notice, Person
from league.queries.access import deciders
from league.queries.people import check_unclaimed
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, changing, locked
from league.services.notices.notices import Message, notify, notify_account, notify_all

# Anyone can make an account, and each claim costs a commissioner a notice.
MOST_WAITING = 3


def claim_record(actor: Actor, person: Person, note: str = "") -> Claim:
    account = actor.signed_in()
    with locked(person) as person:
        check_unclaimed(person)
        waiting = Claim.objects.filter(account=account, person__league=person.league)
        if waiting.filter(person=person).exists():
            raise Conflict(
                "You have asked already. The league's commissioner will decide."
            )
        if waiting.count() >= MOST_WAITING:
            raise Conflict(
                f"{MOST_WAITING} of your claims are waiting. "
                "The commissioner must decide those first."
            )
        claim = Claim(person=person, account=account).save_checked(note=note)
        # An account can outlast its anonymized record, so its name is kept as text,
        # which anonymizing rewrites.
        phrase = say(
            "claim.made", claimant=account.name, email=account.email, person=person
        )
        readers = deciders(person.league, Action.MANAGE_PEOPLE, ())
        notify_all([Message(readers, "record_claimed", phrase, claim, cause=account)])
    return claim


def decide_claim(actor: Actor, claim: Claim, accept: bool) -> Person:
    with changing(actor, Action.MANAGE_PEOPLE, claim) as (change, claim):
        if accept:
            _accept(change, claim)
        else:
            _refuse(change, claim)
    return claim.person


def _accept(change: Change, claim: Claim) -> None:
    person = claim.person
    check_unclaimed(person)
    phrase = say("claim.accepted", claimant=claim.account.name, person=person)
    change.audit(person, phrase)
    # Linking ends every claim to this record.
    for ended in person.claims.all():
        _redirect_notices(ended)
    person.link(claim.account)
    phrase = say("claim.yours_accepted", person=person)
    notify([person.id], "claim_accepted", phrase, person.league)


def _refuse(change: Change, claim: Claim) -> None:
    person = claim.person
    phrase = say("claim.refused", claimant=claim.account.name, person=person)
    change.audit(person, phrase)
    phrase = say("claim.yours_refused", league=person.league, person=person)
    notify_account(claim.account, person, "claim_refused", phrase)
    _redirect_notices(claim)
    claim.delete()


def _redirect_notices(claim: Claim) -> None:
    """A claim that has been decided has no page."""
    notices = Notice.objects.filter(person__league=claim.league, subject_id=claim.id)
    notices.update(path=reverse("people", args=[claim.league.id]))
