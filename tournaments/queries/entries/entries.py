"""Who may register for a tournament."""

from league.errors import Conflict, Forbidden
from league.models import Actor
from tournaments.models import DeadlineKind, Tournament
from tournaments.queries.deadlines import check_open


def check_may_register(actor: Actor, tournament: Tournament) -> None:
    actor.signed_in()
    if not tournament.takes_teams:
        raise Conflict(f"{tournament} is no longer taking teams.")
    if tournament.registration == Tournament.Registration.CLOSED:
        raise Forbidden(
            "The director adds the teams to this tournament. Ask them to add yours."
        )
    members = actor.people().filter(league=tournament.league, guest_from="")
    if (
        tournament.registration == Tournament.Registration.MEMBERS
        and not members.exists()
    ):
        raise Forbidden(
            f"Only members of {tournament.league} may register. "
            "Ask the league for an invitation."
        )
    check_open(DeadlineKind.REGISTRATION, tournament)
    if tournament.stages.exists():
        raise Conflict(
            "The draw has been made, so registration is closed. "
            "Ask the director about a late entry."
        )
