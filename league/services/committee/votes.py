"""The committee's votes on a proposal."""

from league.models import Actor, CommitteeItem
from league.queries.votes import check_is_proposal
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing
from league.services.committee.committee import check_open


def cast_vote(actor: Actor, proposal: CommitteeItem, in_favor: bool | None) -> None:
    """Replaces the caller's earlier vote, and None withdraws it.

    The audit trail does not say which way they voted.
    """
    with changing(actor, Action.VOTE, proposal) as (change, proposal):
        check_open(proposal)
        check_is_proposal(proposal)
        earlier = proposal.votes.filter(person=change.person)
        if in_favor is not None:
            proposal.votes.update_or_create(
                person=change.person, defaults={"in_favor": in_favor}
            )
            change.audit(proposal, say("committee.voted", item=proposal))
        elif earlier.exists():
            earlier.delete()
            change.audit(proposal, say("committee.vote_withdrawn", item=proposal))
