"""Closes a score sheet: by everyone's signature, or by the director's word."""

from collections.abc import Sequence

from django.db import transaction

from games.models import Sheet, Signature
from games.models.signatures import Signer, signers
from games.rules.public import result_stats
from games.services.endings import disagreement, ended_by
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.rules.access import Action, Rights
from league.rules.words import listed
from league.services.access import Authority, authorize, deciders, rights_in
from league.services.notices import notify
from tournaments.models import Match
from tournaments.models.matches import OVER
from tournaments.services.locks import lock_tournament
from tournaments.services.results import record_result

NOT_A_SIGNER = "Only this game's coaches and its officials sign its sheet."


def own_posts(rights: Rights, everyone: Sequence[Signer]) -> list[Signer]:
    return [signer for signer in everyone if signer.person_id in rights.people]


def reading_of(sheet: Sheet) -> str:
    """Names the sheet as a signer sees it. A device that is offline can work this out too."""
    return f"{sheet.key}/{sheet.version}/{sheet.state['home_score']}-{sheet.state['visitor_score']}"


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
) -> Sheet:
    """The caller signs or refuses. A referee may take another's, by naming their `post`."""
    lock_tournament(match.tournament, match)
    authority = authorize(actor, Action.SIGN_SHEET, match.tournament, match.parties)
    sheet, state = Sheet.of(match), "refused" if refused else "signed"
    everyone = signers(sheet)
    own = own_posts(rights_in(actor, match.tournament), everyone)
    named = [signer for signer in everyone if signer.post == post] if post else own
    if not named:
        if post:
            raise Invalid("Nobody holds that post in this game.", "post")
        raise Forbidden(NOT_A_SIGNER)
    # One account may act for both coaches, as a parent does. It then signs for each in turn.
    signer = next((signer for signer in named if signer.state != state), named[0])
    witness = None if signer in own else _witness(actor, match, bool(drawing or refused)).person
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
            sheet=sheet, digest=sheet.state["digest"], post=signer.post, person=signer.person
        )
        signature.save_checked(
            refused=refused, note=note, drawing=drawing, witness=witness, own_score=[*own_score]
        )
        text = f"{signature} the sheet of {match}.{f' Reason: {note}' if note else ''}"
        authority.audit(match, text)
        directors = deciders(match.tournament, Action.CERTIFY, match.parties)
        if signer.person_id in match.parties and (differing := disagreement(match)):
            notify([*match.parties, *directors], "result_disputed", differing, match)
        elif refused and not (own_score and len(ended_by(match)) == 2):
            notify(directors, "sheet_refused", text, sheet)
    if not afterwards:
        close_if_signed(authority, sheet)
    return sheet


def close_if_signed(authority: Authority, sheet: Sheet, reason: str = "") -> None:
    if all(signer.state == "signed" for signer in signers(sheet) if signer.required):
        _close(authority, sheet, reason)


def _witness(actor: Actor, match: Match, marked: bool) -> Authority:
    # Never a coach, who could otherwise sign for the opponent and close their own game.
    authority = authorize(actor, Action.ENTER_RESULT, match.tournament, match.parties)
    if not marked:
        raise Invalid("Someone who signs on your device must draw their signature.", "drawing")
    return authority


@transaction.atomic
def certify_sheet(actor: Actor, match: Match, reason: str, reading: str = "") -> Sheet:
    lock_tournament(match.tournament, match)
    authority = authorize(actor, Action.CERTIFY, match.tournament, match.parties)
    sheet = Sheet.of(match)
    _check_finished(sheet, reading)
    sheet.certified_by, sheet.certified_because = authority.person, reason
    sheet.save(update_fields=["certified_by", "certified_because"])
    missing = [
        f"{signer.name} {'refused' if signer.signature else 'did not sign'}"
        for signer in signers(sheet)
        if signer.state == "refused" or (signer.required and not signer.signature)
    ]
    though = f" though {listed(missing)}" if missing else ""
    authority.audit(match, f"Certified the sheet of {match}{though}. Reason: {reason}")
    _close(authority, sheet, f"Certified{though}: {reason}")
    return sheet


def _check_finished(sheet: Sheet, reading: str) -> None:
    if sheet.match.status in OVER:
        raise Conflict("The result is already final.")
    if not sheet.state["over"]:
        raise Conflict("The sheet is signed once play is over.")
    if reading not in ("", reading_of(sheet)):
        raise Conflict(f"The sheet has changed. {sheet.state['ending']} Read it again first.")


def _close(authority: Authority, sheet: Sheet, reason: str = "") -> None:
    game = sheet.fold()
    if game.outcome:
        record_result(authority, sheet.match, game.outcome, reason, stats=result_stats(game))
