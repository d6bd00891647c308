from collections.abc import Collection, Sequence

from tournaments.models import Match, Tournament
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
    protested = Match.objects.filter(tournament__in={m.tournament_id for m in matches}, protested=True)
    versions = Tournament.objects.select_related("league").only("version", "league__version").order_by("id")
    waiting: set[str] = set()
    if tournaments := list(versions.filter(id__in=protested.values("tournament"))):
        waiting = until_changed(tournaments, "hanging", lambda: {g.id for g in depending_on(list(protested))})
    for match in matches:
        match.flag = "Under protest" if match.protested else "Hangs on a protest" * (match.id in waiting)  # type: ignore[attr-defined]
