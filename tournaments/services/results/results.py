"""Gives a game its result, or takes it away. Higher apps decide who may."""

from collections.abc import Mapping, Sequence
from functools import partial

from django.utils import timezone

from league.errors import Invalid
from league.models.wording import in_words
from league.rules.phrases import Phrase, say
from tournaments.models import DeadlineKind, Match, Result, Tournament
from tournaments.models.matches import UNSETTLED, Status
from tournaments.queries.deadlines import windows
from tournaments.queries.results.playable import check_playable
from tournaments.queries.snapshot import Snapshot
from tournaments.rules import outcomes
from tournaments.rules.brackets.dependence import dependents
from tournaments.rules.outcomes import BadOutcome, Kind, Outcome, Side
from tournaments.services.deadlines import start_window
from tournaments.services.edits import Edit
from tournaments.services.results.brackets import fill_stages, status_after
from tournaments.services.results.later_games import (
    LaterGames,
    set_aside,
    take_result_away,
    tell_coaches_and_crew,
)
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
            f"This game cannot end tied at {level}. "
            "Play overtime, then enter the score.",
            "visitor_score",
        )


def record_result(
    edit: Edit,
    match: Match,
    outcome: Outcome,
    reason: Phrase | str = "",
    later_games: LaterGames | None = None,
    stats: Mapping[str, Mapping[str, int]] | None = None,
    cut_short: str = "",
) -> None:
    check_outcome(match, outcome)
    old = match.result
    result = Result(
        **Result.fields_for(match, outcome),
        reason=in_words(reason) if isinstance(reason, Phrase) else reason,
        stats=stats or {},
        entered_by=edit.change.person,
        own_case=edit.change.own_case,
        cut_short=cut_short,
    )
    match.result = edit.snapshot.add(result)
    match.status = status_after(outcome)
    match.interrupted_at = None
    _report_result(edit, match, outcome, old, reason)
    # A correction may also have to end the window that the old result began.
    if old or windows(edit.tournament)[DeadlineKind.PROTEST]:
        edit.on_save(
            partial(start_window, edit.tournament, DeadlineKind.PROTEST, match)
        )
    if old is None:
        # A first result corrects nothing, so it undoes no play and asks no question.
        later_games = later_games or LaterGames.KEEP
    elif old.winner_id != result.winner_id:
        _reopen_choices(edit.snapshot, match)
    fill_stages(edit, later_games, match)


def _report_result(
    edit: Edit, match: Match, outcome: Outcome, old: Result | None, reason: Phrase | str
) -> None:
    score = outcome.as_phrase(match.home, match.visitor)
    audit, notice = "result.recorded", "result.is_final"
    if old:
        audit, notice = "result.changed", "result.was_changed"
        was = f"{old.home_score}–{old.visitor_score}"
        score = say("result.instead_of", score=score, was=was)
    if reason:
        score = say("result.with_reason", score=score, reason=reason)
    else:
        score = say("result.without_reason", score=score)
    edit.audit(match, say(audit, game=match.label, score=score))
    edit.notify(
        match.parties, "result", say(notice, game=match.label, score=score), match
    )


def reset_match(
    edit: Edit, match: Match, reason: str, later_games: LaterGames | None = None
) -> None:
    """Makes a game unplayed, for a replay or because its score was another game's."""
    check_playable(match)
    set_aside(edit, match, reason)
    give_up_lost_places(edit.snapshot, [match], restarted=True)
    _reopen_choices(edit.snapshot, match)
    fill_stages(edit, later_games, match)


def return_to_attempt(edit: Edit, match: Match, attempt: int, reason: str) -> None:
    """Makes play that was set aside count again. The caller settles the status."""
    if attempt != match.attempt:
        edit.audit(match, say("result.earlier_play", game=match, why=reason))
        match.abandoned_attempt = max(match.attempt, match.abandoned_attempt)
        match.attempt = attempt


def reopen_match(
    edit: Edit,
    match: Match,
    status: str,
    reason: Phrase | str,
    later_games: LaterGames | None = None,
) -> None:
    """Takes only the result away, so the sheet and the reports count as they did."""
    if status == Status.LIVE and not match.played_out:
        wait_if_board_is_gone(edit.snapshot, match)
    take_result_away(edit, match, status)
    phrase = say("result.reopened", game=match, why=reason)
    edit.audit(match, phrase)
    tell_coaches_and_crew(edit, match, phrase)
    if status in UNSETTLED:
        await_confirmation(edit, match)
    else:
        give_up_lost_places(edit.snapshot, [match], restarted=True)
    _reopen_choices(edit.snapshot, match)
    fill_stages(edit, later_games, match)


def await_confirmation(edit: Edit, match: Match) -> None:
    kind = DeadlineKind.CONFIRMATION
    edit.on_save(partial(start_window, edit.tournament, kind, match))


def set_status(match: Match, status: Status, played_out: bool = False) -> None:
    """For a status that moves no team, such as `reported`."""
    if status == Status.LIVE and match.status != Status.LIVE:
        match.began_at = timezone.now()
    match.status = status
    match.played_out = played_out
    if played_out or status in (Status.REPORTED, Status.DISPUTED):
        # It was finished somewhere, so it no longer waits for a board.
        match.interrupted_at = None


def mark_status(match: Match, status: Status, played_out: bool = False) -> None:
    """`set_status`, saved at once."""
    set_status(match, status, played_out)
    match.save(update_fields=["status", "began_at", "played_out", "interrupted_at"])


def _reopen_choices(snapshot: Snapshot, match: Match) -> None:
    """A choice to keep a later game is made afresh when a game before it changes."""
    stage = match.stage
    if stage.has_table:
        # No game in a table follows from another in it.
        return
    games = snapshot.games(stage)
    if any(game.kept for game in games):
        later = dependents([stage.graph([game.slot for game in games])], {match.id})
        for game in games:
            if game.id in later:
                game.kept = False
