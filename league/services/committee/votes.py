"""The committee's votes on a proposal."""

from django.db import transaction

from league.models import Actor, CommitteeItem
from league.queries.votes import check_is_proposal
from league.rules.access import Action
from league.services.committee.committee import take_up


@transaction.atomic
def cast_vote(actor: Actor, proposal: CommitteeItem, in_favor: bool | None) -> None:
    """Replaces the caller's earlier vote, and None withdraws it. The audit trail does not say which way."""
    change = take_up(actor, Action.VOTE, proposal)
    check_is_proposal(proposal)
    if in_favor is not None:
        proposal.votes.update_or_create(
            person=change.person, defaults={"in_favor": in_favor}
        )
        change.audit(proposal, f"Voted on the {proposal}.")
    elif proposal.votes.filter(person=change.person).delete()[0]:
        change.audit(proposal, f"Withdrew a vote on the {proposal}.")
