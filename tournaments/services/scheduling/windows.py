"""Playing hours, breaks, and the times when a board or a coach cannot be had."""

from datetime import datetime

from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import deciders
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Board, Entry, Timetable, Tournament, Window
from tournaments.queries.scheduling.drafts import check_year
from tournaments.services.locks import lock_tournament

Kind = Window.Kind
MOST_WINDOWS = 100


@transaction.atomic
def add_window(
    actor: Actor,
    tournament: Tournament,
    kind: str,
    starts_at: datetime,
    ends_at: datetime | None = None,
    board: Board | None = None,
    entry: Entry | None = None,
) -> Window:
    """No game moves for it. The checker shows what it gets in the way of."""
    lock_tournament(tournament)
    for field, named, needed in (
        ("board", board, Kind.BOARD_OUT),
        ("entry", entry, Kind.AWAY),
    ):
        if bool(named) != (kind == needed):
            raise Invalid(
                f"Name the {field} for the kind “{needed}”, and for no other.", field
            )
        if named and named.tournament_id != tournament.id:
            raise Invalid(f"{named} belongs to another tournament.", field)
    change = authorize_window(actor, tournament, entry)
    check_year(starts_at, "starts_at")
    check_year(ends_at, "ends_at")
    if not (ends_at or board):
        raise Invalid("Say when it ends.", "ends_at")
    # By timestamp, since two times of one zone compare by the wall clock.
    if ends_at and ends_at.timestamp() <= starts_at.timestamp():
        raise Invalid("The end must come after the start.", "ends_at")
    if tournament.windows.filter(board=board, entry=entry).count() >= MOST_WINDOWS:
        raise Conflict(f"There are already {MOST_WINDOWS} of these. Remove one first.")
    window = tournament.windows.create(
        kind=kind, starts_at=starts_at, ends_at=ends_at, board=board, entry=entry
    )
    forget_advice(tournament)
    change.audit(window, f"Added to the schedule: {window}.")
    games = tournament.matches.to_play().filter(
        ends_at__gt=starts_at, starts_at__lt=window.span.ends_at
    )
    if entry and (game := games.of(entry).first()):
        directors = set(deciders(tournament, Action.SCHEDULE, ())) - {change.person.id}
        text = f"{entry} cannot play from {window.times}, and is due in {game.label}."
        notify(directors, "coach_away", text, Timetable.of(tournament))
    return window


@transaction.atomic
def remove_window(actor: Actor, window: Window) -> None:
    lock_tournament(window.tournament, window)
    authorize_window(actor, window.tournament, window.entry).audit(
        window, f"Removed from the schedule: {window}."
    )
    window.delete()
    forget_advice(window.tournament)


def forget_advice(tournament: Tournament) -> None:
    """Why the games did not fit was worked out for the boards and hours of the time."""
    Timetable.objects.filter(tournament=tournament).update(advice=[])


def authorize_window(
    actor: Actor, tournament: Tournament, entry: Entry | None
) -> Change:
    if entry:
        return begin_change(actor, Action.SAY_AWAY, tournament, entry.parties)
    return begin_change(actor, Action.SCHEDULE, tournament)
