"""Respells the coach of a team that was pasted as one name, which they both got."""

from contextlib import suppress
from difflib import SequenceMatcher

from django.db.models import ProtectedError

from league.models import Person
from league.queries.people import recognize, same_name
from league.rules.names import name_key
from league.rules.phrases import say
from league.rules.words import replacing
from league.services.changes import Change

# How much of a name must stay for a change to count as a respelling, from 0 to 1.
ALIKE = 0.75


def is_respelling(old: str, new: str) -> bool:
    """“Jon Smith” to “John Smith” is one. “Ann Lee” to “Ann Lee's Lions” is not."""
    old, new = name_key(old), name_key(new)
    if old != new and replacing(old, "")(new) != new:
        return False
    return SequenceMatcher(None, old, new).ratio() >= ALIKE


def respell_coach(change: Change, coach: Person, name: str) -> Person:
    """Returns the coach that was meant, who may have been in the league all along."""
    others = coach.league.people.named().exclude(id=coach.id)
    if meant := recognize(
        (person for person in others if same_name(person.name, name)), coach.email
    ):
        return meant
    coach.formerly = coach.identifiers
    change.update(coach, {"name": name})
    return coach


def forget_misspelling(change: Change, coach: Person) -> None:
    """Deletes the misspelled person, unless they have an address or another use."""
    if coach.email:
        return
    entry = change.audit_entry(coach, say("entry.misspelling_removed", coach=coach))
    with suppress(ProtectedError):
        coach.delete()
        entry.save()
