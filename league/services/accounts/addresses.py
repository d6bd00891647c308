"""An account's email address: showing that it is yours, and changing it.

django-allauth records whether an address is verified. A new address waits in a signed
link instead. In allauth's table it would already receive reset links, and would stop
its real owner from signing up.
"""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse

from league.errors import Conflict, Invalid
from league.models import Account, Actor, Email
from league.queries.addresses import address_in, address_salt
from league.queries.mail import public_link
from league.services.changes import Change, locked, publish
from league.services.limits import check_rate
from league.services.notices.mail import queue_email


def check_password(account: Account, password: str) -> None:
    """Slow, so call it outside any transaction."""
    # An account that the operator made may have no password.
    if not account.has_usable_password():
        return
    check_rate("give your password", account.id, 10, minutes=5)
    if not account.check_password(password):
        raise Invalid("That is not your password.", "password")


def check_free(email: str) -> None:
    if Account.objects.filter(email=email.lower()).exists():
        raise Conflict(f"{email} already has an account.", "email")


def record_address(account: Account, verified: bool) -> None:
    """Makes the account's address the only one that allauth knows for it."""
    EmailAddress.objects.filter(user=account).delete()
    EmailAddress.objects.create(
        user=account, email=account.email, primary=True, verified=verified
    )


def change_address(actor: Actor, email: str, password: str = "") -> Account:
    """Emails a link that makes the change, or that confirms the present address.

    With no mail server the address changes at once, and is not verified.
    """
    account = actor.signed_in()
    email = email.lower()
    check_password(account, password)
    if email != account.email:
        check_free(email)
    if settings.MAIL_ENABLED:
        check_rate("confirm an address", account.id, 5, minutes=60)
        body = render_to_string(
            "account/confirm_address.txt", {"link": confirmation_link(account, email)}
        )
        queue_email(email, "Confirm your address for Boardtime", body)
    elif email != account.email:
        _set_address(account, email, verified=False)
    return account


def confirmation_link(account: Account, email: str) -> str:
    key = signing.dumps(email, salt=address_salt(account))
    return public_link(reverse("address_confirm", args=[key]))


def confirm_address(actor: Actor, key: str) -> Account:
    account = actor.signed_in()
    _set_address(account, address_in(actor, key), verified=True)
    return account


@transaction.atomic
def _set_address(account: Account, email: str, verified: bool) -> None:
    account.refresh_from_db(
        from_queryset=Account.objects.select_for_update(no_key=True)
    )
    old = account.email
    if email != old:
        check_free(email)
        account.save_checked(email=email)
        _tell_leagues(account, old)
        Email.objects.filter(to=old, person=None, sent_at=None).delete()
        queue_email(
            old,
            "Your Boardtime address has changed",
            render_to_string("account/address_changed.txt"),
        )
    record_address(account, verified)


def _tell_leagues(account: Account, old: str) -> None:
    for person in account.people.filter(guardian=None).order_by("league_id"):
        with locked(person) as person:
            if person.email == old:
                person.formerly = person.identifiers
                change = Change(Actor(account), person.league, "change_address", person)
                change.update(person, {"email": account.email})
                publish(person.league)
            person.readdress_mail()
