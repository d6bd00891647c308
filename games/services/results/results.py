"""A score, from whoever gives it: final from the game's staff, a report from one of its coaches."""

from collections.abc import Mapping
from dataclasses import replace

from django.db import transaction

from games.models import Report
from games.models.reports import standing_reports
from games.queries.results.results import check_reportable, scoring_action
from games.queries.sheets.endings import disagreement
from games.queries.sheets.kickoff import check_teams_cleared
from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import authorize, deciders, rights_in
from league.rules.access import Action, Rights
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import DeadlineKind, Match
from tournaments.models.matches import Status
from tournaments.queries.results.playable import check_not_closed
from tournaments.rules.outcomes import VOID, Kind, Outcome, Side
from tournaments.services.deadlines import start_window
from tournaments.services.locks import lock_tournament
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.results import (
    check_outcome,
    mark_status,
    record_result,
    reset_match,
)

Stats = Mapping[str, Mapping[str, int]]


@transaction.atomic
def submit_result(
    actor: Actor,
    match: Match,
    outcome: Outcome,
    reason: str = "",
    later_games: LaterGames | None = None,
    teams: tuple[str | None, str | None] | None = None,
    yards: Mapping[str, int] | None = None,
) -> Match:
    """`teams` are the two that the sender saw, in case a correction has changed them since."""
    tournament = match.tournament
    lock_tournament(tournament, match)
    rights = rights_in(actor, tournament)
    action = scoring_action(rights, match)
    if not rights.may(action, match.parties):
        authorize(actor, Action.REPORT_RESULT, tournament, match.parties)
    if teams and teams != (match.home_id, match.visitor_id):
        raise Conflict(
            f"The teams have changed: this is now {match}. Check the score and send it again."
        )
    stats = _stats(match, outcome, yards or {})
    if (
        match.result
        and _repeats(outcome, match.result.outcome)
        and stats == match.result.stats
    ):
        return match
    if match.result and not rights.may(Action.CORRECT_RESULT):
        raise Conflict(
            f"This result is final: {match.result}. Ask the director to correct it, or file a protest."
        )
    change = begin_change(actor, action, tournament, match.parties)
    if action is Action.REPORT_RESULT:
        check_reportable(match)
    check_not_closed(tournament)
    check_outcome(match, outcome)
    if match.result:
        check_correctable(match, reason)
    # A team that was cleared when its score was first given stays so for that game.
    if outcome.kind is Kind.PLAYED and not _was_played(match):
        check_teams_cleared(match)
    if action is Action.REPORT_RESULT:
        _report(change, rights, match, outcome, stats)
    else:
        record_result(change, match, outcome, reason, later_games, stats)
    return match


@transaction.atomic
def void_game(
    actor: Actor, match: Match, reason: str, later_games: LaterGames | None = None
) -> Match:
    """It counts for neither team, and in a bracket sends neither on."""
    change = _overrule(actor, match, reason)
    if match.status != Status.VOID:
        record_result(change, match, VOID, reason, later_games)
    return match


@transaction.atomic
def reset_game(
    actor: Actor, match: Match, reason: str, later_games: LaterGames | None = None
) -> Match:
    """Makes it unplayed again, for a replay or because the score belonged to another game."""
    change = _overrule(actor, match, reason)
    if match.result and match.result.automatic:
        raise Conflict(
            "This result follows from a withdrawal. Reinstate the team to have the game played."
        )
    if match.status != Status.READY:
        reset_match(change, match, reason, later_games)
    return match


def _overrule(actor: Actor, match: Match, reason: str) -> Change:
    lock_tournament(match.tournament, match)
    change = begin_change(actor, Action.CORRECT_RESULT, match.tournament, match.parties)
    check_correctable(match, reason)
    return change


def _stats(match: Match, outcome: Outcome, yards: Mapping[str, int]) -> Stats:
    """A corrected score keeps the yards on record, but its touchdowns are no longer known."""
    if outcome.kind is not Kind.PLAYED:
        return {}
    old = match.result.stats if match.result else {}
    if match.result and not outcome.agrees_with(match.result.outcome):
        old = {
            side: {"yards": kept["yards"]}
            for side, kept in old.items()
            if "yards" in kept
        }
    return old | {
        str(side): old.get(side, {}) | {"yards": total} for side, total in yards.items()
    }


def check_correctable(match: Match, reason: str) -> None:
    if match.result and (ruling := match.result.rulings.last()):
        raise Conflict(
            f"{ruling} settled this result. Only a further ruling can change it."
        )
    if not reason:
        raise Invalid("Changing a final result needs a reason.", "reason")


def _repeats(new: Outcome, old: Outcome) -> bool:
    return new.agrees_with(old) and new.quarters in ((), old.quarters)


def _was_played(match: Match) -> bool:
    scores = [*standing_reports(match).values(), *filter(None, [match.result])]
    return any(score.kind == Kind.PLAYED for score in scores)


def _report(
    change: Change, rights: Rights, match: Match, outcome: Outcome, stats: Stats
) -> None:
    reports = standing_reports(match)
    coaches = dict(zip(Side, match.parties, strict=True))
    # One account may act for both coaches, as a parent does. It then speaks for each in turn.
    own = [side for side in Side if coaches[side] in rights.people]
    side = next(
        (
            side
            for side in own
            if side not in reports or not outcome.agrees_with(reports[side].outcome)
        ),
        None,
    )
    if side is None:
        return
    Report.objects.create(
        **Report.fields_for(match, outcome),
        side=side,
        stats=stats,
        entered_by=change.person,
    )
    said = outcome.describe(match.home, match.visitor)
    change.audit(match, f"Reported {match.label}: {said}.")
    other = reports.get(side.other)
    if other is None:
        mark_status(match, Status.REPORTED)
        if not reports:
            start_window(match.tournament, DeadlineKind.CONFIRMATION, match)
        notify(
            [coaches[side.other]],
            "result_reported",
            f"Please confirm {match.label}: {said}.",
            match,
        )
    elif other.outcome.agrees_with(outcome):
        agreed = replace(outcome, quarters=outcome.quarters or other.outcome.quarters)
        record_result(change, match, agreed, stats=stats or other.stats)
    else:
        mark_status(match, Status.DISPUTED)
        told = [
            *match.parties,
            *deciders(match.tournament, Action.CORRECT_RESULT, match.parties),
        ]
        notify(told, "result_disputed", disagreement(match), match)
