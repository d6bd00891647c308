"""Ends a game played on an outside program, and reports that program's faults."""

from uuid import uuid4

from games.models import ErrorReport, ScoreSheet, Signature
from games.models.signatures import Post, Signer, signers
from games.queries.online.online import check_strategy
from games.queries.results.results import ON_SHEET
from games.queries.sheets.sheets import may_keep
from games.rules.sheets.events import Event
from games.rules.sheets.log import standing
from games.services.online.arrangements import as_coach
from games.services.results.results import submit_result
from games.services.sheets.sheets import record_event
from games.services.sheets.signatures import sign_sheet
from inspections.models.phrases import naming_records
from league.errors import Conflict, Invalid
from league.models import Actor, Notice
from league.models.attachments import naming
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, changing, reload
from league.services.notices.notices import notify
from tournaments.models import DeadlineKind, Match
from tournaments.models.matches import TO_PLAY, Status
from tournaments.services.deadlines import start_window
from tournaments.services.results.results import outcome_for

# The home team's points, then the visitor's.
Score = tuple[int, int]


def end_game(actor: Actor, match: Match, home_score: int, visitor_score: int) -> Match:
    """One coach's report or signature. The result is final only when both agree."""
    with as_coach(actor, match) as (change, match):
        check_strategy(match.tournament)
        outcome = outcome_for(
            match.tournament, home_score=home_score, visitor_score=visitor_score
        )
        if match.status not in ON_SHEET:
            return submit_result(actor, match, outcome)
        sheet, score = ScoreSheet.of(match), (home_score, visitor_score)
        on_sheet = (sheet.state["home_score"], sheet.state["visitor_score"])
        if not sheet.state["over"]:
            _check_reachable(on_sheet, score)
            record_event(actor, match, str(uuid4()), "final_score", _totals(score))
            sign_sheet(actor, match)
        elif score in (on_sheet, sheet.score):
            sign_sheet(actor, match)
        elif _may_amend(change, sheet, score):
            _amend(change, sheet, score)
        else:
            note = f"The score was {home_score}–{visitor_score}."
            sign_sheet(actor, match, refused=True, note=note, own_score=score)
        return reload(match)


def _totals(score: Score) -> dict[str, int]:
    return {"home": score[0], "visitor": score[1]}


def _check_reachable(logged: Score, score: Score) -> None:
    if score[0] < logged[0] or score[1] < logged[1]:
        raise Invalid(
            f"The score sheet already has {logged[0]}–{logged[1]}. If that is wrong, "
            "correct it first."
        )


def _opponent(change: Change, sheet: ScoreSheet) -> Signer | None:
    """None where one account acts for both coaches, as a parent does."""
    coaches = (
        signer for signer in signers(sheet) if signer.post in (Post.HOME, Post.VISITOR)
    )
    return next(
        (coach for coach in coaches if coach.person_id not in change.rights.people),
        None,
    )


def _may_amend(change: Change, sheet: ScoreSheet, score: Score) -> bool:
    """If the opponent gave this score too, or gave none and the caller mistyped."""
    # A referee's sheet is not for the coaches to overrule.
    if not may_keep(change.rights, sheet.match, Action.KEEP_SHEET):
        return False
    opponent = _opponent(change, sheet)
    if opponent and opponent.signature:
        return tuple(opponent.signature.own_score) == score
    ending = _until_the_end(sheet)[-1]
    own = sheet.events.filter(client_id=ending.id, author__in=change.rights.people)
    return ending.type == "final_score" and own.exists()


def _until_the_end(sheet: ScoreSheet) -> list[Event]:
    """The entries that count, of which the last is the one that ended play."""
    entries = standing(sheet.log())
    while sheet.fold(entries[:-1]).over:
        entries.pop()
    return entries


def _amend(change: Change, sheet: ScoreSheet, score: Score) -> None:
    """Puts the score on the sheet, with the signature of each coach who gave it."""
    actor, match = change.actor, sheet.match
    opponent = _opponent(change, sheet)
    *played, ending = _until_the_end(sheet)
    before = sheet.fold(played)
    _check_reachable((before.home_score, before.visitor_score), score)
    # A score or a concession that ended play stays in the log, and no longer counts.
    replaces = ending.type in ("final_score", "period_score", "end_period")
    type = "correct" if replaces else "insert"
    final = {"new_type": "final_score", "new_fields": _totals(score)}
    sheet = record_event(
        actor, match, str(uuid4()), type, {"target": ending.id, **final}
    )
    if opponent and opponent.signature:
        digest = sheet.state["digest"]
        Signature.objects.create(
            sheet=sheet, digest=digest, post=opponent.post, person=opponent.person
        )
        change.audit(match, say("signature.same_score", signer=opponent, game=match))
    sheet = sign_sheet(actor, match)
    # Each request to sign had the wrong score, or went to a coach who has now signed.
    Notice.objects.filter(kind="sign_sheet", **naming(match)).delete()
    if reload(match).status in ON_SHEET:
        waiting = [each.person_id for each in signers(sheet) if not each.signature]
        score_line = naming_records(sheet.state["ending"], match.entries)
        phrase = say("sheet.sign_amended", game=match.label, ending=score_line)
        notify(waiting, "sign_sheet", phrase, match)


def report_error(
    actor: Actor, match: Match, text: str, suspend: bool = False
) -> ErrorReport:
    """With `suspend`, a game that is not finished waits for the director's answer."""
    with as_coach(actor, match) as (change, match):
        tournament = match.tournament
        check_strategy(tournament)
        if suspend and match.status not in (*TO_PLAY, *ON_SHEET):
            raise Conflict(
                "This game has ended, so there is no play to suspend. "
                "Its result stands.",
                "suspend",
            )
        if suspend and match.status != Status.SUSPENDED:
            note = {"note": "An error was reported"}
            match = record_event(actor, match, str(uuid4()), "suspend", note).match
        report = ErrorReport(match=match, author=change.person)
        report.save_checked(text=text, suspended_play=suspend)
        start_window(tournament, DeadlineKind.ERROR_REPORT, report)
        change.audit(match, say("error_report.made", game=match, text=text))
        directors = deciders(tournament, Action.ANSWER_ERROR, match.parties)
        told = {*match.parties, *directors} - {change.person.id}
        phrase = say(
            "error_report.received", person=change.person, game=match, text=text
        )
        notify(told, "error_reported", phrase, report)
        return report


def answer_error(actor: Actor, report: ErrorReport, answer: str) -> ErrorReport:
    """Whatever was recorded stands. A game that the report suspended goes on."""
    with changing(actor, Action.ANSWER_ERROR, report.match) as (change, match):
        report = reload(report)
        if report.answered_by:
            raise Conflict(f"{report.answered_by} has already answered this report.")
        report.save_checked(answer=answer, answered_by=change.person)
        others = match.error_reports.holding_up_play()
        held_play = report.suspended_play and match.status == Status.SUSPENDED
        if held_play and not others.exists():
            record_event(actor, match, str(uuid4()), "resume", {})
        change.audit(match, say("error_report.answered", game=match, answer=answer))
        phrase = say("error_report.answer", game=match, answer=answer)
        notify(match.parties, "error_answered", phrase, report)
        return report
