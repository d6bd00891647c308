"""Who may register for a tournament."""

from collections.abc import Iterable

from league.errors import Conflict, Forbidden
from league.models import Actor
from tournaments.models import DeadlineKind, Entry, Tournament
from tournaments.queries.deadlines import check_open


def check_may_register(actor: Actor, tournament: Tournament) -> None:
    actor.signed_in()
    _check_open_to(actor, tournament)


def check_may_sign_up(tournament: Tournament) -> None:
    """With no account, so only where a stranger could register."""
    if not tournament.public:
        raise Forbidden(f"{tournament} is private. Sign in to register.")
    _check_open_to(Actor(), tournament)


def places_left(tournament: Tournament, entries: Iterable[Entry]) -> int | None:
    """None with no cap. Nobody passes those who wait, so then there are none."""
    if not tournament.cap:
        return None
    statuses = [entry.status for entry in entries]
    if Entry.Status.WAITING in statuses:
        return 0
    return max(tournament.cap - statuses.count(Entry.Status.ENTERED), 0)


def _check_open_to(actor: Actor, tournament: Tournament) -> None:
    if not tournament.takes_teams:
        raise Conflict(f"{tournament} is no longer taking teams.")
    if tournament.registration == Tournament.Registration.CLOSED:
        raise Forbidden(
            "The director adds the teams to this tournament. Ask them to add yours."
        )
    members = actor.members().filter(league=tournament.league, guest_from="")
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
