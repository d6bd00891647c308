from datetime import timedelta

from django.utils import timezone

from inspections.models import Shift, Tablet
from league.errors import Forbidden, NotFound
from league.models import Actor, Person
from league.queries.access import authorize
from league.rules.access import Action, Rights
from tournaments.models import Tournament

PAIRING_MINUTES = 15
REVOKED = (
    "This tablet has been revoked. Anything that it still sends waits for the director."
)


def officials(tournament: Tournament) -> list[Person]:
    ids = {
        person
        for person, role in tournament.role_holders()
        if role in Action.INSPECT.roles
    }
    return list(Person.objects.filter(id__in=ids))


def tablet_to_pair(token: str) -> Tablet:
    since = timezone.now() - timedelta(minutes=PAIRING_MINUTES)
    tablet = (
        Tablet.matching(token)
        .filter(status=Tablet.Status.WAITING, created_at__gt=since)
        .first()
    )
    if tablet is None:
        raise NotFound(
            "This pairing link has been used or is too old. Ask an official for a "
            "new one."
        )
    return tablet


def paired_tablet(token: str) -> Tablet | None:
    return (
        Tablet.matching(token)
        .exclude(status=Tablet.Status.WAITING)
        .select_related("tournament")
        .first()
    )


def check_station(actor: Actor, shift: Shift | None, tournament: Tournament) -> Rights:
    if shift and shift.tablet.revoked:
        raise Forbidden(REVOKED)
    return authorize(actor, Action.INSPECT, tournament)
