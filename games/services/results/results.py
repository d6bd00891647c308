"""A game's score. From its staff it is final, and from a coach it is a report."""

from collections.abc import Mapping
from dataclasses import replace

from games.models import Report
from games.models.reports import standing_reports
from games.queries.results.results import check_reportable, scoring_action
from games.queries.sheets.kickoff import check_teams_cleared
from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import deciders
from league.rules.access import Action, Rights
from league.rules.phrases import Phrase, say
from league.rules.words import count
from tournaments.models import Match
from tournaments.models.matches import Status
from tournaments.queries.results.playable import check_not_closed
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.outcomes import VOID, Kind, Outcome, Side
from tournaments.services.edits import Edit, editing
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.results import (
    await_confirmation,
    check_outcome,
    record_result,
    reset_match,
    set_status,
)

Stats = Mapping[str, Mapping[str, int]]


def submit_result(
    actor: Actor,
    match: Match,
    outcome: Outcome,
    reason: str = "",
    later_games: LaterGames | None = None,
    teams: tuple[str | None, str | None] | None = None,
    typed: Stats | None = None,
    trial: Snapshot | None = None,
) -> Match:
    """`teams` are the two that the sender saw, in case they have changed since.

    `typed` has each side's "yards" and "touchdowns", as far as they were given.
    """
    with editing(actor, _right_to_send, match, trial=trial) as (edit, match):
        if teams and teams != (match.home_id, match.visitor_id):
            raise Conflict(
                f"The teams have changed: this is now {match}. "
                "Check the score and send it again."
            )
        give_score(edit, match, outcome, reason, later_games, typed)
    return match


def _right_to_send(rights: Rights, match: Match) -> Action:
    """Whoever may report a score may also repeat one that is already final."""
    action = scoring_action(rights, match)
    return action if rights.may(action, match.parties) else Action.REPORT_RESULT


def give_score(
    edit: Edit,
    match: Match,
    outcome: Outcome,
    reason: str = "",
    later_games: LaterGames | None = None,
    typed: Stats | None = None,
) -> None:
    rights = edit.change.rights
    old = match.result
    stats = _stats(match, outcome, typed or {})
    if old and _repeats(outcome, old.outcome) and stats == old.stats:
        return
    if old and not rights.may(Action.CORRECT_RESULT):
        raise Conflict(
            f"This result is final: {old}. "
            "Ask the director to correct it, or file a protest."
        )
    action = scoring_action(rights, match)
    edit = edit.require(action, match.parties)
    if action is Action.REPORT_RESULT:
        check_reportable(match)
    check_not_closed(edit.tournament)
    check_outcome(match, outcome)
    if old:
        check_correctable(match, reason)
    if outcome.kind is Kind.PLAYED:
        _check_cleared(match)
    if action is Action.REPORT_RESULT:
        _report(edit, match, outcome, stats)
    else:
        record_result(edit, match, outcome, reason, later_games, stats)


def void_game(
    actor: Actor,
    match: Match,
    reason: str,
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
) -> Match:
    """It counts for neither team, and in a bracket sends neither on."""
    with editing(actor, Action.CORRECT_RESULT, match, trial=trial) as (edit, match):
        check_correctable(match, reason)
        if match.status != Status.VOID:
            record_result(edit, match, VOID, reason, later_games)
    return match


def reset_game(
    actor: Actor,
    match: Match,
    reason: str,
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
) -> Match:
    """Makes it unplayed again, for a replay or because the score was another game's."""
    with editing(actor, Action.CORRECT_RESULT, match, trial=trial) as (edit, match):
        check_correctable(match, reason)
        if match.result and match.result.automatic:
            raise Conflict(
                "This result follows from a withdrawal. "
                "Reinstate the team to have the game played."
            )
        if match.status != Status.READY:
            reset_match(edit, match, reason, later_games)
    return match


def _stats(match: Match, outcome: Outcome, typed: Stats) -> Stats:
    """A corrected score keeps its yards, but its touchdowns are no longer known."""
    if outcome.kind is not Kind.PLAYED:
        return {}
    stats = {}
    if match.result and outcome.agrees_with(match.result.outcome):
        stats = dict(match.result.stats)
    elif match.result:
        for side, old in match.result.stats.items():
            if "yards" in old:
                stats[side] = {"yards": old["yards"]}
    for side, numbers in typed.items():
        if "touchdowns" in numbers:
            _check_touchdowns(match, outcome, Side(side), numbers["touchdowns"])
        if numbers:
            stats[str(side)] = stats.get(side, {}) | dict(numbers)
    return stats


def _check_touchdowns(match: Match, outcome: Outcome, side: Side, scored: int) -> None:
    points = getattr(outcome, f"{side}_score")
    if scored * match.tournament.rules.number("points.touchdown") > points:
        raise Invalid(
            f"{getattr(match, side)} scored {count(points, 'point')}, "
            f"which is too few for {count(scored, 'touchdown')}.",
            f"{side}_touchdowns",
        )


def _agrees(match: Match, report: Report, outcome: Outcome, stats: Stats) -> bool:
    """On the score, and on the touchdowns where those earn points."""
    if not outcome.agrees_with(report.outcome):
        return False
    if not match.stage.touchdown_points:
        return True
    for side in Side:
        claims = {
            each.get(side, {}).get("touchdowns") for each in (stats, report.stats)
        }
        if len(claims - {None}) > 1:
            return False
    return True


def check_correctable(match: Match, reason: str) -> None:
    if match.result and (ruling := match.result.rulings.last()):
        raise Conflict(
            f"{ruling} settled this result. Only a further ruling can change it."
        )
    if not reason:
        raise Invalid("Changing a final result needs a reason.", "reason")


def _repeats(new: Outcome, old: Outcome) -> bool:
    return new.agrees_with(old) and new.quarters in ((), old.quarters)


def _check_cleared(match: Match) -> None:
    """A team that was cleared when its score was first given stays so for that game."""
    if match.result and match.result.kind == Kind.PLAYED:
        return
    try:
        check_teams_cleared(match)
    except Conflict:
        reports = standing_reports(match).values()
        if not any(report.kind == Kind.PLAYED for report in reports):
            raise


def _report(edit: Edit, match: Match, outcome: Outcome, stats: Stats) -> None:
    reports = standing_reports(match)
    coaches = dict(zip(Side, match.parties, strict=True))
    own = [side for side in Side if coaches[side] in edit.change.rights.people]
    agreeing = [
        side for side in reports if _agrees(match, reports[side], outcome, stats)
    ]
    # One account may act for both coaches, as a parent does, one after the other.
    side = next((side for side in own if side not in agreeing), None)
    if side is None:
        return
    report = Report(
        **Report.fields_for(match, outcome),
        side=side,
        stats=stats,
        entered_by=edit.change.person,
    )
    edit.snapshot.add(report)
    score = outcome.as_phrase(match.home, match.visitor)
    edit.audit(match, say("score_report.made", game=match.label, score=score))
    other = reports.get(side.other)
    if other is None:
        set_status(match, Status.REPORTED)
        if not reports:
            await_confirmation(edit, match)
        notice = say("score_report.please_confirm", game=match.label, score=score)
        edit.notify([coaches[side.other]], "result_reported", notice, match)
    elif _agrees(match, other, outcome, stats):
        agreed = replace(outcome, quarters=outcome.quarters or other.outcome.quarters)
        record_result(edit, match, agreed, stats=_both(other.stats, stats))
    else:
        set_status(match, Status.DISPUTED)
        staff = deciders(edit.tournament, Action.CORRECT_RESULT, match.parties)
        notice = _dispute(match, reports | {side: report})
        edit.notify([*match.parties, *staff], "result_disputed", notice, match)


def _both(first: Stats, second: Stats) -> Stats:
    """One coach may give what the other leaves out."""
    return {
        side: {**first.get(side, {}), **second.get(side, {})}
        for side in first.keys() | second.keys()
    }


def _dispute(match: Match, reports: Mapping[Side, Report]) -> Phrase:
    scores = {
        getattr(match, side): f"{report.home_score}–{report.visitor_score}"
        for side, report in reports.items()
    }
    if len(set(scores.values())) == 1:
        # They differ only on the touchdowns, or on whether it was a forfeit.
        return say("score_report.disputed", game=match)
    claims = [
        say("score_report.team_says", team=team, score=score)
        for team, score in scores.items()
    ]
    return say("score_report.disputed_scores", game=match, scores=claims)
