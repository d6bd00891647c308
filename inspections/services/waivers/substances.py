from collections.abc import Sequence

from django.db import transaction

from inspections.models import Substance
from inspections.services.waivers.petitions import lodge
from league.errors import Conflict
from league.models import Actor
from league.queries.people import same_name
from league.rules.access import Action
from league.services.changes import Change, begin_change
from tournaments.models import Tournament
from tournaments.services.locks import lock_tournament


def authorize_any_coach(actor: Actor, action: Action, tournament: Tournament) -> Change:
    return begin_change(
        actor,
        action,
        tournament,
        list(tournament.entries.values_list("coach", flat=True)),
    )


@transaction.atomic
def request_substance(
    actor: Actor,
    tournament: Tournament,
    name: str,
    reason: str,
    photos: Sequence[bytes] = (),
) -> Substance:
    lock_tournament(tournament)
    change = authorize_any_coach(actor, Action.REQUEST_WAIVER, tournament)
    for other in Substance.objects.filter(tournament__league=tournament.league):
        if other.live and same_name(other.name, name):
            raise Conflict(f"A request for {other} is already {other.status}.", "name")
    return lodge(change, Substance(tournament=tournament, name=name), reason, photos)
