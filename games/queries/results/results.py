"""Who may give a game's score, and when."""

from games.models.reports import standing_reports
from league.errors import Conflict
from league.rules.access import Action, Rights
from tournaments.models import Match
from tournaments.models.matches import Status
from tournaments.rules.outcomes import Side

# The score sheet has play on it, and no result has closed it.
ON_SHEET = (Status.LIVE, Status.SUSPENDED)


def scoring_action(rights: Rights, match: Match) -> Action:
    """The right under which a caller would enter this match's score."""
    if match.result:
        return Action.CORRECT_RESULT
    if not rights.may(Action.ENTER_RESULT, match.parties):
        return Action.REPORT_RESULT
    # In a club, staff who played answer their opponent's report as any coach does.
    if match.status == Status.REPORTED and rights.has_stake(match.parties):
        coaches = dict(zip(Side, match.parties, strict=True))
        if not rights.has_stake([coaches[side] for side in standing_reports(match)]):
            return Action.REPORT_RESULT
    return Action.ENTER_RESULT


def check_reportable(match: Match) -> None:
    if match.status in ON_SHEET:
        raise Conflict(
            "This game is being kept on a score sheet, so its result comes from there. "
            "Sign the sheet once play is over, or refuse and say what is wrong."
        )
