"""Making and erasing accounts, and deciding who holds one."""

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from league.models import (
    Account,
    Actor,
    AuditEntry,
    CalendarFeed,
    Email,
    Invitation,
    League,
    Notice,
    Person,
    SetupLink,
)
from league.queries.accounts import check_setup_link
from league.queries.mail import public_link
from league.rules.phrases import say
from league.services.accounts.addresses import check_free, record_address
from league.services.leagues import create_league


@transaction.atomic
def issue_setup_link() -> str | None:
    """A new one-time link, for as long as nobody may create a league."""
    SetupLink.objects.all().delete()
    if Account.objects.filter(Q(founder=True) | Q(operator=True)).exists():
        return None
    return public_link(reverse("setup", args=[SetupLink.issue()]))


def create_account(name: str, email: str, password: str | None) -> Account:
    check_free(email)
    return Account().save_checked(
        name=name, email=email.lower(), password=make_password(password)
    )


@transaction.atomic
def set_up(
    token: str,
    account: Account,
    league_name: str,
    time_zone: str,
    kind: str = League.Kind.TOURNAMENT,
) -> League:
    check_setup_link(token)
    deleted, _ = SetupLink.matching(token).delete()
    if not deleted:
        # Another request has just used it, so this refuses.
        check_setup_link(token)
    account.save_checked(founder=True, operator=True)
    # The link came from the operator's own console.
    record_address(account, verified=True)
    return create_league(Actor(account), league_name, time_zone, kind)


@transaction.atomic
def finish_password_reset(account: Account) -> None:
    """The link proves the address, and an earlier holder keeps no way in."""
    account.api_tokens.all().delete()
    record_address(account, verified=True)


@transaction.atomic
def vouch_for(email: str, owner: bool = False, operator: bool = False) -> Account:
    """Finds or makes the address's account, and links the people with that address.

    The operator vouches for the address, and not for whoever signed up with it. So an
    account that is not verified loses every way in before it gains anything.
    """
    accounts = Account.objects.select_for_update(no_key=True)
    account = accounts.filter(email=email.lower()).first()
    unclaimed = Person.objects.select_for_update().filter(account=None, guardian=None)
    people = list(unclaimed.filter(email=email.lower()))
    if account is None:
        mailbox = email.partition("@")[0][:100] or email
        account = create_account(people[0].name if people else mailbox, email, None)
        record_address(account, verified=True)
    gains = (
        people or (owner and not account.founder) or (operator and not account.operator)
    )
    if gains and not account.verified:
        # A sign-in ends with the password that it was made under.
        account.set_unusable_password()
        CalendarFeed.objects.filter(account=account).delete()
        finish_password_reset(account)
    account.save_checked(
        founder=account.founder or owner or operator,
        operator=account.operator or operator,
    )
    for person in people:
        person.link(account)
        AuditEntry.objects.create(
            league_id=person.league_id,
            scope_id=person.league_id,
            old_actor_name="The operator",
            action="vouch",
            subject_kind="person",
            subject_id=person.id,
            words=say("account.vouched_for", person=person).data,
        )
    return account


def erase_account(account: Account) -> None:
    """The caller has checked that it may go, and has parted it from its people."""
    AuditEntry.objects.filter(account=account).update(account=None)
    Invitation.objects.filter(issued_by=account).cancel()
    # Notices of its claims give its address. Those from format 1 name no cause.
    made_by_it = Q(cause_id=account.id) | Q(old_text__contains=f"({account.email})")
    Notice.objects.filter(made_by_it, kind="record_claimed").delete()
    # Someone with no account may share the address, and still wants unsent mail.
    mail = Email.objects.filter(to=account.email)
    mail.filter(Q(person=None) | Q(sent_at__isnull=False)).delete()
    Account.objects.filter(id=account.id).delete()
