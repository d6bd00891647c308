"""Changes to the schedule wait in a draft, which only directors see."""

from typing import Unpack

from django.utils import timezone

from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change
from tournaments.models import Match, Move, Timetable, Tournament
from tournaments.queries.scheduling.places import Place, place_of
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.services.scheduling.changes import (
    ATTEMPTS,
    KEPT_CHANGING,
    Basis,
    changing_schedule,
)
from tournaments.services.scheduling.places import (
    PlaceChanges,
    changed_place,
    check_place,
    save_places,
)
from tournaments.services.scheduling.updates import prepare_publication


def move_in_draft(
    actor: Actor,
    match: Match,
    pinned: bool | None = None,
    **changes: Unpack[PlaceChanges],
) -> Match:
    """Sets any of `board`, `starts_at` and `venue`. Planning leaves a pinned game."""
    with changing_schedule(actor, match) as (change, match):
        drafted = Move.objects.filter(match=match).first()
        place = changed_place(place_of(drafted or match), changes)
        check_place(match, place)
        if not match.to_play:
            raise Conflict(f"{match} has begun, so it can no longer be moved here.")
        if pinned and not (place.starts_at and (place.board or place.venue)):
            raise Invalid(
                "Only a game with a place and a time can be pinned.", "pinned"
            )
        if pinned is not None:
            change.update(match, {"pinned": pinned}, check=lambda _: None)
        if drafted:
            drafted.delete()
        if place != place_of(match):
            _draft_move(match, place)
    return match


def _draft_move(match: Match, place: Place) -> None:
    if not match.published:
        # Its draw is still private, so it can move at once.
        save_places([match.put(*place)])
        return
    now = timezone.now()
    is_due = match.id in at_boards(match.tournament, now)
    Move.objects.create(
        match=match, created_at=now, not_begun=is_due, **place._asdict()
    )


def discard_draft(actor: Actor, tournament: Tournament) -> None:
    with changing_schedule(actor, tournament) as (change, tournament):
        delete_draft(change, tournament)


def delete_draft(change: Change, tournament: Tournament) -> None:
    deleted, _ = Move.objects.filter(match__tournament=tournament).delete()
    if deleted:
        change.audit(tournament, say("schedule.draft_discarded"))


def publish_draft(actor: Actor, tournament: Tournament) -> Timetable:
    """Tells only the people whose games have moved."""
    authorize(actor, Action.SCHEDULE, tournament)
    for _ in range(ATTEMPTS):
        basis = Basis.read(tournament)
        update = prepare_publication(schedule_snapshot(basis.tournament), {})
        with changing_schedule(actor, tournament) as (change, tournament):
            if basis.still_stands(tournament):
                update.save(change)
                return Timetable.of(tournament)
    raise Conflict(KEPT_CHANGING)
