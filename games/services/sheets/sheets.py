"""Keeps a score sheet: one event at a time, each safe to send twice."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from django.utils import timezone

from games.models import Kick, ScoreSheet, SheetEvent
from games.models.signatures import signers
from games.queries.sheets.game_time import time_mark, time_on
from games.queries.sheets.jerseys import with_figures
from games.queries.sheets.kickoff import check_own_board
from games.queries.sheets.sheets import check_keeper, check_kept_by_hand
from games.rules.sheets import events
from games.rules.sheets.admission import _entry, admit, as_logged
from games.rules.sheets.event_types import TYPES, cleaned, is_timekeeping
from games.rules.sheets.events import PLAYS, Event
from games.rules.sheets.game import Fold, Game, LogLine
from games.rules.sheets.log import CORRECTIONS
from games.rules.sheets.public import has_begun, summary
from games.services.sheets.crossings import (
    Origin,
    check_not_crossed,
    clashes,
    crossed_with,
)
from games.services.sheets.folds import running_fold
from games.services.sheets.kickoff import clear_for_kickoff, follow_fallen_ballast
from games.services.sheets.late import keep_late
from inspections.models.phrases import naming_records
from league.errors import Conflict, Forbidden, Invalid
from league.live import wake_streams
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, changing, publish, reload
from league.services.notices.notices import notify
from tournaments.models import Board, DeadlineKind, Match, Tournament
from tournaments.models.matches import OVER, Status
from tournaments.queries.results.playable import check_board, check_playable
from tournaments.services.deadlines import start_window
from tournaments.services.results.results import mark_status

# The log is its own record of who did what. Only these also go in the audit trail.
AUDITED = (
    "start",
    "suspend",
    "resume",
    "concede",
    "ejection",
    "final_score",
    "void",
    "correct",
    "insert",
)


def publish_tap(tournament: Tournament) -> None:
    """Outdates no cached page, or every bracket would be drawn again for each snap."""
    wake_streams()


@contextmanager
def keeping(
    actor: Actor, match: Match, action: Action = Action.KEEP_SHEET
) -> Iterator[tuple[Change, Match]]:
    """`changing`, for whoever keeps the sheet. Call `publish` if other pages change."""
    with changing(actor, action, match, publish=publish_tap) as (change, match):
        check_keeper(change.rights, match, action)
        yield change, match


def record_event(
    actor: Actor,
    match: Match,
    id: str,
    type: str,
    details: Mapping[str, Any],
    at: int | None = None,
    origin: Origin | None = None,
) -> ScoreSheet:
    """`at` is when it happened, in milliseconds of the game's time: see `time_on`."""
    try:
        event = Event(id, type, cleaned(type, details))
        return _record(actor, match, event, at, origin or Origin())
    except events.Invalid as error:
        raise Invalid(str(error), error.field) from None
    except events.OutOfTurn as error:
        raise Conflict(str(error)) from None


def _record(
    actor: Actor, match: Match, event: Event, at: int | None, origin: Origin
) -> ScoreSheet:
    with keeping(actor, match, _action(match, event)) as (change, match):
        sheet = ScoreSheet.of(match)
        is_open = match.status not in OVER and origin.sheet in ("", sheet.key)
        with running_fold(sheet) as fold:
            if as_logged(fold.log, event):
                check_playable(match)
                return sheet
            if is_open:
                check_playable(match)
                check_kept_by_hand(sheet, event)
                _append(
                    change, sheet, fold, _admit(sheet, fold, event, at, origin), origin
                )
                return sheet
        keep_late(change, sheet, event, origin)
    # Raised out here, so that the late event is not rolled back.
    why = "The result is final" if match.status in OVER else "That play was set aside"
    raise Conflict(
        f"{why}, so this changes nothing. It has been kept for the director."
    )


def append_events(change: Change, sheet: ScoreSheet, new: Sequence[Event]) -> None:
    """For a game that Boardtime itself plays. The caller holds the lock."""
    with running_fold(sheet) as fold:
        for event in new:
            admitted = _admit(sheet, fold, event, None, Origin())
            _append(change, sheet, fold, admitted, Origin())


def _action(match: Match, event: Event) -> Action:
    """Taking an entry back needs the same right as making it."""
    type = event.type
    if type == "void":
        logged = SheetEvent.objects.filter(sheet__in=match.sheets.current())
        target = logged.filter(client_id=event.fields["target"]).first()
        type = target.type if target else type
    return Action.KEEP_TIME if is_timekeeping(type) else Action.KEEP_SHEET


def _admit(
    sheet: ScoreSheet, fold: Fold, event: Event, at: int | None, origin: Origin
) -> Event:
    """The event as it is to be stored, with its figures, its time and its points."""
    check_not_crossed(sheet, fold.log, event, origin)
    now = time_on(sheet)
    event = replace(with_figures(sheet, event), at=now if at is None else min(at, now))
    if event.type in CORRECTIONS:
        return admit(fold.log, event, fold.rules, sheet.ties)
    return _entry(replace(event, fields=cleaned(event.type, event.fields)), fold.tally)


def _append(
    change: Change, sheet: ScoreSheet, fold: Fold, event: Event, origin: Origin
) -> None:
    match, was_over = sheet.match, sheet.state["over"]
    had_signed = was_over and any(signer.signature for signer in signers(sheet))
    rolls, fallen = _rolls(fold.lines), fold.fallen_ballast
    fold.add(event)
    game = fold.game()
    _check_directors_part(change, sheet, game, rolls)
    playing = has_begun(game) and not (game.suspended or game.over)
    if _is_play(event) and not sheet.clearance:
        sheet.clearance = clear_for_kickoff(match)
    elif playing and match.status != Status.LIVE:
        check_own_board(match, timezone.now())
    _save(change, sheet, game, event, origin)
    # Moving the ball by a yard is routine.
    if event.type in AUDITED and event.fields.get("new_type") not in PLAYS:
        entry = naming_records(game.lines[-1].text, match.entries)
        change.audit(match, say("sheet.entry", game=match.label, entry=entry))
    follow_fallen_ballast(change, match, fallen, game.fallen_ballast)
    _follow_status(change, sheet, game)
    if game.over or was_over:
        # Who must sign has changed, which other pages show.
        publish(match.tournament)
    if game.over and (had_signed or not was_over):
        _ask_to_sign(change, sheet, event, again=had_signed)


def _check_directors_part(
    change: Change, sheet: ScoreSheet, game: Game, rolls: Mapping[str, object]
) -> None:
    """Only a director undoes a roll of the dice, or ends a wait for their answer."""
    match = sheet.match
    resumes = sheet.state["suspended"] and not game.suspended
    if resumes and game.lines[-1].type != "concede":
        held = match.error_reports.holding_up_play().exists()
        if held and not change.rights.may(Action.ANSWER_ERROR, match.parties):
            raise Forbidden(
                "This game is suspended until the director answers the report of an "
                "error."
            )
    if rolls:
        after = _rolls(game.lines)
        if any(after[id] != outcome for id, outcome in rolls.items()):
            change.require(Action.OVERRIDE_KICK, match.parties)


def _rolls(lines: Sequence[LogLine]) -> dict[str, object]:
    return {
        line.id: (line.counts, line.type, line.fields)
        for line in lines
        if Kick.wrote(line.id)
    }


def _save(
    change: Change, sheet: ScoreSheet, game: Game, event: Event, origin: Origin
) -> None:
    crossed = crossed_with(sheet, event, origin)
    crossings = list(
        sheet.events.exclude(crossed="").values_list("crossed", "client_id")
    )
    if crossed:
        crossings.append((crossed, event.id))
    if crossings:
        ids = {id for pair in crossings for id in pair}
        lines = tuple(line for line in game.lines if line.id in ids)
        doubts = clashes(replace(game, lines=lines), crossings)
        game = replace(game, doubts=(*game.doubts, *doubts))
    sheet.state = summary(game)
    sheet.version += 1
    sheet.time_mark = time_mark(sheet)
    sheet.save()
    SheetEvent.objects.create(
        sheet=sheet,
        position=sheet.version,
        client_id=event.id,
        type=event.type,
        details=event.fields,
        at=event.at,
        home_points=event.points[0],
        visitor_points=event.points[1],
        author=change.person,
        device=origin.device,
        crossed=crossed,
    )


def _ask_to_sign(change: Change, sheet: ScoreSheet, event: Event, again: bool) -> None:
    match = sheet.match
    start_window(match.tournament, DeadlineKind.CONFIRMATION, match)
    people = {signer.person_id for signer in signers(sheet)}
    # A coach who gives the final score is asked on the spot.
    if event.type == "final_score" and change.person.id in match.parties:
        people.discard(change.person.id)
    sentence = "sheet.sign_again" if again else "sheet.please_sign"
    ending = naming_records(sheet.state["ending"], match.entries)
    notify(people, "sign_sheet", say(sentence, game=match.label, ending=ending), match)


def _is_play(event: Event) -> bool:
    """A team that is not cleared may still toss the coin, or concede."""
    type = event.fields.get("new_type", event.type)
    if type in ("toss", "suspend"):
        return False
    return TYPES[type].group in ("flow", "score", "play", "clock")


def _follow_status(change: Change, sheet: ScoreSheet, game: Game) -> None:
    match = sheet.match
    if has_begun(game):
        status = Status.SUSPENDED if game.suspended else Status.LIVE
    elif match.status in (Status.LIVE, Status.SUSPENDED):
        status = Status.READY
    else:
        return
    if match.status in (Status.REPORTED, Status.DISPUTED):
        sheet.overtook = max(
            match.reports.values_list("sequence", flat=True), default=0
        )
        sheet.save(update_fields=["overtook"])
        phrase = say("sheet.overtook_report", game=match)
        change.audit(match, phrase)
        notify(match.parties, "result_set_aside", phrase, match)
    if (match.status, match.played_out) != (status, game.over):
        mark_status(match, status, played_out=game.over)
        publish(match.tournament)


def move_game(actor: Actor, match: Match, board: Board) -> Match:
    """To a spare board, when its own has failed."""
    with keeping(actor, match) as (change, match):
        board = reload(board)
        if match.status in OVER:
            raise Conflict(f"{match} is over.")
        if board.tournament_id != match.tournament_id:
            raise Invalid(f"{board} belongs to another tournament.", "board")
        check_board(board, timezone.now())
        # A game kept on paper does not count here: the referee can see the board.
        live = board.matches.filter(status=Status.LIVE, played_out=False)
        if busy := live.exclude(id=match.id).first():
            raise Conflict(f"{busy} is being played on {board}.", "board")
        match.interrupted_at = None
        if change.update(match, {"board": board}, check=lambda _: None):
            people = [signer.person_id for signer in signers(ScoreSheet.of(match))]
            notify(
                people, "game_moved", say("sheet.moved", game=match, board=board), match
            )
            publish(match.tournament)
        return match
