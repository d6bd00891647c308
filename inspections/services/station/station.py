from typing import Any

from django.utils import timezone

from inspections.models import Shift, Tablet
from inspections.queries.station.station import station_data
from inspections.queries.station.tablets import check_station
from league.models import Actor
from tournaments.models import Tournament


def station(
    actor: Actor, shift: Shift | None, tournament: Tournament
) -> dict[str, Any]:
    """Gives a station its data, and notes that its tablet has been heard from."""
    rights = check_station(actor, shift, tournament)
    if shift:
        Tablet.objects.filter(id=shift.tablet_id).update(heard_at=timezone.now())
    return station_data(tournament, rights)
