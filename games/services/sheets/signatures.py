"""Closes a score sheet: by everyone's signature, or by the director's word."""

from collections.abc import Sequence

from django.db import transaction

from games.models import ScoreSheet, Signature
from games.models.signatures import signers
from games.queries.sheets.endings import disagreement, ended_by
from games.queries.sheets.signatures import own_posts, reading_of
from games.rules.sheets.public import result_stats
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.queries.access import deciders, rights_in
from league.rules.access import Action
from league.rules.words import listed
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Match
from tournaments.models.matches import OVER
from tournaments.services.edits import edit_within
from tournaments.services.locks import lock_tournament
from tournaments.services.results.results import record_result

NOT_A_SIGNER = "Only this game's coaches and its officials sign its sheet."


@transaction.atomic
def sign_sheet(
    actor: Actor,
    match: Match,
    post: str = "",
    refused: bool = False,
    note: str = "",
    drawing: str = "",
    reading: str = "",
    own_score: Sequence[int] = (),
) -> ScoreSheet:
    """The caller signs or refuses. A referee may take another's, by naming their `post`."""
    lock_tournament(match.tournament, match)
    change = begin_change(actor, Action.SIGN_SHEET, match.tournament, match.parties)
    sheet, state = ScoreSheet.of(match), "refused" if refused else "signed"
    everyone = signers(sheet)
    own = own_posts(rights_in(actor, match.tournament), everyone)
    named = [signer for signer in everyone if signer.post == post] if post else own
    if not named:
        if post:
            raise Invalid("Nobody holds that post in this game.", "post")
        raise Forbidden(NOT_A_SIGNER)
    # One account may act for both coaches, as a parent does. It then signs for each in turn.
    signer = next((signer for signer in named if signer.state != state), named[0])
    witness = (
        None
        if signer in own
        else _witness(actor, match, bool(drawing or refused)).person
    )
    if signer.state == state and match.status in OVER:
        return sheet
    # The result did not wait for this signer, who may still put their name to it.
    afterwards = match.status in OVER and not signer.required and not refused
    if not afterwards:
        _check_finished(sheet, reading)
    if signer.state != state or (
        own_score and signer.signature and signer.signature.own_score != [*own_score]
    ):
        signature = Signature(
            sheet=sheet,
            digest=sheet.state["digest"],
            post=signer.post,
            person=signer.person,
        )
        signature.save_checked(
            refused=refused,
            note=note,
            drawing=drawing,
            witness=witness,
            own_score=[*own_score],
        )
        text = f"{signature} the sheet of {match}.{f' Reason: {note}' if note else ''}"
        change.audit(match, text)
        directors = deciders(match.tournament, Action.CERTIFY, match.parties)
        if signer.person_id in match.parties and (differing := disagreement(match)):
            notify([*match.parties, *directors], "result_disputed", differing, match)
        elif refused and not (own_score and len(ended_by(match)) == 2):
            notify(directors, "sheet_refused", text, sheet)
    if not afterwards:
        close_if_signed(change, sheet)
    return sheet


def close_if_signed(change: Change, sheet: ScoreSheet, reason: str = "") -> None:
    if all(signer.state == "signed" for signer in signers(sheet) if signer.required):
        _close(change, sheet, reason)


def _witness(actor: Actor, match: Match, marked: bool) -> Change:
    # Never a coach, who could otherwise sign for the opponent and close their own game.
    change = begin_change(actor, Action.ENTER_RESULT, match.tournament, match.parties)
    if not marked:
        raise Invalid(
            "Someone who signs on your device must draw their signature.", "drawing"
        )
    return change


@transaction.atomic
def certify_sheet(
    actor: Actor, match: Match, reason: str, reading: str = ""
) -> ScoreSheet:
    lock_tournament(match.tournament, match)
    change = begin_change(actor, Action.CERTIFY, match.tournament, match.parties)
    sheet = ScoreSheet.of(match)
    _check_finished(sheet, reading)
    sheet.certified_by, sheet.certified_because = change.person, reason
    sheet.save(update_fields=["certified_by", "certified_because"])
    missing = [
        f"{signer.name} {'refused' if signer.signature else 'did not sign'}"
        for signer in signers(sheet)
        if signer.state == "refused" or (signer.required and not signer.signature)
    ]
    though = f" though {listed(missing)}" if missing else ""
    change.audit(match, f"Certified the sheet of {match}{though}. Reason: {reason}")
    _close(change, sheet, f"Certified{though}: {reason}")
    return sheet


def _check_finished(sheet: ScoreSheet, reading: str) -> None:
    if sheet.match.status in OVER:
        raise Conflict("The result is already final.")
    if not sheet.state["over"]:
        raise Conflict("The sheet is signed once play is over.")
    if reading not in ("", reading_of(sheet)):
        raise Conflict(
            f"The sheet has changed. {sheet.state['ending']} Read it again first."
        )


def _close(change: Change, sheet: ScoreSheet, reason: str = "") -> None:
    game = sheet.fold()
    if game.outcome:
        with edit_within(change, sheet.match.tournament) as edit:
            match = edit.snapshot.hold(sheet.match)
            record_result(edit, match, game.outcome, reason, stats=result_stats(game))
