"""How far a knockout that is paired round by round has got."""

from collections.abc import Iterable, Sequence

from tournaments.models import Match, Stage
from tournaments.models.matches import OVER
from tournaments.rules.brackets.resolver import (
    Occupant,
    Play,
    Resolution,
    Vacancy,
    resolve,
)
from tournaments.rules.brackets.slots import Source
from tournaments.rules.formats import by_round


def as_stored(games: Sequence[Match]) -> Resolution:
    """Who has won what, by the games' own teams and results."""
    plays = {}
    seated: dict[Source, Occupant] = {}
    for game in games:
        if result := game.result:
            teams = (result.home_id, result.visitor_id)
            plays[game.id] = Play(*teams, True, result.winner_id, game.kept)
        # An earlier table may have too few teams for its places.
        empty = Vacancy.NOBODY if game.status in OVER else Vacancy.UNKNOWN
        if (game.round, game.series_game) == (1, 1):
            seated[game.slot.home] = game.home_id or empty
            seated[game.slot.visitor] = game.visitor_id or empty
    seated.pop(None, None)
    return resolve([game.slot for game in games], plays, places=seated)


def rounds_to_pair(stage: Stage, games: Iterable[Match]) -> list[int]:
    """The number of pairings in each round to come. Empty in any other format."""
    if stage.format != Stage.Format.KNOCKOUT_BY_ROUND:
        return []
    games = list(games)
    left = by_round.teams_left([game.slot for game in games], as_stored(games))
    return by_round.games_by_round(left)
