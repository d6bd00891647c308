"""A league's seasons and lasting teams, as far as the caller may see them."""

from collections.abc import Sequence

from league.models import Actor, League
from tournaments.models import Entry, Tournament


def seasons_of(actor: Actor, league: League) -> list[Tournament]:
    """Oldest first, archived ones included."""
    visible = Tournament.objects.visible_to(actor).filter(league=league)
    seasons = list(visible.select_related(None))
    for season in seasons:
        season.league = league
    return sorted(seasons, key=lambda season: (season.first_day, season.sequence))


def latest_entries(tournaments: Sequence[Tournament]) -> dict[str, Entry]:
    """By the lasting team's id. The tournaments come oldest first."""
    place = {tournament.id: number for number, tournament in enumerate(tournaments)}
    entries = Entry.objects.filter(tournament__in=tournaments).order_by()
    rows = entries.values_list("tournament", "team", "id")
    latest = {team: id for _, team, id in sorted(rows, key=lambda row: place[row[0]])}
    found = Entry.objects.select_related("team", "coach").in_bulk(latest.values())
    return {entry.team_id: entry for entry in found.values()}
