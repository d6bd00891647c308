"""Removes who a person is, and keeps the results that other coaches' records depend on."""

from django.db import transaction

from boardtime.people.renaming import rename_teams, rewrite_prose
from games.models import Signature
from games.services.signers import close_signed_sheets
from inspections.models import Pin, Shift
from league.errors import Conflict
from league.models import Actor, AuditEntry, Email, Invitation, Person
from league.rules.access import Action
from league.rules.words import listed, name_forms, replacing
from league.services.access import Authority, authorize
from league.services.people import name_key
from league.services.roles import check_named, check_successor
from tournaments.models import Entry
from tournaments.services.duties import release_duties
from tournaments.services.locks import lock_whole_league


def authorize_anonymising(actor: Actor, person: Person) -> Authority:
    """The person themselves, their guardian, or a commissioner."""
    if actor.account and actor.is_author(person.id):
        return Authority(actor, person.league, "anonymise", person.guardian or person)
    return authorize(actor, Action.MANAGE_PEOPLE, person.league)


@transaction.atomic
def anonymise(actor: Actor, person: Person) -> Person:
    league = person.league
    authorize_anonymising(actor, person)
    lock_whole_league(league, person)
    authority = authorize_anonymising(actor, person)
    _check_free_to_go(person)
    alias = f"Former member {league.people.filter(anonymised=True).count() + 1}"
    authority.audit(person, f"Anonymised the record that is now {alias}.")
    others = league.people.exclude(id=person.id)
    shared = {name_key(each) for other in others for each in (other.name, str(other), other.email)}
    forms = [form for name in person.identifiers for form in name_forms(name)]
    # "Amy Marsh" may as well be another's name with the middle left out, unless it is exactly this one's.
    alike = {name_key(form) for other in others for form in name_forms(other.name)}
    shared |= alike - {name_key(name) for name in person.identifiers}
    for name in dict.fromkeys([*sorted(forms, key=len, reverse=True), str(person)]):
        rename_teams(person, name, alias)
        # Where two people share a name, nothing says which of them a sentence means.
        if name_key(name) not in shared:
            rewrite_prose(league, name, alias, (other.name for other in others))
            _rename_actor(person, name, alias)
            # Others' mail is titled with the notice that it carries.
            Email.objects.filter(person__league=league, subject__icontains=name).update(subject="A notice")
    account = person.account_id
    for kind in (Invitation, Pin, Shift):
        kind.objects.filter(person=person).delete()
    for rows in (
        person.emails,
        person.notices,
        person.mutes,
        person.claims,
        person.league_roles,
        person.tournament_roles,
    ):
        rows.all().delete()
    Signature.objects.filter(person=person).update(drawing="")
    person.save_checked(
        name=alias, email="", formerly=[], account=None, child=False, guardian=None, anonymised=True
    )
    release_duties(authority, person, league.tournaments.all())
    close_signed_sheets(authority, league.tournaments.all())
    # Last, since the steps above may be audited under this very account.
    if account and not others.filter(account=account).exists():
        league.audit.filter(account=account).update(account=None, actor_name=alias)
    return person


def _check_free_to_go(person: Person) -> None:
    check_named(person)
    if wards := list(person.wards.all()):
        raise Conflict(
            f"{person} is the guardian of {listed(wards)}. Anonymise each child's record first, "
            "or have a commissioner name another guardian."
        )
    playing = person.entries.exclude(status=Entry.Status.WITHDRAWN).filter(tournament__champion=None)
    if entry := playing.first():
        raise Conflict(
            f"{person} is still in {entry.tournament}. Withdraw {entry} first, or wait until it ends."
        )
    for held in person.league_roles.all():
        check_successor(held)


def _rename_actor(person: Person, name: str, alias: str) -> None:
    acted = AuditEntry.objects.filter(league=person.league, actor_name__contains=name)
    for actor_name in set(acted.values_list("actor_name", flat=True)):
        acted.filter(actor_name=actor_name).update(actor_name=replacing(name, alias)(actor_name)[:100])
