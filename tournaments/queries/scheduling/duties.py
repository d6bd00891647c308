from django.utils import timezone

from league.models import Person
from league.rules.access import Role
from tournaments.models import Match, Tournament
from tournaments.queries.scheduling.rows import key_of
from tournaments.queries.scheduling.snapshots import ScheduleSnapshot, schedule_snapshot
from tournaments.rules.scheduling import officials


def schedule_in_force(tournament: Tournament) -> ScheduleSnapshot:
    """Duties go by the published times, or by the draft while there are none."""
    timed = tournament.matches.to_play().filter(published=True, starts_at__isnull=False)
    return schedule_snapshot(tournament, timezone.now(), draft=not timed.exists())


def candidates(tournament: Tournament) -> list[Person]:
    """The tournament's referees, timekeepers and coaches."""
    crew = {
        person
        for person, role in tournament.role_holders()
        if role in (Role.REFEREE, Role.TIMEKEEPER)
    }
    coaches = tournament.entries.playing().values_list("coach", flat=True)
    return list(tournament.league.people.filter(id__in={*crew, *coaches} - {None}))


def suggested(tournament: Tournament) -> list[Person]:
    """A child works a game only when somebody chooses them by hand."""
    return [person for person in candidates(tournament) if not person.child]


def free_for(match: Match) -> list[tuple[Person, officials.Offer]]:
    """Who could work a game: first those done playing, then the least used."""
    snapshot = schedule_in_force(match.tournament)
    if key_of(match) not in snapshot.bookings:
        return []
    people = {person.id: person for person in suggested(match.tournament)}
    offers = officials.free_officials(
        snapshot.problem, snapshot.bookings, key_of(match), list(people)
    )
    return [(people[offer.person], offer) for offer in offers]
