from collections.abc import Callable

from django.db import transaction
from django.db.models import F, Model

from league.errors import NotFound
from league.models import League
from league.services.leagues import lock_league
from tournaments.models import Tournament

# Each is called once a change has been committed, so that live screens need not wait to notice it.
WATCHERS: list[Callable[[], None]] = []


def lock_tournament(tournament: Tournament, *records: Model, new_version: bool = True) -> None:
    """Takes turns with every other change in the tournament, then rereads it and the records given.

    Every service takes this lock first. It is an update, so it holds on any database.
    A tap on a score sheet leaves the version alone, or every bracket would be drawn again for each snap.
    """
    Tournament.objects.filter(id=tournament.id).update(version=F("version") + int(new_version))
    for watcher in WATCHERS:
        transaction.on_commit(watcher, robust=True)
    tournament.refresh_from_db(from_queryset=Tournament.objects.select_related("league", "edition"))
    for record in records:
        _reread(record)
        if hasattr(record, "tournament_id"):
            record.tournament = tournament  # type: ignore[attr-defined]


def lock_whole_league(league: League, *records: Model) -> None:
    """For a change that shows in any of the league's tournaments, as a person's name does."""
    for tournament in league.tournaments.order_by("id"):
        lock_tournament(tournament)
    lock_league(league)
    for record in records:
        _reread(record)


def _reread(record: Model) -> None:
    try:
        record.refresh_from_db()
    except record.DoesNotExist:  # type: ignore[attr-defined]
        raise NotFound(f"That {record._meta.verbose_name} has just been removed.") from None
