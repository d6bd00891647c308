from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse

from league.errors import Forbidden, SignInNeeded
from league.models.accounts import Account
from league.models.records import Record, Secret
from league.models.sequences import SequenceField
from league.rules.access import STAFF, Action, Role
from league.rules.names import EMAIL
from league.rules.phrases import Phrase, mention
from league.rules.words import short_name

if TYPE_CHECKING:
    from league.models.leagues import League

NEEDS_ACCOUNT = (
    "A sign-in card or a tablet's PIN opens only its own tournament. "
    "This needs an account, and your director can invite you to make one."
)


@dataclass(frozen=True)
class Actor:
    """Whoever is asking. With no account or guest, the public."""

    account: Account | None = None
    # Someone let in by a PIN or a sign-in card is a guest. They act only in the
    # tournament `only_in`, and have no role there but those in `at_most`.
    guest: "Person | None" = None
    only_in: str = ""
    at_most: tuple[Role, ...] = STAFF

    @property
    def known(self) -> bool:
        return self.account is not None or self.guest is not None

    def check_known(self) -> None:
        if not self.known:
            raise SignInNeeded

    def signed_in(self) -> Account:
        if self.guest:
            raise Forbidden(NEEDS_ACCOUNT)
        if self.account is None:
            raise SignInNeeded
        return self.account

    def zone(self, otherwise: ZoneInfo) -> ZoneInfo:
        return (self.account and self.account.zone) or otherwise

    def is_author(self, id: str) -> bool:
        """Whether this is the id of the caller's account, or of one of their people."""
        if self.account and self.account.id == id:
            return True
        return self.people().filter(id=id).exists()

    def people(self) -> "PersonQuerySet":
        """The people that the caller acts as, in every league."""
        if self.guest:
            return Person.objects.filter(id=self.guest.id)
        if self.account:
            return Person.objects.filter(account=self.account)
        return Person.objects.none()

    def members(self) -> "PersonQuerySet":
        """The same, for what belongs to a whole league. A guest is nobody there."""
        return Person.objects.none() if self.only_in else self.people()

    def inside(self, tournament: str = "tournament") -> models.Q:
        """Keeps a guest to their own tournament, given the lookup that leads to it."""
        return models.Q(**{tournament: self.only_in}) if self.only_in else models.Q()


class PersonQuerySet(models.QuerySet["Person"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(league__in=actor.people().values("league"))

    def named(self) -> Self:
        return self.filter(anonymised=False)


class Person(Record):
    """A league's record of someone, who needs no account or email address."""

    sequence = SequenceField()
    league = models.ForeignKey("league.League", models.CASCADE, related_name="people")
    name = models.CharField(max_length=100)
    email = models.EmailField(blank=True)
    account = models.ForeignKey(
        Account, models.SET_NULL, null=True, blank=True, related_name="people"
    )
    child = models.BooleanField(
        default=False, help_text="A child is shown by first name and initial only."
    )
    # A child shares the guardian's account, so the guardian has the child's rights.
    guardian = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="wards"
    )
    # Names and addresses that it once had, which anonymizing must also find.
    formerly = models.JSONField(default=list, blank=True)
    # The league's name for them, kept once their account has given them another.
    # Unlinking the account puts it back.
    name_when_linked = models.CharField(max_length=100, blank=True)
    anonymised = models.BooleanField(default=False)
    guest_from = models.CharField(
        max_length=100,
        blank=True,
        help_text="For a guest, their own league. "
        "A guest cannot register for a members' event.",
    )

    objects = PersonQuerySet.as_manager()
    found_with = ("league",)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        """What anyone may read. A page for staff alone asks for `name`."""
        return short_name(self.name) if self.child else self.name

    def get_absolute_url(self) -> str:
        return reverse("person", args=[self.id])

    @property
    def phrase(self) -> Phrase:
        """By id alone, so that no stored sentence holds the name."""
        return mention("person", self.id)

    @property
    def address(self) -> str:
        """Where their mail goes. A child's goes to the guardian."""
        if self.account:
            return self.account.email
        return (self.guardian or self).email

    @property
    def unclaimed(self) -> bool:
        return not (self.account_id or self.guardian_id or self.anonymised)

    @property
    def identifiers(self) -> list[str]:
        """Every name and address that it has gone by, longest first."""
        known = {*self.formerly, self.name, self.email} - {""}
        return sorted(known, key=lambda each: (-len(each), each))

    @property
    def names(self) -> list[str]:
        return [each for each in self.identifiers if not EMAIL.fullmatch(each)]

    def link(self, account: Account) -> None:
        self.save_checked(account=account, email=self.email or account.email)
        self.wards.update(account=account)
        Invitation.objects.filter(person=self).cancel()
        self.claims.all().delete()
        self.readdress_mail()

    def readdress_mail(self) -> None:
        """Sends their unsent notices, and their children's, to their new address."""
        for person in (self, *self.wards.all()):
            unsent = person.emails.get_queryset().filter(
                sent_at=None, notice__isnull=False
            )
            if person.address:
                unsent.update(to=person.address)
            else:
                unsent.delete()


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def cancel(self) -> None:
        """Ends the links, and takes back any mail that has yet to deliver one."""
        for invitation in self.select_related("person"):
            invitation.unsent_mail().delete()
        self.delete()


class Invitation(Secret):
    """Links one unclaimed person to the account that accepts it."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="invitation")
    # Nobody, for a coach who signed up without an account.
    issued_by = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")
    # The league or tournament whose staff issued it, if any did.
    scope_id = models.CharField(max_length=14)
    expires_at = models.DateTimeField()

    objects = InvitationQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Invitation for {self.person}"

    def unsent_mail(self) -> models.QuerySet[Any]:
        # All of a person's other mail carries a notice.
        return self.person.emails.filter(sent_at=None, notice=None)


class ClaimQuerySet(models.QuerySet["Claim"]):
    def visible_to(self, actor: Actor) -> Self:
        deciding = actor.members().filter(
            league_roles__role__in=Action.MANAGE_PEOPLE.roles
        )
        return self.filter(person__league__in=deciding.values("league")).select_related(
            "person", "account"
        )


class Claim(Record):
    """An account's request for a person's record, which a commissioner decides."""

    sequence = SequenceField()
    person = models.ForeignKey(Person, models.CASCADE, related_name="claims")
    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    note = models.CharField(
        "how the league can tell that it is you", max_length=500, blank=True
    )

    objects = ClaimQuerySet.as_manager()

    class Meta:
        ordering = ["sequence", "id"]
        constraints = [
            models.UniqueConstraint(fields=["person", "account"], name="claim_once")
        ]

    def __str__(self) -> str:
        claimant = f"{self.account} ({self.account.email})"
        return f"{claimant} claims the record of {self.person.name}."

    def get_absolute_url(self) -> str:
        return reverse("claim", args=[self.id])

    @property
    def league(self) -> "League":
        return self.person.league
