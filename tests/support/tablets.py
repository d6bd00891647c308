from inspections.models import Shift, Tablet
from inspections.queries.station.tablets import paired_tablet
from inspections.services.station import tablets


def pairing_token(event, name="Scale 1"):
    return tablets.offer_pairing(event.actor, event.tournament, name)[1].split("/")[-2]


def start_shift(event, official, pin="2468"):
    """Pairs a tablet and unlocks it. Returns the shift and its token."""
    name = f"Tablet {Tablet.objects.count() + 1}"
    tablet = paired_tablet(tablets.pair(pairing_token(event, name)))
    tablets.set_pin(event.actor, event.tournament, official.person, pin)
    token = tablets.unlock(tablet, official.person.id, pin)
    return Shift.current(token), token
