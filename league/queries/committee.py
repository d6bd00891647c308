from collections.abc import Iterator, Mapping, Sequence

from django.db.models import QuerySet

from league.errors import Invalid
from league.models import Actor, Comment, CommitteeItem, League, Person, Vote
from league.queries.access import authorize
from league.queries.todos import Todo
from league.rules.access import Action, Rights
from league.rules.rulebook import BadRulebook, Rulebook
from league.rules.rulebook.amendments import read_changes
from league.rules.rulebook.setting import Value

Kind, Status = CommitteeItem.Kind, CommitteeItem.Status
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


def discussion(actor: Actor, matter: CommitteeItem) -> QuerySet[Comment]:
    authorize(actor, Action.ADDRESS_COMMITTEE, matter.league, matter.parties)
    return Comment.on(matter)


def committee_todos(
    leagues: Sequence[League], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    matters = CommitteeItem.objects.filter(
        league__in=leagues, status=Status.OPEN
    ).select_related("league")
    waiting = list(matters.prefetch_related("invited").reverse())
    own = Person.objects.filter(
        id__in={person for held in rights.values() for person in held.people}
    )
    said = Comment.objects.filter(
        author__in=own, subject_id__in=[matter.id for matter in waiting]
    )
    spoken = set(said.values_list("subject_id", flat=True))
    voted = set(
        Vote.objects.filter(person__in=own, matter__in=waiting).values_list(
            "matter", flat=True
        )
    )
    for matter in waiting:
        mine, verb = rights[matter.league_id], ""
        asked = mine.has_stake([person.id for person in matter.invited.all()])
        if asked and matter.id not in spoken:
            verb = "Give your feedback"
        elif mine.roles & set(matter.closing.value.roles):
            verb = VERBS[matter.kind]
        elif (
            matter.kind == Kind.PROPOSAL
            and mine.may(Action.VOTE)
            and matter.id not in voted
        ):
            verb = "Vote"
        if verb:
            text = f"{matter.get_kind_display()}: {matter.title}"
            yield Todo(matter.league.name, text, verb, matter.get_absolute_url())
