from dataclasses import dataclass

from league.errors import Conflict
from league.models import Actor, CommitteeItem, Person
from league.queries.access import acting_person
from league.rules.access import Action, Role


@dataclass(frozen=True)
class Tally:
    in_favor: list[Person]
    against: list[Person]
    not_voted: list[Person]
    # The caller's own: for, against or none.
    own: bool | None


def tally(actor: Actor, proposal: CommitteeItem) -> Tally:
    """While it is open, only those who still have a seat count. Closing it fixes the votes."""
    league = proposal.league
    caller = acting_person(actor, Action.VOTE, league)
    check_is_proposal(proposal)
    votes = proposal.votes.select_related("person").order_by("person__name")
    not_voted = []
    if proposal.status == CommitteeItem.Status.OPEN:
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


def check_is_proposal(matter: CommitteeItem) -> None:
    if matter.kind != CommitteeItem.Kind.PROPOSAL:
        raise Conflict(f"Only a proposal is voted on. This is a {matter.kind}.")
