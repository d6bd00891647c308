"""A team pasted as one name gets a coach of that name."""

from league.models import Person
from league.queries.people import same_name
from tournaments.models import Entry


def namesake_coach(entry: Entry) -> Person | None:
    """Its coach, if they have the team's name and no other part in the league."""
    coach = entry.coach
    if not (coach and coach.unclaimed and same_name(coach.name, entry.name)):
        return None
    other_parts = (
        coach.entries.exclude(id=entry.id),
        coach.league_roles,
        coach.tournament_roles,
        coach.wards,
    )
    return None if any(part.exists() for part in other_parts) else coach
