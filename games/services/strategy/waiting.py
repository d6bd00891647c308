"""Who is at the table, and telling a coach who is not that the game is waiting."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Presence, ScoreSheet, StrategyGame
from games.queries.strategy.tables import present_at, seats_at, table_of
from games.services.strategy.matches import PATIENCE
from league.errors import Forbidden
from league.models import Actor, Notice
from league.models.attachments import naming
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import locked
from league.services.notices.notices import Message, notify_all
from tournaments.models import Match
from tournaments.models.matches import Status

# A report that comes sooner than this after the last is not written down.
FRESH_FOR = timedelta(seconds=15)


def report_presence(actor: Actor, match: Match) -> Sequence[str]:
    """Gives the sides that are at the table."""
    rights = authorize(actor, Action.KEEP_SHEET, match.tournament, match.parties)
    seats, now = seats_at(match, rights), timezone.now()
    if not seats:
        raise Forbidden("Only this game's coaches sit at its table.")
    for side in seats:
        if not match.presences.filter(side=side, seen_at__gt=now - FRESH_FOR).exists():
            Presence.objects.update_or_create(
                match=match, side=side, defaults={"seen_at": now}
            )
    return present_at(match, now)


def remind_absent_coaches(now: datetime) -> None:
    due = StrategyGame.objects.filter(
        remind_at__lte=now,
        sheet__in=ScoreSheet.objects.current(),
        sheet__match__status__in=(Status.READY, Status.POSTPONED, Status.LIVE),
    )
    for match in Match.objects.filter(id__in=due.values("sheet__match")):
        with locked(match) as match:
            _remind(match, now)


def _remind(match: Match, now: datetime) -> None:
    table = table_of(match)
    game = table.game
    if game.remind_at is None or game.remind_at > now:
        return
    present = present_at(match, now)
    absent = [side for side in table.waiting_for if side not in present]
    coaches = {getattr(match, side).coach_id for side in absent}
    told = Notice.objects.filter(kind="your_call", **naming(match))
    # One notice for each wait, and only the latest stays in the inbox.
    cause = game.turns.order_by("number").last() or game.calls.latest("turn")
    coaches -= set(told.filter(cause_id=cause.id).values_list("person", flat=True))
    told.filter(person__in=coaches).delete()
    phrase = say("strategy.your_call", game=match)
    url = game.get_absolute_url()
    notify_all([Message(coaches, "your_call", phrase, match, url, cause=cause)])
    # A coach who is there and thinking may yet leave.
    thinking = len(absent) < len(table.waiting_for)
    remind_at = now + PATIENCE if thinking else None
    StrategyGame.objects.filter(id=game.id).update(remind_at=remind_at)
