"""A director's words to some of a tournament's people."""

from collections.abc import Collection

from django.db import transaction

from league.errors import Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.words import count
from league.services.changes import begin_change
from league.services.notices.notices import notify
from tournaments.models import Tournament
from tournaments.queries.messages import groups
from tournaments.services.locks import lock_tournament


@transaction.atomic
def write_to(
    actor: Actor, tournament: Tournament, people: Collection[str], text: str
) -> None:
    """Goes to exactly the people named, who were shown to the sender, and not to a group as it is by then."""
    lock_tournament(tournament, counts="")
    change = begin_change(actor, Action.WRITE_TO_GROUP, tournament)
    known = {
        person.id for group in groups(actor, tournament) for person in group.people
    }
    if not people or set(people) - known:
        raise Invalid(
            "Choose one or more of this tournament's coaches and staff.", "people"
        )
    change.audit(
        tournament, f"Wrote to {count(len(set(people)), 'person', 'people')}: {text}"
    )
    notify(people, "message", f"{change.person}, {tournament}: {text}", tournament)
