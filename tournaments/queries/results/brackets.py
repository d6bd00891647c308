from league.rules.words import listed
from tournaments.models import Entry, Match
from tournaments.models.matches import UNSETTLED


def withdrawal_note(match: Match) -> str:
    """A withdrawal forfeits no game that has begun, since it may have been played out. People must end it."""
    gone = [entry for entry in match.entries if entry.status == Entry.Status.WITHDRAWN]
    if not gone or match.status not in UNSETTLED:
        return ""
    return (
        f"{listed(gone)} withdrew after {match.label} began. If it was played out, confirm or certify the "
        "score. If not, record a concession or enter a forfeit."
    )
