"""A game that must be played after all may have lost its turn on the schedule."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Q
from django.utils import timezone

from tournaments.models import Match
from tournaments.models.matches import TO_PLAY, Status
from tournaments.queries.scheduling.under_way import under_way
from tournaments.queries.snapshot import Snapshot


def give_up_lost_places(
    snapshot: Snapshot, games: Iterable[Match], *, restarted: bool = False
) -> None:
    """Unschedules each game whose time has gone by, or that is in another's way.

    A game `restarted` by the same teams may go on using the rest of its time.
    """
    now = timezone.now()
    for game in games:
        if not (game.board and game.starts_at and game.ends_at):
            continue
        too_late = (game.ends_at if restarted else game.starts_at) <= now
        if (
            too_late
            or game.board.trouble(max(now, game.starts_at))
            or _in_the_way(snapshot, game, now)
        ):
            game.pinned = False
            game.put(None, None, game.venue)


def wait_if_board_is_gone(snapshot: Snapshot, game: Match) -> None:
    """For a game about to resume. It then takes the first board that comes free."""
    now = timezone.now()
    if not game.board:
        return
    playing = under_way(snapshot.tournament, now, snapshot) - {game.id}
    others = snapshot.games_including(Q(id__in=playing))
    taken = any(o.id in playing and o.board_id == game.board_id for o in others)
    if taken or game.board.trouble(now):
        game.board = None
        game.interrupted_at = now


def _in_the_way(snapshot: Snapshot, game: Match, now: datetime) -> bool:
    teams = {entry.id for entry in game.entries}
    related = Q(board=game.board_id) | Q(home__in=teams) | Q(visitor__in=teams)
    for other in snapshot.games_including(related):
        same_board = other.board_id == game.board_id
        same_team = other.home_id in teams or other.visitor_id in teams
        if other != game and (same_board or same_team) and _at_once(game, other, now):
            return True
    return False


def _at_once(game: Match, other: Match, now: datetime) -> bool:
    assert game.starts_at
    assert game.ends_at
    if other.status == Status.LIVE and not other.played_out and game.starts_at <= now:
        return True
    if other.status not in (*TO_PLAY, Status.LIVE):
        return False
    if not (other.starts_at and other.ends_at):
        return False
    return other.starts_at < game.ends_at and other.ends_at > game.starts_at
