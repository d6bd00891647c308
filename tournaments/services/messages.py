"""A director's words to some of a tournament's people."""

from collections.abc import Collection

from league.errors import Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import changing
from league.services.notices.notices import notify
from tournaments.models import Tournament
from tournaments.queries.messages import groups


def write_to(
    actor: Actor, tournament: Tournament, people: Collection[str], text: str
) -> None:
    """Goes to the people whom the sender was shown, even if their group has changed."""
    with changing(actor, Action.WRITE_TO_GROUP, tournament) as (change, tournament):
        known = {
            person.id for group in groups(actor, tournament) for person in group.people
        }
        if not people or set(people) - known:
            raise Invalid(
                "Choose one or more of this tournament's coaches and staff.", "people"
            )
        readers = count(len(set(people)), "person", "people")
        change.audit(tournament, say("group_message.sent", readers=readers, text=text))
        phrase = say(
            "group_message.notice",
            sender=change.person,
            tournament=tournament,
            text=text,
        )
        notify(people, "message", phrase, tournament)
