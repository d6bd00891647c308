"""Ends a game that was played on an outside program, and reports that program's faults."""

from uuid import uuid4

from django.db import transaction

from games.models import ErrorReport, Sheet
from games.models.signatures import signers
from games.services.arrangements import open_as_coach
from games.services.endings import ended_by
from games.services.results import ON_SHEET, submit_result
from games.services.sheets import record_event
from games.services.signatures import sign_sheet
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.rulebook import Base
from league.services.access import authorize, deciders
from league.services.notices import notify
from tournaments.models import DeadlineKind, Match, Tournament
from tournaments.models.matches import TO_PLAY, Status
from tournaments.services.deadlines import start_window
from tournaments.services.locks import lock_tournament
from tournaments.services.results import outcome_for, record_result


def is_strategy(tournament: Tournament) -> bool:
    return tournament.edition.base == Base.FOOTBALL_STRATEGY


def check_strategy(tournament: Tournament) -> None:
    if not is_strategy(tournament):
        raise Conflict("This is only for tournaments under the Football Strategy rules.")


@transaction.atomic
def end_game(actor: Actor, match: Match, home_score: int, visitor_score: int) -> Match:
    """One coach's press. It is a report or a signature, so the result is final only when both agree."""
    authority = open_as_coach(actor, match)
    check_strategy(match.tournament)
    outcome = outcome_for(match.tournament, home_score=home_score, visitor_score=visitor_score)
    if match.status not in ON_SHEET:
        return submit_result(actor, match, outcome)
    state = Sheet.of(match).state
    home, visitor = state["home_score"], state["visitor_score"]
    if not state["over"]:
        if home_score < home or visitor_score < visitor:
            raise Invalid(
                f"The score sheet already has {home}–{visitor}. If that is wrong, correct it first."
            )
        record_event(
            actor, match, str(uuid4()), "final_score", {"home": home_score, "visitor": visitor_score}
        )
    elif (home, visitor) != (home_score, visitor_score):
        score, note = (home_score, visitor_score), f"The score was {home_score}–{visitor_score}."
        sheet = sign_sheet(actor, match, refused=True, note=note, own_score=score)
        # An official's sheet is not for the coaches to overrule.
        coaches_only = sum(signer.required for signer in signers(sheet)) == 2
        if coaches_only and [given[1:] for given in ended_by(match)] == [score, score]:
            record_result(
                authority, match, outcome, f"Both coaches gave this score. The sheet has {home}–{visitor}."
            )
        return match
    sign_sheet(actor, match)
    return match


@transaction.atomic
def report_error(actor: Actor, match: Match, text: str, suspend: bool = False) -> ErrorReport:
    """With `suspend`, a game that is not finished waits for the director's answer."""
    authority, tournament = open_as_coach(actor, match), match.tournament
    check_strategy(tournament)
    if suspend and match.status not in (*TO_PLAY, *ON_SHEET):
        raise Conflict("This game has ended, so there is no play to suspend. Its result stands.", "suspend")
    if suspend and match.status != Status.SUSPENDED:
        record_event(actor, match, str(uuid4()), "suspend", {"note": "An error was reported"})
    report = ErrorReport(match=match, author=authority.person).save_checked(text=text, suspended_play=suspend)
    start_window(tournament, DeadlineKind.ERROR_REPORT, report)
    authority.audit(match, f"Reported an error in {match}: {text}")
    told = {*match.parties, *deciders(tournament, Action.ANSWER_ERROR, match.parties)} - {authority.person.id}
    notify(told, "error_reported", f"{authority.person} reports an error in {match}: {text}", report)
    return report


@transaction.atomic
def answer_error(actor: Actor, report: ErrorReport, answer: str) -> ErrorReport:
    """Whatever was recorded stands. A game that the report suspended goes on."""
    match = report.match
    lock_tournament(match.tournament, match, report)
    authority = authorize(actor, Action.ANSWER_ERROR, match.tournament, match.parties)
    if report.answered_by:
        raise Conflict(f"{report.answered_by} has already answered this report.")
    report.save_checked(answer=answer, answered_by=authority.person)
    holding = match.error_reports.unanswered().filter(suspended_play=True)
    if report.suspended_play and match.status == Status.SUSPENDED and not holding.exists():
        record_event(actor, match, str(uuid4()), "resume", {})
    authority.audit(match, f"Answered an error report on {match}: {answer}")
    notify(match.parties, "error_answered", f"The director on the error in {match}: {answer}", report)
    return report
