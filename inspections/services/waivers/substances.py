from collections.abc import Sequence

from inspections.models import Substance
from inspections.queries.waivers.petitions import coaches_of
from inspections.services.waivers.petitions import lodge
from league.errors import Conflict
from league.models import Actor
from league.queries.people import same_name
from league.rules.access import Action
from league.services.changes import changing
from tournaments.models import Tournament


def request_substance(
    actor: Actor,
    tournament: Tournament,
    name: str,
    reason: str,
    photos: Sequence[bytes] = (),
) -> Substance:
    action, coaches = Action.REQUEST_WAIVER, coaches_of(tournament)
    with changing(actor, action, tournament, coaches) as (change, tournament):
        for other in Substance.objects.filter(tournament__league=tournament.league):
            if other.live and same_name(other.name, name):
                message = f"A request for {other} is already {other.status}."
                raise Conflict(message, "name")
        substance = Substance(tournament=tournament, name=name)
        return lodge(change, substance, reason, photos)
