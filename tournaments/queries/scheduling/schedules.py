from django.urls import reverse

from tournaments.models import Tournament
from tournaments.queries.scheduling.rows import pending_moves
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.queries.versions import until_changed


def schedule_problems(tournament: Tournament, draft: bool = True) -> list[str]:
    """Clashes. They warn and do not block, since a hall has its own reasons."""
    timed = tournament.matches.to_play().exclude(starts_at=None)
    if not (timed.exists() or pending_moves(tournament).exists()):
        return []
    # The caller may have just changed it, and the remembered answer goes by version.
    tournament = Tournament.objects.select_related("league").get(id=tournament.id)
    return until_changed(
        [tournament],
        ("clashes", draft),
        lambda: [c.words for c in schedule_snapshot(tournament, draft=draft).clashes()],
    )


def schedule_url(tournament: Tournament) -> str:
    return reverse("schedule", args=[tournament.id])
