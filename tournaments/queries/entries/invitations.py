from django.db.models import Q
from django.utils import timezone

from league.models import Invitation, Person
from tournaments.models import Entry, Tournament


def without_accounts(tournament: Tournament) -> dict[Person, bool]:
    """Its coaches and staff who cannot sign in, and whether each has a working link.

    A child's guardian is listed in the child's place.
    """
    entries = tournament.entries.exclude(status=Entry.Status.WITHDRAWN)
    involved = (
        Q(id__in=entries.values("coach"))
        | Q(id__in=entries.values("coach__guardian"))
        | Q(id__in=tournament.roles.values("person"))
    )
    people = tournament.league.people.named().filter(
        involved, account=None, guardian=None
    )
    working = Invitation.objects.filter(
        person__in=people, expires_at__gt=timezone.now()
    )
    invited = set(working.values_list("person", flat=True))
    return {person: person.id in invited for person in people}
