"""The queue for the scales, and how far the whole hall has got."""

from dataclasses import dataclass

from django.db import transaction

from inspections.models import QueuePlace
from inspections.services.summaries import summaries
from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.services.access import Authority, authorize
from league.services.notices import notify
from tournaments.models import Entry, Tournament
from tournaments.services.locks import lock_tournament


@dataclass(frozen=True)
class Progress:
    entry: Entry
    figures: int
    eligible: int
    cleared: bool
    # From 1 for the team that is next. None for one that is not waiting.
    place: int | None
    called: bool


def progress(tournament: Tournament) -> list[Progress]:
    """Teams at the scale, then the queue in order, then the rest."""
    entries = list(tournament.entries.playing())
    teams = summaries(entries)
    places = list(QueuePlace.objects.filter(entry__in=entries))
    waiting = {id: n for n, id in enumerate((p.entry_id for p in places if not p.called), 1)}
    called = {place.entry_id for place in places if place.called}
    rows = [
        Progress(entry, team.figures, team.eligible, team.cleared, waiting.get(entry.id), entry.id in called)
        for entry, team in zip(entries, teams.values(), strict=True)
    ]
    return sorted(rows, key=lambda row: (not row.called, row.place is None, row.place or 0, row.cleared))


@transaction.atomic
def join_queue(actor: Actor, entry: Entry) -> Entry:
    authority = _open(actor, Action.QUEUE, entry)
    if entry.status != Entry.Status.ENTERED:
        raise Conflict(f"{entry} is not playing in this tournament.")
    if QueuePlace.objects.get_or_create(entry=entry)[1]:
        authority.audit(entry, f"Put {entry} in the inspection queue.")
    return entry


@transaction.atomic
def leave_queue(actor: Actor, entry: Entry) -> Entry:
    authority = _open(actor, Action.QUEUE, entry)
    if QueuePlace.objects.filter(entry=entry).delete()[0]:
        authority.audit(entry, f"Took {entry} out of the inspection queue.")
    return entry


@transaction.atomic
def call_team(actor: Actor, entry: Entry) -> Entry:
    """Calls a waiting team to the scale. For any other it does nothing."""
    authority = _open(actor, Action.INSPECT, entry)
    if QueuePlace.objects.filter(entry=entry, entry__status=Entry.Status.ENTERED, called=False).update(
        called=True
    ):
        authority.audit(entry, f"Called {entry} to the scale.")
        notify(entry.parties, "inspection_called", f"Bring {entry} to {authority.person} now.", entry)
    return entry


def _open(actor: Actor, action: Action, entry: Entry) -> Authority:
    lock_tournament(entry.tournament, entry)
    return authorize(actor, action, entry.tournament, entry.parties)
