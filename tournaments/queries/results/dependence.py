"""Which games wait on another game's result, and the flags that say so."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from tournaments.models import Match, Stage, Tournament
from tournaments.models.matches import SLOT_FIELDS, slot_of
from tournaments.queries.snapshot import Snapshot
from tournaments.queries.versions import until_changed
from tournaments.rules.brackets.dependence import dependents
from tournaments.rules.brackets.slots import Entrant
from tournaments.rules.brackets.sources import from_json

KEPT = "Kept as played"


def depending_on(doubted: Collection[Match]) -> list[Match]:
    """The games whose teams depend on these results, in any tournaments."""
    tournaments = {match.tournament_id for match in doubted}
    ids = _ids_after({match.id for match in doubted}, tournaments)
    return list(Match.objects.filter(id__in=ids).order_by("stage__number", "position"))


def _ids_after(doubted: Collection[str], tournaments: Collection[str]) -> set[str]:
    """As `games_after`, from the few columns that make up the graphs."""
    games = Match.objects.filter(tournament__in=tournaments).order_by("position")
    slots = defaultdict(list)
    byes = set()
    for game in games.values_list("stage_id", "number", *SLOT_FIELDS, named=True):
        slots[game.stage_id].append(slot_of(game))
        if not game.number:
            byes.add(game.id)
    stages = Stage.objects.filter(tournament__in=tournaments)
    graphs = [stage.graph(slots[stage.id]) for stage in stages]
    return dependents(graphs, doubted) - byes


def games_after(doubted: Collection[Match], snapshot: Snapshot) -> list[Match]:
    graphs = [
        stage.graph([game.slot for game in snapshot.games(stage)])
        for stage in snapshot.stages
    ]
    found = dependents(graphs, {match.id for match in doubted})
    return [game for game in snapshot.all_games() if game.id in found and game.number]


def flag_games(matches: Sequence[Match]) -> None:
    """Sets each game's `flag`: a few words if a protest or correction affects it."""
    waiting = _waiting_on_protests([game for game in matches if _is_fed(game)])
    for match in matches:
        match.flag = _flag(match, match.id in waiting)  # type: ignore[attr-defined]


def _is_fed(game: Match) -> bool:
    """Whether other games decide who plays in it. In a pool, none does."""
    sources = (from_json(game.home_source), from_json(game.visitor_source))
    return any(source and not isinstance(source, Entrant) for source in sources)


def _waiting_on_protests(games: Sequence[Match]) -> set[str]:
    """The ids of the games that wait on one, in the tournaments of these games."""
    if not games:
        return set()
    protested = Match.objects.filter(
        tournament__in={game.tournament_id for game in games}, protested=True
    )
    versions = (
        Tournament.objects.select_related("league")
        .only("version", "league__version")
        .order_by("id")
    )
    tournaments = list(versions.filter(id__in=protested.values("tournament")))
    if not tournaments:
        return set()

    def work_out() -> set[str]:
        doubted = set(protested.values_list("id", flat=True))
        return _ids_after(doubted, [each.id for each in tournaments])

    return until_changed(tournaments, "hanging", work_out)


def _flag(match: Match, waiting: bool) -> str:
    if match.protested:
        return "Under protest"
    if waiting:
        return "Waiting on a protest"
    return KEPT if match.kept else ""
