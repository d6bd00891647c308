"""What a director decides when a coach has not come. The clock never decides it."""

from games.services.results.results import submit_result
from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.services.changes import changing
from tournaments.models import Match
from tournaments.models.matches import Status
from tournaments.queries.scheduling.under_way import not_here
from tournaments.rules.outcomes import Kind
from tournaments.services.entries.attendance import check_in
from tournaments.services.results.results import outcome_for
from tournaments.services.scheduling.schedules import postpone

PLAYING, POSTPONE, BOTH = "playing", "postpone", "both"


def check_not_begun(match: Match) -> None:
    if match.status != Status.READY:
        raise Conflict(
            f"{match} is {match.state.lower()}, so it is not waiting for a coach."
        )


def settle_no_show(actor: Actor, match: Match, decision: str) -> Match:
    """The decision is PLAYING, POSTPONE, BOTH, or the id of the team that forfeits."""
    with changing(actor, Action.RUN_EVENT, match) as (change, match):
        tournament = match.tournament
        check_not_begun(match)
        if decision == PLAYING:
            for entry in not_here(tournament).intersection(match.entries):
                check_in(actor, entry)
            return match
        if decision == POSTPONE:
            return postpone(actor, match, "A coach had not come.")
        change.require(Action.ENTER_RESULT, match.parties)
        if decision == BOTH:
            outcome = outcome_for(tournament, Kind.DOUBLE_FORFEIT)
        else:
            side = {match.home_id: "home", match.visitor_id: "visitor"}.get(decision)
            outcome = outcome_for(tournament, Kind.FORFEIT, forfeited_by=side)
        return submit_result(actor, match, outcome)
