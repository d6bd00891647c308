"""Which pairings a director can change, and which they may want to."""

from tournaments.models import Match, Stage
from tournaments.models.matches import Status
from tournaments.rules.brackets.slots import Bracket


def is_drawn(match: Match) -> bool:
    """Whether the draw, and no earlier game, decides who plays in it."""
    opener = (match.bracket, match.round, match.series_game) == (Bracket.MAIN, 1, 1)
    return match.stage.has_table or opener


def pairing_warnings(stage: Stage, matches: list[Match]) -> list[str]:
    """What a director may want to change among the games still to play."""
    apart = {frozenset(pair) for pair in stage.tournament.kept_apart.pairs()}
    avoidable = stage.format != Stage.Format.ROUND_ROBIN or stage.pools > 1
    warnings = []
    met = set()
    pools: dict[str | None, str] = {}
    if stage.from_stage and stage.from_stage.pools > 1 and not stage.has_table:
        pools = dict(stage.from_stage.participants.values_list("entry", "group"))
    for match in matches:
        match.stage = stage
        pair = frozenset((match.home_id, match.visitor_id))
        rematch = pair in met
        met.add(pair)
        if match.status != Status.READY or not is_drawn(match):
            continue
        if avoidable and pair in apart:
            warnings.append(f"{match} is between two teams that are to be kept apart.")
        if rematch and stage.format == Stage.Format.SWISS:
            warnings.append(f"{match} is a rematch.")
        if pools and pools.get(match.home_id) == pools.get(match.visitor_id):
            warnings.append(f"{match} is between two teams from the same pool.")
    return warnings
