"""What the operator of an installation does, and the first account."""

from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, NotFound
from league.models import Account, Actor, AuditEntry, League, Person, SetupLink
from league.services.leagues import create_league
from league.services.mail import public_link

SETUP_LASTS = timedelta(days=1)


@transaction.atomic
def issue_setup_link() -> str | None:
    """A new one-time link, for as long as nobody may create a league."""
    SetupLink.objects.all().delete()
    if Account.objects.filter(Q(founder=True) | Q(operator=True)).exists():
        return None
    return public_link(reverse("setup", args=[SetupLink.issue()]))


def check_setup_link(token: str) -> None:
    if not SetupLink.matching(token).filter(created_at__gt=timezone.now() - SETUP_LASTS).exists():
        raise NotFound(
            "This setup link has been used, replaced or has run out. Sign in, or restart for a new one."
        )


def create_account(name: str, email: str, password: str | None) -> Account:
    if Account.objects.filter(email=email.lower()).exists():
        raise Conflict(f"{email} already has an account.", "email")
    return Account().save_checked(name=name, email=email.lower(), password=make_password(password))


@transaction.atomic
def set_up(token: str, account: Account, league_name: str, time_zone: str) -> League:
    check_setup_link(token)
    if not SetupLink.matching(token).delete()[0]:
        check_setup_link(token)
    account.save_checked(founder=True, operator=True)
    return create_league(Actor(account), league_name, time_zone)


@transaction.atomic
def vouch_for(email: str, owner: bool = False, operator: bool = False) -> Account:
    """The address's account, made if missing and linked to the unclaimed people who have that address."""
    people = list(Person.objects.select_for_update().filter(email=email.lower(), account=None, guardian=None))
    account = Account.objects.filter(email=email.lower()).first()
    if account is None:
        account = create_account(
            people[0].name if people else email.partition("@")[0][:100] or email, email, None
        )
    account.save_checked(founder=account.founder or owner or operator, operator=account.operator or operator)
    for person in people:
        person.link(account)
        AuditEntry.objects.create(
            league_id=person.league_id,
            scope_id=person.league_id,
            actor_name="The operator",
            action="vouch",
            subject_kind="person",
            subject_id=person.id,
            text=f"Linked {person} to an account.",
        )
    return account
