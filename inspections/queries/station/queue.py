from dataclasses import dataclass
from datetime import UTC, datetime

from inspections.models import QueuePlace
from inspections.queries.rosters.summaries import summaries
from tournaments.models import Entry, Tournament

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


def team_progress(tournament: Tournament) -> list[Progress]:
    """Teams at the scale, then the queue in order, then the rest."""
    entries = list(tournament.entries.playing())
    teams, kickoffs = summaries(entries), _next_kickoffs(tournament)
    # The team that plays first is seen first. The rest keep their order of arrival.
    places = sorted(
        QueuePlace.objects.filter(entry__in=entries),
        key=lambda place: kickoffs.get(place.entry_id, NEVER),
    )
    waiting = {
        id: n for n, id in enumerate((p.entry_id for p in places if not p.called), 1)
    }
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
    return (
        not row.called,
        row.place is None,
        row.place or 0,
        row.cleared,
        row.kickoff or NEVER,
    )


def _next_kickoffs(tournament: Tournament) -> dict[str, datetime]:
    games = tournament.matches.to_play().filter(published=True).order_by("starts_at")
    kickoffs: dict[str, datetime] = {}
    for starts_at, *teams in games.values_list("starts_at", "home", "visitor"):
        for team in teams:
            if team and starts_at:
                kickoffs.setdefault(team, starts_at)
    return kickoffs
