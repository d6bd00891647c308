"""Boards, and the place and time of each game."""

from typing import Any

from django.db import transaction

from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.services.changes import begin_change
from league.services.notices.notices import notify
from tournaments.models import Match, Move
from tournaments.models.matches import Status
from tournaments.queries.scheduling.drafts import place_of
from tournaments.services.locks import lock_tournament
from tournaments.services.scheduling.drafts import (
    check_place,
    open_schedule,
    tell_of_moves,
)


@transaction.atomic
def place_match(actor: Actor, match: Match, **changes: Any) -> Match:
    """Sets any of `board`, `starts_at` and `venue` at once, with no draft."""
    change = open_schedule(
        actor, match.tournament, match, *filter(None, [changes.get("board")])
    )
    place = place_of(match)._replace(**changes)
    if place != place_of(match):
        check_place(match, place)
        match.put(*place).save()
        Move.objects.filter(match=match).delete()
        change.audit(
            match, f"Set {match} to {match.where_and_when or 'no board or time'}."
        )
        tell_of_moves([match])
    return match


@transaction.atomic
def postpone(actor: Actor, match: Match, reason: str = "") -> Match:
    """Frees its board and time. It is still to be played, and a new time makes it ready again."""
    lock_tournament(match.tournament, match)
    change = begin_change(actor, Action.SCHEDULE, match.tournament)
    if match.status == Status.POSTPONED:
        return match
    if match.status != Status.READY or not match.published:
        raise Conflict(
            f"Only a game that is ready to play can be postponed, and this one is {match.state.lower()}."
        )
    match.status, match.pinned = Status.POSTPONED, False
    match.put(None, None).save()
    Move.objects.filter(match=match).delete()
    text = f"{match} is postponed.{f' Reason: {reason}' if reason else ''}"
    change.audit(match, text)
    notify(
        [*match.parties, *match.duties.values_list("person", flat=True)],
        "game_postponed",
        text,
        match,
    )
    return match
