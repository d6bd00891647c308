"""Keeps a deletion from taking awards or attempts with it unnoticed."""

from django.db.models import QuerySet

from games.models import AwardWinner, Contestant
from league.errors import Conflict, WayOut
from tournaments.models import Entry


def check_no_honors(entries: QuerySet[Entry]) -> None:
    if winner := AwardWinner.objects.filter(entry__in=entries).first():
        raise Conflict(
            f"{winner.entry} has an award on record ({winner.award}). "
            "Take it back before deleting this.",
            way_out=WayOut("See the awards", winner.get_absolute_url()),
        )
    if contestant := Contestant.objects.filter(entry__in=entries).first():
        contest = contestant.contest
        raise Conflict(
            f"{contestant.entry} has attempts on record in {contest}. "
            "Clear them before deleting this.",
            way_out=WayOut(f"Open {contest}", contest.get_absolute_url()),
        )
