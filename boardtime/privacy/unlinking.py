"""Parts a person's record from the account that acts as them."""

from inspections.models import Pin, Shift
from league.errors import Conflict
from league.models import Account, Actor, Invitation, Person
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing
from league.services.notices.notices import notify_account
from league.services.people.roles import check_successor
from tournaments.models import SignInCard
from tournaments.services.whole_league import all_tournaments_locked


def linked_account(person: Person) -> Account:
    if person.guardian:
        raise Conflict(
            f"{person.guardian} signs in for {person}. Change the guardian instead."
        )
    if person.account is None:
        raise Conflict(f"No account is linked to {person}.")
    return person.account


def unlink_account(actor: Actor, person: Person) -> Person:
    """Undoes an invitation or a claim that went to the wrong account."""
    with (
        all_tournaments_locked(person.league),
        changing(actor, Action.MANAGE_PEOPLE, person) as (change, person),
    ):
        account = linked_account(person)
        for held in person.league_roles.all():
            check_successor(held)
        if person.name_when_linked:
            person.formerly = person.identifiers
            change.update(person, {"name": person.name_when_linked})
        change.audit(person, say("privacy.unlinked", person=person))
        detach(person, account)
        if account != actor.account:
            phrase = say("privacy.yours_unlinked", person=person, league=person.league)
            notify_account(account, person, "account_unlinked", phrase)
    return person


def detach(person: Person, account: Account) -> None:
    """Leaves the account's holder no way back in. The caller holds the locks."""
    family = [person, *person.wards.all()]
    for model in (Pin, Shift, SignInCard):
        model.objects.filter(person__in=family).delete()
    Invitation.objects.filter(person__league=person.league, issued_by=account).cancel()
    # Otherwise mail, and the next invitation, would go on reaching them.
    if person.email == account.email:
        person.formerly = person.identifiers
        person.email = ""
    person.save_checked(account=None, name_when_linked="")
    person.wards.update(account=None)
    person.readdress_mail()
