"""What a team would leave unfinished if it withdrew."""

from django.utils import timezone

from league.rules.words import listed
from tournaments.models import Entry, Match, Stage
from tournaments.models.matches import UNSETTLED, Status
from tournaments.queries.results.tables import settled_groups
from tournaments.queries.scheduling.under_way import under_way
from tournaments.queries.snapshot import Snapshot


def unfinished_games(entry: Entry, snapshot: Snapshot) -> list[Match]:
    """Its games on an open score sheet, and any that it is playing on paper."""
    playing = under_way(snapshot.tournament, timezone.now(), snapshot)
    return [
        game
        for game in snapshot.games_of(entry)
        if game.id in playing or game.status in (Status.LIVE, Status.SUSPENDED)
    ]


def unfinished_tables(entry: Entry, snapshot: Snapshot) -> list[Stage]:
    """The stages in which its pool or table has games to come."""
    stages = []
    for participant in snapshot.participations(entry):
        stage = snapshot.stage(participant.stage_id)
        if stage.has_table and participant.group not in settled_groups(stage, snapshot):
            stages.append(stage)
    return stages


def withdrawal_note(match: Match) -> str:
    """A withdrawal forfeits no game that has begun, so someone must end it."""
    gone = [entry for entry in match.entries if entry.status == Entry.Status.WITHDRAWN]
    if not gone or match.status not in UNSETTLED:
        return ""
    return (
        f"{listed(gone)} withdrew after {match.label} began. "
        "If it was played out, confirm or certify the score. "
        "If not, record a concession or enter a forfeit."
    )
