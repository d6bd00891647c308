from typing import Literal

from django.db.models import F, Model

from league.errors import NotFound
from league.live import wake_streams
from league.models import League
from league.services.leagues import lock_league
from tournaments.models import Tournament


def lock_tournament(
    tournament: Tournament,
    *records: Model,
    counts: Literal["version", "weighings", ""] = "version",
) -> None:
    """Takes turns with every other change in the tournament, then rereads it and the records given.

    Every service takes this lock first. It is an update, so it holds on any database.
    A tap on a score sheet `counts` nothing, or every bracket would be drawn again for each snap.
    Weighings have a count of their own, for the few pages that show them.
    """
    counter = counts or "version"
    Tournament.objects.filter(id=tournament.id).update(
        **{counter: F(counter) + int(bool(counts))}
    )
    if counts != "weighings":
        wake_streams()
    _reread(tournament, ("league", "edition"))
    for record in records:
        _reread(record)
        # A record from another tournament stays in it, so that the caller can refuse it.
        if getattr(record, "tournament_id", None) == tournament.id:
            record.tournament = tournament  # type: ignore[attr-defined]


def lock_whole_league(league: League, *records: Model) -> None:
    """For a change that shows in any of the league's tournaments, as a person's name does."""
    for tournament in league.tournaments.order_by("id"):
        lock_tournament(tournament)
    lock_league(league)
    for record in records:
        _reread(record)


def _reread(record: Model, relations: tuple[str, ...] = ()) -> None:
    """As `refresh_from_db`, but whatever was loaded with it is loaded again in the same query."""
    known = (
        f.name
        for f in record._meta.fields
        if f.is_relation and f.is_cached(record)  # type: ignore[attr-defined]
    )
    relations = relations or tuple(name for name in known if name != "tournament")
    fresh = (
        type(record)
        ._base_manager.filter(pk=record.pk)
        .select_related(*relations or [None])
        .first()
    )
    if fresh is None:
        raise NotFound(f"That {record._meta.verbose_name} has just been removed.")
    vars(record).update(vars(fresh), _prefetched_objects_cache={})
