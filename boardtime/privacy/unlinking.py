"""Parts a person's record from the account that acts as them."""

from django.db import transaction

from inspections.models import Pin, Shift
from league.errors import Conflict
from league.models import Account, Actor, Invitation, Person
from league.queries.access import authorize
from league.rules.access import Action
from league.services.changes import begin_change
from league.services.notices.notices import notify_account
from league.services.people.roles import check_successor
from tournaments.services.locks import lock_whole_league


def linked_account(person: Person) -> Account:
    if person.guardian:
        raise Conflict(
            f"{person.guardian} signs in for {person}. Change the guardian instead."
        )
    if person.account is None:
        raise Conflict(f"No account is linked to {person}.")
    return person.account


@transaction.atomic
def unlink_account(actor: Actor, person: Person) -> Person:
    """Undoes an invitation or a claim that went to the wrong account."""
    authorize(actor, Action.MANAGE_PEOPLE, person.league)
    lock_whole_league(person.league, person)
    change = begin_change(actor, Action.MANAGE_PEOPLE, person.league)
    account = linked_account(person)
    for held in person.league_roles.all():
        check_successor(held)
    change.audit(person, f"Unlinked {person} from their account.")
    detach(person, account)
    if account != actor.account:
        text = f"Your account no longer acts as {person} in {person.league}. Its commissioner unlinked it."
        notify_account(account, person, "account_unlinked", text)
    return person


def detach(person: Person, account: Account) -> None:
    """Leaves the account's holder no way back in. The caller holds the locks and has authorized."""
    family = [person, *person.wards.all()]
    for kind in (Pin, Shift):
        kind.objects.filter(person__in=family).delete()
    Invitation.objects.filter(person__league=person.league, issued_by=account).cancel()
    # Otherwise mail, and the next invitation, would go on reaching them.
    if person.email == account.email:
        person.formerly = person.identifiers
        person.email = ""
    person.save_checked(account=None)
    person.wards.update(account=None)
    person.readdress_mail()
