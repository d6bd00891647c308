"""The queue for the scales, and how far the whole hall has got."""

from dataclasses import dataclass
from datetime import UTC, datetime

from django.db import transaction

from inspections.models import QueuePlace
from inspections.services.clearance import clearances
from inspections.services.summaries import summaries
from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.services.access import Authority, authorize
from league.services.notices import notify
from tournaments.models import Entry, Tournament
from tournaments.services.locks import lock_tournament

NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Progress:
    entry: Entry
    figures: int
    eligible: int
    cleared: bool
    # From 1 for the team that is next. None for one that is not waiting.
    place: int | None
    called: bool
    kickoff: datetime | None


def progress(tournament: Tournament) -> list[Progress]:
    """Teams at the scale, then the queue in order, then the rest."""
    entries = list(tournament.entries.playing())
    teams, kickoffs = summaries(entries), _next_kickoffs(tournament)
    # The team that plays first is seen first. The sort is stable, so the rest keep the order they came in.
    places = sorted(
        QueuePlace.objects.filter(entry__in=entries), key=lambda place: kickoffs.get(place.entry_id, NEVER)
    )
    waiting = {id: n for n, id in enumerate((p.entry_id for p in places if not p.called), 1)}
    called = {place.entry_id for place in places if place.called}
    rows = [
        Progress(
            entry,
            team.figures,
            team.eligible,
            team.cleared,
            waiting.get(entry.id),
            entry.id in called,
            kickoffs.get(entry.id),
        )
        for entry, team in zip(entries, teams.values(), strict=True)
    ]
    return sorted(rows, key=_position)


def _position(row: Progress) -> tuple[bool, bool, int, bool, datetime]:
    return not row.called, row.place is None, row.place or 0, row.cleared, row.kickoff or NEVER


def _next_kickoffs(tournament: Tournament) -> dict[str, datetime]:
    games = tournament.matches.to_play().filter(published=True).order_by("starts_at")
    kickoffs: dict[str, datetime] = {}
    for starts_at, *teams in games.values_list("starts_at", "home", "visitor"):
        for team in teams:
            if team and starts_at:
                kickoffs.setdefault(team, starts_at)
    return kickoffs


def leave_queue_if_done(entry: Entry) -> None:
    """For a team that came only for the detector or one more weight. The caller holds the lock."""
    place = QueuePlace.objects.filter(entry=entry)
    if place.exists():
        figures = clearances([entry])[entry.id].figures
        if all(verdict.eligible or verdict.barred for _, verdict in figures):
            place.delete()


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
