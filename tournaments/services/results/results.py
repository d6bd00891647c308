"""Writes results. Higher apps decide who may, and pass the authority that says so."""

from collections.abc import Mapping, Sequence

from django.utils import timezone

from league.errors import Invalid
from league.services.changes import Change
from league.services.notices.notices import notify
from tournaments.models import DeadlineKind, Match, Result, Tournament
from tournaments.models.matches import UNSETTLED, Status
from tournaments.queries.results.playable import check_playable
from tournaments.rules import outcomes
from tournaments.rules.brackets.dependence import dependents
from tournaments.rules.outcomes import BadOutcome, Kind, Outcome, Side
from tournaments.services.deadlines import start_window
from tournaments.services.results.brackets import refill, status_after
from tournaments.services.results.later_games import LaterGames, set_aside
from tournaments.services.results.revivals import (
    give_up_lost_places,
    wait_if_board_is_gone,
)


def outcome_for(
    tournament: Tournament,
    kind: str = Kind.PLAYED,
    home_score: int | None = None,
    visitor_score: int | None = None,
    quarters: Sequence[Sequence[int]] = (),
    forfeited_by: str | None = None,
) -> Outcome:
    if kind == Kind.FORFEIT:
        if not forfeited_by:
            raise Invalid("Say which team forfeited.", "forfeited_by")
        return outcomes.forfeit(
            Side(forfeited_by), tournament.rules.number("points.forfeit")
        )
    if forfeited_by:
        raise Invalid(
            f"Only a result of the kind “{Kind.FORFEIT}” names who forfeited.",
            "forfeited_by",
        )
    if kind == Kind.DOUBLE_FORFEIT:
        return outcomes.DOUBLE_FORFEIT
    try:
        return outcomes.played(home_score, visitor_score, quarters)
    except BadOutcome as error:
        raise Invalid(str(error), error.field) from None


def check_outcome(match: Match, outcome: Outcome) -> None:
    check_playable(match)
    if outcome.kind is Kind.PLAYED and not outcome.winner and not match.stage.ties:
        level = f"{outcome.home_score}–{outcome.visitor_score}"
        raise Invalid(
            f"This game cannot end level at {level}. Play overtime, then enter the score.",
            "visitor_score",
        )


def record_result(
    change: Change,
    match: Match,
    outcome: Outcome,
    reason: str = "",
    later_games: LaterGames | None = None,
    stats: Mapping[str, Mapping[str, int]] | None = None,
    cut_short: str = "",
) -> None:
    check_outcome(match, outcome)
    old = match.result
    result = Result.objects.create(
        **Result.fields_for(match, outcome),
        reason=reason,
        stats=stats or {},
        entered_by=change.person,
        cut_short=cut_short,
    )
    match.result, match.status, match.interrupted_at = (
        result,
        status_after(outcome),
        None,
    )
    match.save(update_fields=["result", "status", "interrupted_at"])
    said = outcome.describe(match.home, match.visitor)
    if old:
        said += f" (was {old.home_score}–{old.visitor_score})"
    said += f". Reason: {reason}" if reason else "."
    change.audit(
        match, f"{'Changed' if old else 'Recorded'} the result of {match.label}: {said}"
    )
    notify(
        match.parties,
        "result",
        f"{match.label} {'was changed to' if old else 'is final:'} {said}",
        match,
    )
    start_window(match.tournament, DeadlineKind.PROTEST, match)
    if old and old.winner_id != result.winner_id:
        _reopen_choices(match)
    if not old:
        # A first result corrects nothing, so it undoes no play, and whoever gives it is asked nothing.
        later_games = later_games or LaterGames.KEEP
    refill(change, match.tournament, later_games, match)


def reset_match(
    change: Change, match: Match, reason: str, later_games: LaterGames | None = None
) -> None:
    """Returns a match to unplayed, for a replay or because its result belonged to another."""
    check_playable(match)
    set_aside(change, match, reason)
    match.save()
    give_up_lost_places([match], restarted=True)
    _reopen_choices(match)
    refill(change, match.tournament, later_games, match)


def return_to_attempt(change: Change, match: Match, attempt: int, reason: str) -> None:
    """Makes play that was set aside count again, in place of any replay. The caller settles its status."""
    if attempt != match.attempt:
        change.audit(match, f"Went back to the earlier play in {match}: {reason}")
        match.attempt, match.abandoned_attempt = (
            attempt,
            max(match.attempt, match.abandoned_attempt),
        )
        match.save(update_fields=["attempt", "abandoned_attempt"])


def reopen_match(
    change: Change,
    match: Match,
    status: str,
    reason: str,
    later_games: LaterGames | None = None,
) -> None:
    """Takes the result away and sets no play aside, so the sheet and the reports count as they did."""
    if status == Status.LIVE and not match.played_out:
        wait_if_board_is_gone(match)
    match.result, match.status = None, status
    match.save(update_fields=["result", "status"])
    text = f"{match} is back as it stood, with any play so far: {reason}"
    change.audit(match, text)
    notify(
        [*match.parties, *match.duties.values_list("person", flat=True)],
        "result_set_aside",
        text,
        match,
    )
    if status in UNSETTLED:
        start_window(match.tournament, DeadlineKind.CONFIRMATION, match)
    else:
        give_up_lost_places([match], restarted=True)
    _reopen_choices(match)
    refill(change, match.tournament, later_games, match)


def mark_status(match: Match, status: Status, played_out: bool = False) -> None:
    """For a status that moves no team, such as `reported`."""
    if status == Status.LIVE and match.status != Status.LIVE:
        match.began_at = timezone.now()
    match.status, match.played_out = status, played_out
    if played_out or status in (Status.REPORTED, Status.DISPUTED):
        # It was finished somewhere, so it no longer waits for a board.
        match.interrupted_at = None
    match.save(update_fields=["status", "began_at", "played_out", "interrupted_at"])


def _reopen_choices(match: Match) -> None:
    """Games that were kept after one correction are weighed afresh when a game that they followed changes."""
    kept = match.stage.matches.filter(kept=True)
    if kept.exists():
        graph = match.stage.graph([game.slot for game in match.stage.matches.all()])
        kept.filter(id__in=dependents([graph], {match.id})).update(kept=False)
