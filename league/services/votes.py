"""The committee's votes on a proposal."""

from dataclasses import dataclass

from django.db import transaction

from league.errors import Conflict
from league.models import Actor, Matter, Person
from league.rules.access import Action, Role
from league.services.access import authorize
from league.services.committee import take_up


@dataclass(frozen=True)
class Tally:
    in_favor: list[Person]
    against: list[Person]
    not_voted: list[Person]
    # The caller's own: for, against or none.
    own: bool | None


@transaction.atomic
def cast_vote(actor: Actor, proposal: Matter, in_favor: bool | None) -> None:
    """Replaces the caller's earlier vote, and None withdraws it. The audit trail does not say which way."""
    authority = take_up(actor, Action.VOTE, proposal)
    _check_proposal(proposal)
    if in_favor is not None:
        proposal.votes.update_or_create(person=authority.person, defaults={"in_favor": in_favor})
        authority.audit(proposal, f"Voted on the {proposal}.")
    elif proposal.votes.filter(person=authority.person).delete()[0]:
        authority.audit(proposal, f"Withdrew a vote on the {proposal}.")


def tally(actor: Actor, proposal: Matter) -> Tally:
    """While it is open, only those who still have a seat count. Closing it fixes the votes."""
    league = proposal.league
    caller = authorize(actor, Action.VOTE, league).person
    _check_proposal(proposal)
    votes = proposal.votes.select_related("person").order_by("person__name")
    not_voted = []
    if proposal.status == Matter.Status.OPEN:
        votes = votes.seated()
        # A commissioner may vote, but is not waited for.
        seats = league.roles.filter(role__in=[Role.COMMITTEE, Role.COMMITTEE_CHAIR])
        members = league.people.filter(id__in=seats.values("person"))
        not_voted = list(members.exclude(id__in=votes.values("person")))
    return Tally(
        in_favor=[vote.person for vote in votes if vote.in_favor],
        against=[vote.person for vote in votes if not vote.in_favor],
        not_voted=not_voted,
        own=next((vote.in_favor for vote in votes if vote.person == caller), None),
    )


def _check_proposal(matter: Matter) -> None:
    if matter.kind != Matter.Kind.PROPOSAL:
        raise Conflict(f"Only a proposal is voted on. This is a {matter.kind}.")
