from tournaments.models import Match, Stage
from tournaments.models.matches import Status
from tournaments.rules.brackets.slots import Bracket


def is_drawn(match: Match) -> bool:
    """Whether the draw, and no earlier game, decides who plays in it."""
    return match.stage.has_table or (match.bracket, match.round) == (Bracket.MAIN, 1)


def pairing_warnings(stage: Stage, matches: list[Match]) -> list[str]:
    """What a director may want to change among the games still to play."""
    apart = {frozenset(pair) for pair in stage.tournament.kept_apart.pairs()}
    avoidable = stage.format != Stage.Format.ROUND_ROBIN or stage.pools > 1
    warnings, met = [], set()
    pools: dict[str | None, str] = {}
    if stage.from_stage and stage.from_stage.pools > 1 and not stage.has_table:
        pools = dict(stage.from_stage.participants.values_list("entry", "group"))
    for match in matches:
        pair = frozenset((match.home_id, match.visitor_id))
        if (
            match.status == Status.READY
            and pair in apart
            and avoidable
            and is_drawn(match)
        ):
            warnings.append(f"{match} is between two teams that are to be kept apart.")
        if (
            match.status == Status.READY
            and pair in met
            and stage.format == Stage.Format.SWISS
        ):
            warnings.append(f"{match} is a rematch.")
        if (
            match.status == Status.READY
            and pools
            and is_drawn(match)
            and len({pools.get(e) for e in pair}) == 1
        ):
            warnings.append(f"{match} is between two teams from the same pool.")
        met.add(pair)
    return warnings
