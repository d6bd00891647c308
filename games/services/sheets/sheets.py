"""Keeps a score sheet: one event at a time, each safe to send twice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.models import Kick, LateEvent, ScoreSheet, SheetEvent
from games.models.signatures import signers
from games.queries.sheets.game_time import time_mark, time_on
from games.queries.sheets.jerseys import with_figures
from games.queries.sheets.kickoff import check_own_board
from games.queries.sheets.sheets import may_keep
from games.rules.sheets import events
from games.rules.sheets.admission import admit, as_logged
from games.rules.sheets.event_types import TYPES, cleaned, is_timekeeping
from games.rules.sheets.events import PLAYS, Event
from games.rules.sheets.game import Game
from games.rules.sheets.public import has_begun, summary, without_note
from games.rules.sheets.wording import describe
from games.services.sheets.crossings import (
    Origin,
    check_not_crossed,
    clashes,
    crossed_with,
)
from games.services.sheets.kickoff import clear_for_kickoff, queue_recheck
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.queries.access import authorize, deciders, rights_in
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Board, DeadlineKind, Match
from tournaments.models.matches import OVER, Status
from tournaments.queries.results.playable import check_board, check_playable
from tournaments.services.deadlines import start_window
from tournaments.services.locks import lock_tournament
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


def authorize_keeper(actor: Actor, match: Match, action: Action) -> Change:
    """The coaches keep the sheet only if the game has no referee, whatever other roles they hold."""
    change = begin_change(actor, action, match.tournament, match.parties)
    if not may_keep(change.rights, match, action):
        raise Forbidden(
            "This game has a referee, so its coaches do not keep the sheet or the clocks."
        )
    return change


def record_event(
    actor: Actor,
    match: Match,
    id: str,
    type: str,
    details: Mapping[str, Any],
    at: int | None = None,
    origin: Origin | None = None,
) -> ScoreSheet:
    """`at` is when it happened, in milliseconds on the game's own time: see `time_on`."""
    try:
        sheet = _record(
            actor,
            match,
            Event(id, type, cleaned(type, details)),
            at,
            origin or Origin(),
        )
    except events.Invalid as error:
        raise Invalid(str(error), error.field) from None
    except events.OutOfTurn as error:
        raise Conflict(str(error)) from None
    # Raised out here, so that the transaction which kept the late event is not rolled back.
    if sheet is None:
        why = (
            "The result is final" if match.status in OVER else "That play was set aside"
        )
        raise Conflict(
            f"{why}, so this changes nothing. It has been kept for the director."
        )
    return sheet


@transaction.atomic
def _record(
    actor: Actor, match: Match, event: Event, at: int | None, origin: Origin
) -> ScoreSheet | None:
    lock_tournament(match.tournament, match, counts="")
    sheet = ScoreSheet.of(match)
    log = sheet.log()
    change = authorize_keeper(actor, match, _action(event, log))
    repeat = as_logged(log, event)
    if not repeat and (match.status in OVER or origin.sheet not in ("", sheet.key)):
        meant = next(
            (old for old in match.sheets.all() if old.key == origin.sheet), sheet
        )
        _keep_late(change, meant, event)
        return None
    check_playable(match)
    if repeat:
        return sheet
    check_not_crossed(sheet, log, event, origin)
    now = time_on(sheet)
    event = replace(with_figures(sheet, event), at=now if at is None else min(at, now))
    event = admit(log, event, sheet.rules, sheet.ties)
    game = sheet.fold([*log, event])
    _check_directors_part(actor, sheet, log, game)
    _append(change, sheet, game, event, origin)
    return sheet


def _check_directors_part(
    actor: Actor, sheet: ScoreSheet, log: Sequence[Event], game: Game
) -> None:
    """By whatever route, only a director undoes a roll of the dice, or a wait for the director's answer."""
    match = sheet.match
    goes_on = (
        sheet.state["suspended"]
        and not game.suspended
        and game.lines[-1].type != "concede"
    )
    held = (
        goes_on
        and match.error_reports.unanswered().filter(suspended_play=True).exists()
    )
    if held and not rights_in(actor, match.tournament).may(
        Action.ANSWER_ERROR, match.parties
    ):
        raise Forbidden(
            "This game is suspended until the director answers the report of an error."
        )
    if any(Kick.wrote(event.id) for event in log):
        before, after = _rolls(sheet.fold(log)), _rolls(game)
        if any(after[id] != outcome for id, outcome in before.items()):
            authorize(actor, Action.OVERRIDE_KICK, match.tournament, match.parties)


def _rolls(game: Game) -> dict[str, object]:
    return {
        line.id: (line.counts, line.type, line.fields)
        for line in game.lines
        if Kick.wrote(line.id)
    }


def _action(event: Event, log: Sequence[Event]) -> Action:
    if event.type == "void":
        event = next(
            (logged for logged in log if logged.id == event.fields["target"]), event
        )
    return Action.KEEP_TIME if is_timekeeping(event.type) else Action.KEEP_SHEET


def _append(
    change: Change, sheet: ScoreSheet, game: Game, event: Event, origin: Origin
) -> None:
    match, was_over = sheet.match, sheet.state["over"]
    had_signed = was_over and any(signer.signature for signer in signers(sheet))
    if _is_play(event) and not sheet.clearance:
        sheet.clearance = clear_for_kickoff(match)
    elif (
        has_begun(game)
        and not (game.suspended or game.over)
        and match.status != Status.LIVE
    ):
        check_own_board(match, timezone.now())
    crossed = crossed_with(sheet, event, origin)
    crossings = [
        *sheet.events.exclude(crossed="").values_list("crossed", "client_id"),
        (crossed, event.id),
    ]
    sheet.state = summary(
        replace(game, doubts=(*game.doubts, *clashes(game, crossings)))
    )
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
    line = game.lines[-1]
    # Moving the ball by a yard is routine.
    if event.type in AUDITED and event.fields.get("new_type") not in PLAYS:
        change.audit(match, f"{match.label}: {line.text}")
    if line.type == "fallen_ballast":
        queue_recheck(change, match, line.fields)
    _follow_status(change, sheet, game)
    if game.over or was_over:
        # Who must sign has changed, which other pages show.
        lock_tournament(match.tournament)
    if game.over and (had_signed or not was_over):
        start_window(match.tournament, DeadlineKind.CONFIRMATION, match)
        ask = (
            "The sheet has changed. Please sign it again"
            if had_signed
            else "Please sign the score sheet"
        )
        # A coach who gives the final score is asked on the spot, or signs with the same press.
        asked = {change.person.id}.intersection(
            match.parties if event.type == "final_score" else ()
        )
        people = {signer.person_id for signer in signers(sheet)} - asked
        notify(people, "sign_sheet", f"{ask}: {match.label}. {game.ending}", match)


def _is_play(event: Event) -> bool:
    """A team that is not cleared may still toss the coin, or concede."""
    type = event.fields.get("new_type", event.type)
    return TYPES[type].group in ("flow", "score", "play", "clock") and type not in (
        "toss",
        "suspend",
    )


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
        text = f"{match} is now kept on a score sheet, so the score reported earlier no longer stands."
        change.audit(match, text)
        notify(match.parties, "result_set_aside", text, match)
    if (match.status, match.played_out) != (status, game.over):
        lock_tournament(match.tournament)
        mark_status(match, status, played_out=game.over)


def _keep_late(change: Change, sheet: ScoreSheet, event: Event) -> None:
    match = sheet.match
    # A repeat of what an earlier attempt's sheet already holds is not news.
    held = SheetEvent.objects.filter(sheet__match=match, client_id=event.id)
    if held.exists() or match.late_events.filter(client_id=event.id).exists():
        return
    late = LateEvent(
        match=match,
        client_id=event.id,
        type=event.type,
        details=event.fields,
        author=change.person,
    )
    late.text = _words(event, sheet)
    if not match.late_events.filter(author=change.person).exists():
        text = f"Entries by {change.person} reached {match} after its sheet had closed. They changed nothing."
        notify(
            deciders(match.tournament, Action.CERTIFY, match.parties),
            "late_upload",
            text,
            sheet,
        )
    late.save()
    lock_tournament(match.tournament)
    change.audit(match, f"Sent too late for {match.label}: {late}.")


def _words(event: Event, sheet: ScoreSheet) -> str:
    if "target" not in event.fields:
        return describe(event, sheet.names)
    texts = {line.id: without_note(line).text for line in sheet.fold().lines}
    target = f"“{texts.get(event.fields['target'], 'an entry')}”"
    if event.type == "void":
        return f"Take back {target}"
    new = describe(
        Event(event.id, event.fields["new_type"], event.fields["new_fields"]),
        sheet.names,
    )
    return f"{new}, {'in place of' if event.type == 'correct' else 'before'} {target}"


@transaction.atomic
def move_game(actor: Actor, match: Match, board: Board) -> Match:
    """To a spare board, when its own has failed."""
    lock_tournament(match.tournament, match, board)
    change = authorize_keeper(actor, match, Action.KEEP_SHEET)
    if match.status in OVER:
        raise Conflict(f"{match} is over.")
    if board.tournament_id != match.tournament_id:
        raise Invalid(f"{board} belongs to another tournament.", "board")
    check_board(board, timezone.now())
    # A game on paper is only presumed, so the referee, who can see the board, may overrule that.
    if (
        busy := board.matches.filter(status=Status.LIVE, played_out=False)
        .exclude(id=match.id)
        .first()
    ):
        raise Conflict(f"{busy} is being played on {board}.", "board")
    match.interrupted_at = None
    if change.update(match, {"board": board}, check=lambda _: None):
        notify(
            [signer.person_id for signer in signers(ScoreSheet.of(match))],
            "game_moved",
            f"{match} has moved to {board}.",
            match,
        )
    return match
