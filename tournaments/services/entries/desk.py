"""Walk-ins and private notes, which an official may handle."""

from league.models import Actor, Person
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing
from tournaments.models import DeskNote, Entry, Tournament
from tournaments.queries.entries.desk import note_on
from tournaments.services.entries.answers import Answers, save_answers
from tournaments.services.entries.entries import enter, tell_open_play


def add_walk_in(
    actor: Actor,
    tournament: Tournament,
    name: str,
    coach: Person | None = None,
    answers: Answers | None = None,
) -> Entry:
    """Enters a team and checks it in. Past the cap, it joins the waiting list."""
    with changing(actor, Action.RUN_DESK, tournament) as (change, tournament):
        entry = enter(change, tournament, name, coach, checked_in=True)
        save_answers(entry, answers or {})
        tell_open_play(change, tournament)
    return entry


def write_note(actor: Actor, entry: Entry, text: str) -> Entry:
    """An empty text removes the note."""
    with changing(actor, Action.RUN_DESK, entry) as (change, entry):
        if text != note_on(entry):
            DeskNote.objects.filter(entry=entry).delete()
            if text:
                DeskNote(entry=entry).save_checked(text=text)
            change.audit(entry, say("registration.noted", team=entry))
    return entry
