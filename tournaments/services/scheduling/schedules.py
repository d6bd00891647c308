"""Places or postpones one game at once, with no draft."""

from typing import Unpack

from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing
from league.services.notices.notices import notify
from tournaments.models import Match, Move
from tournaments.models.matches import Status
from tournaments.queries.scheduling.places import place_of
from tournaments.services.scheduling.changes import changing_schedule
from tournaments.services.scheduling.notices import coaches_and_crew, tell_of_moves
from tournaments.services.scheduling.places import (
    PlaceChanges,
    changed_place,
    check_place,
)


def place_match(actor: Actor, match: Match, **changes: Unpack[PlaceChanges]) -> Match:
    """Sets any of `board`, `starts_at` and `venue`."""
    with changing_schedule(actor, match) as (change, match):
        place = changed_place(place_of(match), changes)
        if place == place_of(match):
            return match
        check_place(match, place)
        match.put(*place).save()
        Move.objects.filter(match=match).delete()
        if match.place_phrase:
            phrase = say("schedule.placed", game=match, place=match.place_phrase)
        else:
            phrase = say("schedule.place_cleared", game=match)
        change.audit(match, phrase)
        tell_of_moves([match])
    return match


def postpone(actor: Actor, match: Match, reason: str = "") -> Match:
    """Frees its board and time. A new time makes it ready again."""
    with changing(actor, Action.SCHEDULE, match, parties=()) as (change, match):
        if match.status == Status.POSTPONED:
            return match
        if match.status != Status.READY or not match.published:
            raise Conflict(
                "Only a game that is ready to play can be postponed, "
                f"and this one is {match.state.lower()}."
            )
        match.status = Status.POSTPONED
        match.pinned = False
        match.put(None, None).save()
        Move.objects.filter(match=match).delete()
        if reason:
            phrase = say("schedule.postponed_because", game=match, reason=reason)
        else:
            phrase = say("schedule.postponed", game=match)
        change.audit(match, phrase)
        notify(coaches_and_crew(match), "game_postponed", phrase, match)
    return match
