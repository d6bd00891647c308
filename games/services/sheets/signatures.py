"""Closes a score sheet: by everyone's signature, or by the director's word."""

from collections.abc import Sequence

from games.models import ScoreSheet, Signature
from games.models.signatures import Signer, signers
from games.queries.sheets.endings import disagreement_phrase, ended_by
from games.queries.sheets.signatures import own_posts, reading_of
from games.rules.sheets.public import result_stats
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor, Person
from league.models.wording import in_words
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.phrases import Phrase, say
from league.rules.words import listed
from league.services.changes import Change, changing
from league.services.notices.notices import notify
from tournaments.models import Match
from tournaments.models.matches import OVER
from tournaments.services.edits import edit_within
from tournaments.services.results.results import record_result

NOT_A_SIGNER = "Only this game's coaches and its officials sign its sheet."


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
    """The caller signs or refuses. A referee may take another's, naming its `post`."""
    with changing(actor, Action.SIGN_SHEET, match) as (change, match):
        sheet = ScoreSheet.of(match)
        if match.tournament.league.solitaire:
            finish_alone(change, sheet, reading)
            return sheet
        state = "refused" if refused else "signed"
        everyone = signers(sheet)
        own = own_posts(change.rights, everyone)
        signer = _signer(everyone, own, post, state)
        witness = None
        if signer not in own:
            witness = _witness(change, match, marked=bool(drawing or refused))
        if signer.state == state and match.status in OVER:
            return sheet
        # The result did not wait for this signer, who may still put their name to it.
        afterward = match.status in OVER and not signer.required and not refused
        if not afterward:
            _check_finished(sheet, reading)
        score = list(own_score)
        new_score = score and signer.signature and signer.signature.own_score != score
        if signer.state != state or new_score:
            signature = Signature(
                sheet=sheet,
                digest=sheet.state["digest"],
                post=signer.post,
                person=signer.person,
                refused=refused,
                note=note,
                drawing=drawing,
                witness=witness,
                own_score=score,
            )
            _announce(change, signer, signature.save_checked())
        if not afterward:
            close_if_signed(change, sheet)
        return sheet


def finish_alone(change: Change, sheet: ScoreSheet, reading: str = "") -> None:
    """In a solitaire league nobody signs. Sent again, it does nothing."""
    if sheet.match.status not in OVER:
        _check_finished(sheet, reading)
        _close(change, sheet)


def _signer(
    everyone: Sequence[Signer], own: Sequence[Signer], post: str, state: str
) -> Signer:
    named = [signer for signer in everyone if signer.post == post] if post else own
    if post and not named:
        raise Invalid("Nobody holds that post in this game.", "post")
    if not named:
        raise Forbidden(NOT_A_SIGNER)
    # One account may act for both coaches, as a parent does. It signs for each in turn.
    return next((signer for signer in named if signer.state != state), named[0])


def _announce(change: Change, signer: Signer, signature: Signature) -> None:
    sheet, match = signature.sheet, signature.sheet.match
    sentence = "signature.refused" if signature.refused else "signature.signed"
    phrase = say(sentence, signer=signer, game=match)
    if signature.note:
        phrase = say("signature.with_reason", answer=phrase, reason=signature.note)
    change.audit(match, phrase)
    directors = deciders(match.tournament, Action.CERTIFY, match.parties)
    dispute = disagreement_phrase(match) if signer.person_id in match.parties else None
    if dispute:
        notify([*match.parties, *directors], "result_disputed", dispute, match)
    elif signature.refused:
        both_gave_scores = signature.own_score and len(ended_by(match)) == 2
        if not both_gave_scores:
            notify(directors, "sheet_refused", phrase, sheet)


def close_if_signed(change: Change, sheet: ScoreSheet, reason: str = "") -> None:
    needed = [signer for signer in signers(sheet) if signer.required]
    if needed and all(signer.state == "signed" for signer in needed):
        _close(change, sheet, reason)


def _witness(change: Change, match: Match, marked: bool) -> Person:
    # Never a coach, who could otherwise sign for the opponent and close their own game.
    witness = change.require(Action.ENTER_RESULT, match.parties).person
    if not marked:
        raise Invalid(
            "Someone who signs on your device must draw their signature.", "drawing"
        )
    return witness


def certify_sheet(
    actor: Actor, match: Match, reason: str, reading: str = ""
) -> ScoreSheet:
    with changing(actor, Action.CERTIFY, match) as (change, match):
        sheet = ScoreSheet.of(match)
        _check_finished(sheet, reading)
        sheet.certified_by = change.person
        sheet.certified_because = reason
        sheet.save(update_fields=["certified_by", "certified_because"])
        missing = _missing(sheet)
        sentence = "signature.certified_though" if missing else "signature.certified"
        change.audit(match, say(sentence, game=match, missing=missing, reason=reason))
        though = f" though {listed(map(in_words, missing))}" if missing else ""
        _close(change, sheet, f"Certified{though}: {reason}")
        return sheet


def _missing(sheet: ScoreSheet) -> list[Phrase]:
    missing = []
    for signer in signers(sheet):
        if signer.state == "refused":
            missing.append(say("signature.missing_refused", signer=signer))
        elif signer.state == "waiting" and signer.required:
            missing.append(say("signature.missing_unsigned", signer=signer))
    return missing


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
