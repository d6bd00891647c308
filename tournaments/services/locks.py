from django.db.models import F, Model

from league.errors import NotFound
from tournaments.models import Tournament


def lock_tournament(tournament: Tournament, *records: Model) -> None:
    """Takes turns with every other change in the tournament, then rereads it and the records given.

    Every service takes this lock first. It is an update, so it holds on any database.
    """
    Tournament.objects.filter(id=tournament.id).update(version=F("version") + 1)
    tournament.refresh_from_db(from_queryset=Tournament.objects.select_related("league", "edition"))
    for record in records:
        try:
            record.refresh_from_db()
        except record.DoesNotExist:  # type: ignore[attr-defined]
            raise NotFound(f"That {record._meta.verbose_name} has just been removed.") from None
        if hasattr(record, "tournament_id"):
            record.tournament = tournament  # type: ignore[attr-defined]
