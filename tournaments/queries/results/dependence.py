"""Which games wait on another game's result, and the flags that say so."""

from collections.abc import Collection, Sequence

from tournaments.models import Match, Tournament
from tournaments.queries.snapshot import Snapshot
from tournaments.queries.versions import until_changed
from tournaments.rules.brackets.dependence import dependents

KEPT = "Kept as played"


def depending_on(doubted: Collection[Match]) -> list[Match]:
    """The games whose teams depend on these results, in any tournaments."""
    tournaments = {match.tournament_id: match for match in doubted}
    return [
        game
        for match in tournaments.values()
        for game in games_after(doubted, Snapshot(match.tournament))
    ]


def games_after(doubted: Collection[Match], snapshot: Snapshot) -> list[Match]:
    graphs = [
        stage.graph([game.slot for game in snapshot.games(stage)])
        for stage in snapshot.stages
    ]
    found = dependents(graphs, {match.id for match in doubted})
    return [game for game in snapshot.all_games() if game.id in found and game.number]


def flag_games(matches: Sequence[Match]) -> None:
    """Sets each game's `flag`: a few words if a protest or correction affects it."""
    protested = Match.objects.filter(
        tournament__in={m.tournament_id for m in matches}, protested=True
    )
    versions = (
        Tournament.objects.select_related("league")
        .only("version", "league__version")
        .order_by("id")
    )
    waiting: set[str] = set()
    if tournaments := list(versions.filter(id__in=protested.values("tournament"))):
        waiting = until_changed(
            tournaments,
            "hanging",
            lambda: {g.id for g in depending_on(list(protested))},
        )
    for match in matches:
        match.flag = _flag(match, match.id in waiting)  # type: ignore[attr-defined]


def _flag(match: Match, waiting: bool) -> str:
    if match.protested:
        return "Under protest"
    if waiting:
        return "Waiting on a protest"
    return KEPT if match.kept else ""
