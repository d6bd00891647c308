"""A record made by staff, asked for by the person that it describes."""

from django.db import transaction

from league.errors import Conflict
from league.models import Actor, Claim, Person
from league.queries.access import deciders, find
from league.queries.invitations import check_unclaimed
from league.rules.access import Action
from league.services.changes import begin_change
from league.services.leagues import lock_league
from league.services.notices.notices import notify, notify_account

# Anyone can make an account, and each claim costs a commissioner a notice.
MOST_WAITING = 3


@transaction.atomic
def claim_record(actor: Actor, person: Person, note: str = "") -> Claim:
    account = actor.signed_in()
    lock_league(person.league)
    person.refresh_from_db()
    check_unclaimed(person)
    waiting = Claim.objects.filter(account=account, person__league=person.league)
    if waiting.filter(person=person).exists():
        raise Conflict("You have asked already. The league's commissioner will decide.")
    if waiting.count() >= MOST_WAITING:
        raise Conflict(
            f"{MOST_WAITING} of your claims are waiting. The commissioner must decide those first."
        )
    claim = Claim(person=person, account=account).save_checked(note=note)
    notify(
        deciders(person.league, Action.MANAGE_PEOPLE, ()),
        "record_claimed",
        str(claim),
        claim,
    )
    return claim


@transaction.atomic
def decide_claim(actor: Actor, claim: Claim, accept: bool) -> Person:
    lock_league(claim.person.league)
    change = begin_change(actor, Action.MANAGE_PEOPLE, claim.person.league)
    claim = find(Claim, actor, claim.id)
    person = claim.person
    change.audit(
        person,
        f"{'Accepted' if accept else 'Refused'} the claim of {claim.account} to be {person}.",
    )
    if accept:
        check_unclaimed(person)
        person.link(claim.account)
        notify(
            [person.id],
            "claim_accepted",
            f"The record of {person} is now yours.",
            person.league,
        )
    else:
        text = f"{person.league} did not accept your claim to be {person}. If that is you, ask its commissioner."
        notify_account(claim.account, person, "claim_refused", text)
        claim.delete()
    return person
