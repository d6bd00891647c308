"""Invites all of a tournament's people who cannot sign in yet."""

from dataclasses import dataclass

from league.errors import Refusal
from league.models import Actor, Invitation, Person
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import changing, lock, publish
from tournaments.models import Tournament
from tournaments.queries.entries.invitations import without_accounts
from tournaments.services.roles import invite_to


@dataclass(frozen=True)
class Invited:
    person: Person
    link: str = ""
    # Why they were not invited.
    problem: str = ""


def invite_everyone(
    actor: Actor, tournament: Tournament, by_email: bool, again: bool = False
) -> list[Invited]:
    """A new link ends the old one, so whoever has one is skipped unless `again`.

    Each person is a change of their own, so that the lock is never held for long and
    one refusal stops nobody else.
    """
    authorize(actor, Action.ADD_PERSON, tournament)
    outcomes = []
    for person, has_link in without_accounts(tournament).items():
        if has_link and not again:
            continue
        try:
            link = invite_to(actor, tournament, person, by_email)
        except Refusal as refusal:
            outcomes.append(Invited(person, problem=refusal.message))
        else:
            outcomes.append(Invited(person, link))
    return outcomes


def cancel_invitations(actor: Actor, tournament: Tournament) -> None:
    """Ends every unused link that was made from this tournament."""
    with changing(actor, Action.ADD_PERSON, tournament) as (change, tournament):
        lock(tournament.league)
        unused = Invitation.objects.filter(scope_id=tournament.id)
        if how_many := unused.count():
            unused.cancel()
            invitations = count(how_many, "invitation")
            phrase = say("registration.invitations_canceled", invitations=invitations)
            change.audit(tournament, phrase)
            publish(tournament.league)
