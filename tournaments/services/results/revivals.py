"""A game that must be played after all, or again, may have lost its turn on the schedule."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Q
from django.utils import timezone

from tournaments.models import Match
from tournaments.models.matches import TO_PLAY, Status
from tournaments.queries.scheduling.under_way import under_way


def give_up_lost_places(games: Iterable[Match], *, restarted: bool = False) -> None:
    """Takes its board and time from each game whose time has gone by, or that another game now needs.

    A game `restarted` by the same teams may go on using the rest of its time. The caller holds the lock.
    """
    now = timezone.now()
    for game in games:
        if not (game.board and game.starts_at and game.ends_at):
            continue
        too_late = (game.ends_at if restarted else game.starts_at) <= now
        if (
            too_late
            or game.board.trouble(max(now, game.starts_at))
            or _in_the_way(game, now)
        ):
            game.pinned = False
            game.put(None, None, game.venue).save()


def wait_if_board_is_gone(game: Match) -> None:
    """For a game about to go on from where it stood. It then takes the first board that comes free."""
    now = timezone.now()
    if not game.board:
        return
    taken = game.board.matches.filter(id__in=under_way(game.tournament, now)).exclude(
        id=game.id
    )
    if game.board.trouble(now) or taken.exists():
        game.board, game.interrupted_at = None, now
        game.save(update_fields=["board", "interrupted_at"])


def _in_the_way(game: Match, now: datetime) -> bool:
    assert game.starts_at
    teams = [team for team in (game.home_id, game.visitor_id) if team]
    shared = Q(board=game.board_id) | Q(home__in=teams) | Q(visitor__in=teams)
    at_once = Q(
        status__in=(*TO_PLAY, Status.LIVE),
        starts_at__lt=game.ends_at,
        ends_at__gt=game.starts_at,
    )
    if game.starts_at <= now:
        at_once |= Q(status=Status.LIVE, played_out=False)
    return game.tournament.matches.filter(shared, at_once).exclude(id=game.id).exists()
