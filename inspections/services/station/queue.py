"""The queue for the scales."""

from inspections.models import QueuePlace
from inspections.queries.rosters.clearance import clearances
from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing
from league.services.notices.notices import notify
from tournaments.models import Entry


def leave_queue_if_done(entry: Entry) -> None:
    """Once no figure is left to check. The caller holds the lock."""
    place = QueuePlace.objects.filter(entry=entry)
    if place.exists():
        figures = clearances([entry])[entry.id].figures
        if all(verdict.eligible or verdict.barred for _, verdict in figures):
            place.delete()


def join_queue(actor: Actor, entry: Entry) -> Entry:
    with changing(actor, Action.QUEUE, entry) as (change, entry):
        if entry.status != Entry.Status.ENTERED:
            raise Conflict(f"{entry} is not playing in this tournament.")
        _, created = QueuePlace.objects.get_or_create(entry=entry)
        if created:
            change.audit(entry, say("inspection_queue.joined", team=entry))
        return entry


def leave_queue(actor: Actor, entry: Entry) -> Entry:
    with changing(actor, Action.QUEUE, entry) as (change, entry):
        deleted, _ = QueuePlace.objects.filter(entry=entry).delete()
        if deleted:
            change.audit(entry, say("inspection_queue.left", team=entry))
        return entry


def call_team(actor: Actor, entry: Entry) -> Entry:
    """Calls a waiting team to the scale. For any other it does nothing."""
    with changing(actor, Action.INSPECT, entry) as (change, entry):
        waiting = QueuePlace.objects.filter(entry=entry, called=False)
        if entry.status == Entry.Status.ENTERED and waiting.update(called=True):
            change.audit(entry, say("inspection_queue.called", team=entry))
            phrase = say("inspection_queue.bring", team=entry, official=change.person)
            notify(entry.parties, "inspection_called", phrase, entry)
        return entry
