from collections.abc import Collection, Sequence

from tournaments.models import Match
from tournaments.rules.dependence import dependents
from tournaments.services.versions import until_changed


def depending_on(doubted: Collection[Match]) -> list[Match]:
    """The games whose teams hang on these results."""
    if not doubted:
        return []
    games = list(Match.objects.filter(tournament__in={match.tournament_id for match in doubted}))
    found = dependents([(game.stage_id, game.slot) for game in games], {match.id for match in doubted})
    return [game for game in games if game.id in found and game.number]


def flag_protests(matches: Sequence[Match]) -> None:
    """Sets `flag` on each game: a few words if an open protest bears on it."""
    theirs = Match.objects.filter(tournament__in={match.tournament_id for match in matches})
    protested = list(theirs.filter(protested=True).select_related("tournament__league"))
    waiting: set[str] = set()
    if protested:
        tournaments = [match.tournament for match in protested]
        waiting = until_changed(tournaments, "hanging", lambda: {game.id for game in depending_on(protested)})
    for match in matches:
        match.flag = "Under protest" if match.protested else "Hangs on a protest" * (match.id in waiting)  # type: ignore[attr-defined]
