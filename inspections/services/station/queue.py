"""The queue for the scales, and how far the whole hall has got."""

from django.db import transaction

from inspections.models import QueuePlace
from inspections.queries.clearance import clearances
from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Entry
from tournaments.services.locks import lock_tournament


def leave_queue_if_done(entry: Entry) -> None:
    """For a team that came only for the detector or one more weight. The caller holds the lock."""
    place = QueuePlace.objects.filter(entry=entry)
    if place.exists():
        figures = clearances([entry])[entry.id].figures
        if all(verdict.eligible or verdict.barred for _, verdict in figures):
            place.delete()


@transaction.atomic
def join_queue(actor: Actor, entry: Entry) -> Entry:
    change = _open(actor, Action.QUEUE, entry)
    if entry.status != Entry.Status.ENTERED:
        raise Conflict(f"{entry} is not playing in this tournament.")
    if QueuePlace.objects.get_or_create(entry=entry)[1]:
        change.audit(entry, f"Put {entry} in the inspection queue.")
    return entry


@transaction.atomic
def leave_queue(actor: Actor, entry: Entry) -> Entry:
    change = _open(actor, Action.QUEUE, entry)
    if QueuePlace.objects.filter(entry=entry).delete()[0]:
        change.audit(entry, f"Took {entry} out of the inspection queue.")
    return entry


@transaction.atomic
def call_team(actor: Actor, entry: Entry) -> Entry:
    """Calls a waiting team to the scale. For any other it does nothing."""
    change = _open(actor, Action.INSPECT, entry)
    if QueuePlace.objects.filter(
        entry=entry, entry__status=Entry.Status.ENTERED, called=False
    ).update(called=True):
        change.audit(entry, f"Called {entry} to the scale.")
        notify(
            entry.parties,
            "inspection_called",
            f"Bring {entry} to {change.person} now.",
            entry,
        )
    return entry


def _open(actor: Actor, action: Action, entry: Entry) -> Change:
    lock_tournament(entry.tournament, entry)
    return begin_change(actor, action, entry.tournament, entry.parties)
