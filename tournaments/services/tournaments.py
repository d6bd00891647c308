from typing import Any

from django.db import transaction

from league.models import Actor, League
from league.rules.access import Action, Role
from league.rules.rulebook import Base
from league.services.access import authorize, rights_in
from tournaments.models import Tournament, TournamentRole
from tournaments.models.tournaments import AnyTournament
from tournaments.services.locks import lock_tournament


@transaction.atomic
def create_tournament(
    actor: Actor, league: League, name: str, rulebook: str = Base.ADVANCED, **details: Any
) -> Tournament:
    creator = authorize(actor, Action.CREATE_TOURNAMENT, AnyTournament(league)).person
    edition = league.editions.filter(base=rulebook).latest("number")
    defaults = {
        "time_zone": league.time_zone,
        "inspection_required": edition.rules.flag("inspection.required"),
    }
    tournament = Tournament(league=league, edition=edition).save_checked(name=name, **(defaults | details))
    if not rights_in(actor, league).may(Action.EDIT_TOURNAMENT):
        TournamentRole.objects.create(tournament=tournament, person=creator, role=Role.DIRECTOR)
    authorize(actor, Action.EDIT_TOURNAMENT, tournament).audit(tournament, f"Created {tournament}.")
    return tournament


@transaction.atomic
def update_tournament(actor: Actor, tournament: Tournament, **changes: Any) -> Tournament:
    lock_tournament(tournament)
    authorize(actor, Action.EDIT_TOURNAMENT, tournament).change(tournament, changes)
    return tournament
