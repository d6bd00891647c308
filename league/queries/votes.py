from dataclasses import dataclass

from league.errors import Conflict
from league.models import Actor, CommitteeItem, Person
from league.queries.access import authorize
from league.rules.access import Action


@dataclass(frozen=True)
class Tally:
    in_favor: list[Person]
    against: list[Person]
    not_voted: list[Person]
    # The caller's own: for, against or none.
    own: bool | None


def tally(actor: Actor, proposal: CommitteeItem) -> Tally:
    """While it is open, only those who still have a seat count."""
    league = proposal.league
    rights = authorize(actor, Action.SEE_VOTES, league)
    check_is_proposal(proposal)
    votes = proposal.votes.select_related("person").order_by("person__name")
    not_voted = []
    if proposal.status == CommitteeItem.Status.OPEN:
        votes = votes.seated()
        seats = league.roles.filter(role__in=Action.VOTE.roles)
        members = league.people.filter(id__in=seats.values("person"))
        not_voted = list(members.exclude(id__in=votes.values("person")))
    own = (vote.in_favor for vote in votes if vote.person_id in rights.people)
    return Tally(
        in_favor=[vote.person for vote in votes if vote.in_favor],
        against=[vote.person for vote in votes if not vote.in_favor],
        not_voted=not_voted,
        own=next(own, None),
    )


def check_is_proposal(item: CommitteeItem) -> None:
    if item.kind != CommitteeItem.Kind.PROPOSAL:
        raise Conflict(f"Only a proposal is voted on. This is a {item.kind}.")
