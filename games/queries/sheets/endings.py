"""What each coach says the final score was, whether on a score sheet or in a report."""

from games.models import ScoreSheet
from games.models.reports import standing_reports
from games.models.signatures import signers
from league.rules.words import listed
from tournaments.models import Entry, Match
from tournaments.models.matches import OVER, Status
from tournaments.rules.outcomes import Side


def ended_by(match: Match) -> list[tuple[Entry, int, int]]:
    """Each team whose coach has given a final score, with that score."""
    teams = dict(zip(Side, match.entries, strict=False))
    if match.status not in (Status.LIVE, Status.SUSPENDED):
        reports = {} if match.status in OVER else standing_reports(match)
        return [
            (teams[side], report.home_score, report.visitor_score)
            for side, report in reports.items()
        ]
    sheet = ScoreSheet.of(match)
    on_sheet = [sheet.state["home_score"], sheet.state["visitor_score"]]
    given = {
        signer.post.value: signer.signature.own_score
        if signer.signature.refused
        else on_sheet
        for signer in signers(sheet)
        if signer.signature
    }
    return [
        (team, score[0], score[1])
        for side, team in teams.items()
        if (score := given.get(side))
    ]


def disagreement(match: Match) -> str:
    """Both coaches' scores in words, or nothing unless they differ."""
    given = ended_by(match)
    differ = len({(home, visitor) for _, home, visitor in given}) > 1
    if not differ and match.status != Status.DISPUTED:
        return ""
    scores = (
        listed(f"{team} says {home}–{visitor}" for team, home, visitor in given)
        if differ
        else ""
    )
    return f"The coaches disagree on the score of {match}.{scores and f' {scores}.'}"


def with_result(match: Match, done: str) -> str:
    """What to tell someone whose step may have been the one that made the result final."""
    return f"{done} The result is final." if match.result else done


def score_given(match: Match) -> str:
    """What came of a score that has just been given, or confirmed."""
    if match.result:
        return "The result is final."
    if disagreement(match):
        return "Your score is recorded, but your opponent gave a different one."
    if len(ended_by(match)) == len(Side):
        return "You both gave this score. The game's officials have yet to settle it."
    return "Your score is sent. It is not final until your opponent agrees."
