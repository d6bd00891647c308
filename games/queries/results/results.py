"""Who may give a game's score, and when."""

from league.errors import Conflict
from league.rules.access import Action, Rights
from tournaments.models import Match
from tournaments.models.matches import Status

# The score sheet has play on it, and no result has closed it.
ON_SHEET = (Status.LIVE, Status.SUSPENDED)


def scoring_action(rights: Rights, match: Match) -> Action:
    """The right under which a caller would enter this match's score."""
    if match.result:
        return Action.CORRECT_RESULT
    return (
        Action.ENTER_RESULT
        if rights.may(Action.ENTER_RESULT, match.parties)
        else Action.REPORT_RESULT
    )


def check_reportable(match: Match) -> None:
    if match.status in ON_SHEET:
        raise Conflict(
            "This game is being kept on a score sheet, so its result comes from there. "
            "Sign the sheet once play is over, or refuse and say what is wrong."
        )
