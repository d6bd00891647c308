"""Playing hours, breaks, and the times when a board or a coach is not available."""

from datetime import datetime

from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import deciders
from league.rules.access import Action, Parties
from league.rules.phrases import Phrase, local_time, say
from league.services.changes import Change, changing, reload
from league.services.notices.notices import notify
from tournaments.models import Board, Entry, Timetable, Tournament, Window
from tournaments.queries.scheduling.places import check_year

Kind = Window.Kind
MOST_WINDOWS = 100


def right_to_set_window(entry: Entry | None) -> tuple[Action, Parties]:
    """A coach may say when their own team is away. The rest is a director's."""
    if entry:
        return Action.SAY_AWAY, entry.parties
    return Action.SCHEDULE, ()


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
    _check_subject(tournament, "board", board, kind, Kind.BOARD_OUT)
    _check_subject(tournament, "entry", entry, kind, Kind.AWAY)
    action, parties = right_to_set_window(entry)
    with changing(actor, action, tournament, parties) as (change, tournament):
        window = Window(
            tournament=tournament, kind=kind, starts_at=starts_at, ends_at=ends_at
        )
        if board:
            window.board = reload(board)
        if entry:
            window.entry = reload(entry)
            change.require(action, window.entry.parties)
        save_window(change, window)
        if window.entry:
            _warn_of_absence(change, window, window.entry)
    return window


def _check_subject(
    tournament: Tournament,
    field: str,
    subject: Board | Entry | None,
    kind: str,
    kind_needing_it: str,
) -> None:
    if bool(subject) != (kind == kind_needing_it):
        raise Invalid(
            f"Name the {field} for the kind “{kind_needing_it}”, and for no other.",
            field,
        )
    if subject and subject.tournament_id != tournament.id:
        raise Invalid(f"{subject} belongs to another tournament.", field)


def save_window(change: Change, window: Window) -> None:
    check_year(window.starts_at, "starts_at")
    check_year(window.ends_at, "ends_at")
    if not (window.ends_at or window.board):
        raise Invalid("Say when it ends.", "ends_at")
    # By timestamp, since two times of one zone compare by the wall clock.
    if window.ends_at and window.ends_at.timestamp() <= window.starts_at.timestamp():
        raise Invalid("The end must come after the start.", "ends_at")
    alike = window.tournament.windows.filter(board=window.board, entry=window.entry)
    if alike.count() >= MOST_WINDOWS:
        raise Conflict(f"There are already {MOST_WINDOWS} of these. Remove one first.")
    window.save()
    forget_advice(window.tournament)
    change.audit(
        window, say("window.added", title=_title(window), times=_times(window))
    )


def _warn_of_absence(change: Change, window: Window, entry: Entry) -> None:
    tournament = window.tournament
    games = tournament.matches.to_play().of(entry)
    missed = games.filter(
        ends_at__gt=window.starts_at, starts_at__lt=window.span.ends_at
    ).first()
    if missed:
        directors = set(deciders(tournament, Action.SCHEDULE, ())) - {change.person.id}
        phrase = say(
            "window.coach_away", team=entry, times=_times(window), game=missed.label
        )
        notify(directors, "coach_away", phrase, Timetable.of(tournament))


def remove_window(actor: Actor, window: Window) -> None:
    action, parties = right_to_set_window(window.entry)
    with changing(actor, action, window, parties) as (change, window):
        phrase = say("window.removed", title=_title(window), times=_times(window))
        change.audit(window, phrase)
        window.delete()
        forget_advice(window.tournament)


def _title(window: Window) -> Phrase | str:
    subject = window.board or window.entry
    if not subject:
        return window.get_kind_display()
    return say("window.title", subject=subject, kind=window.get_kind_display().lower())


def _times(window: Window) -> Phrase:
    zone = window.tournament.zone
    start = local_time(window.starts_at, zone)
    if not window.ends_at:
        return say("window.open_ended", start=start)
    return say("window.times", start=start, end=local_time(window.ends_at, zone))


def forget_advice(tournament: Tournament) -> None:
    """The advice on why the games did not fit was for the old boards and hours."""
    Timetable.objects.filter(tournament=tournament).update(advice=[])
