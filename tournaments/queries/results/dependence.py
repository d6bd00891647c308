from collections import defaultdict
from collections.abc import Collection, Sequence

from tournaments.models import Match, Stage, Tournament
from tournaments.queries.versions import until_changed
from tournaments.rules.brackets.dependence import dependents

KEPT = "Kept as played"


def depending_on(doubted: Collection[Match]) -> list[Match]:
    """The games whose teams hang on these results."""
    if not doubted:
        return []
    games = list(
        Match.objects.filter(tournament__in={match.tournament_id for match in doubted})
    )
    slots = defaultdict(list)
    for game in games:
        slots[game.stage_id].append(game.slot)
    graphs = [
        stage.graph(slots[stage.id]) for stage in Stage.objects.filter(id__in=slots)
    ]
    found = dependents(graphs, {match.id for match in doubted})
    return [game for game in games if game.id in found and game.number]


def flag_games(matches: Sequence[Match]) -> None:
    """Sets `flag` on each game: a few words if a protest bears on it, or a correction left it standing."""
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
