"""What each coach says the final score was, whether on a score sheet or in a report."""

from games.models import ScoreSheet
from games.models.reports import standing_reports
from games.models.signatures import signers
from league.models.wording import in_words
from league.rules.phrases import Phrase, say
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
    on_sheet = sheet.score
    given = {}
    for signer in signers(sheet):
        if signature := signer.signature:
            given[signer.post.value] = (
                signature.own_score if signature.refused else on_sheet
            )
    return [
        (team, score[0], score[1])
        for side, team in teams.items()
        if (score := given.get(side))
    ]


def disagreement(match: Match) -> str:
    """Both coaches' scores in words, or nothing unless they differ."""
    phrase = disagreement_phrase(match)
    return in_words(phrase) if phrase else ""


def disagreement_phrase(match: Match) -> Phrase | None:
    given = ended_by(match)
    if len({(home, visitor) for _, home, visitor in given}) > 1:
        scores = [
            say("disagreement.says", team=team, home=home, visitor=visitor)
            for team, home, visitor in given
        ]
        return say("disagreement.with_scores", game=match, scores=scores)
    if match.status == Status.DISPUTED:
        return say("disagreement.plain", game=match)
    return None


def with_result(match: Match, done: str) -> str:
    """What to tell someone whose step may just have made the result final."""
    final = Match.objects.filter(id=match.id, result__isnull=False).exists()
    return f"{done} The result is final." if final else done


def score_given(match: Match) -> str:
    """What came of a score that has just been given, or confirmed."""
    match = Match.objects.with_teams().get(id=match.id)
    if match.result:
        return "The result is final."
    if disagreement(match):
        return "Your score is recorded, but your opponent gave a different one."
    if len(ended_by(match)) == len(Side):
        return "You both gave this score. The game's officials have yet to settle it."
    return "Your score is sent. It is not final until your opponent agrees."
