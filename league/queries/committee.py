from collections.abc import Iterator, Mapping, Sequence

from django.db.models import QuerySet

from league.errors import Forbidden, Invalid
from league.models import Actor, Comment, CommitteeItem, League, Vote
from league.queries.access import authorize
from league.queries.todos import Todo
from league.rules.access import Action, Rights
from league.rules.rulebook import BadRulebook, Rulebook
from league.rules.rulebook.amendments import read_changes
from league.rules.rulebook.setting import Value

VERBS = {
    "proposal": "Adopt or decline",
    "question": "Answer",
    "feedback": "Report on it",
    "report": "Read it",
}


def changes_from(rules: Rulebook, typed: Mapping[str, str]) -> dict[str, Value]:
    try:
        return read_changes(rules, typed)
    except BadRulebook as error:
        raise Invalid(str(error), error.key) from None


def members_asking(actor: Actor, league: League) -> list[str]:
    """The ids of the caller's people in the league. Only a member may ask."""
    actor.signed_in()
    own = list(actor.members().filter(league=league).values_list("id", flat=True))
    if not own:
        raise Forbidden(
            f"Only members of {league} may ask its committee. "
            "Ask the league for an invitation."
        )
    return own


def discussion(actor: Actor, item: CommitteeItem) -> QuerySet[Comment]:
    authorize(actor, Action.ADDRESS_COMMITTEE, item.league, item.parties)
    return Comment.on(item)


def committee_todos(
    leagues: Sequence[League], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    """`rights` are the caller's, by league id."""
    items = list(
        CommitteeItem.objects.filter(
            league__in=leagues, status=CommitteeItem.Status.OPEN
        )
        .select_related("league")
        .prefetch_related("invited")
        .reverse()
    )
    people = {person for held in rights.values() for person in held.people}
    comments = Comment.objects.filter(
        author__in=people, subject_id__in=[item.id for item in items]
    )
    commented_on = set(comments.values_list("subject_id", flat=True))
    votes = Vote.objects.filter(person__in=people, matter__in=items)
    voted_on = set(votes.values_list("matter", flat=True))

    for item in items:
        own = rights[item.league_id]
        invited = own.has_stake([person.id for person in item.invited.all()])
        may_vote = item.kind == CommitteeItem.Kind.PROPOSAL and own.may(Action.VOTE)
        if invited and item.id not in commented_on:
            verb = "Give your feedback"
        elif own.roles & set(item.closing.value.roles):
            verb = VERBS[item.kind]
        elif may_vote and item.id not in voted_on:
            verb = "Vote"
        else:
            continue
        text = f"{item.get_kind_display()}: {item.title}"
        yield Todo(item.league.name, text, verb, item.get_absolute_url())
