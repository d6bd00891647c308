"""Who is there: checking in, withdrawing and coming back."""

from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing
from tournaments.models import Entry, Match
from tournaments.queries.entries.attendance import unfinished_games, unfinished_tables
from tournaments.queries.results.dependence import games_after
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.outcomes import Kind, Side
from tournaments.services.edits import Edit, editing
from tournaments.services.entries.entries import check_not_banned
from tournaments.services.results.brackets import fill_stages
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.results import (
    outcome_for,
    record_result,
    reopen_match,
)


def check_in(actor: Actor, entry: Entry, checked_in: bool = True) -> Entry:
    with changing(actor, Action.CHECK_IN, entry) as (change, entry):
        if checked_in and entry.status == Entry.Status.WITHDRAWN:
            raise Conflict(f"{entry} has withdrawn. The director can reinstate it.")
        change.update(entry, {"checked_in": checked_in})
    return entry


def withdraw(
    actor: Actor,
    entry: Entry,
    policy: str | None = None,
    ends_play: bool = False,
    trial: Snapshot | None = None,
) -> Entry:
    """A `policy` becomes the rule for all withdrawals from the tables that it leaves.

    With `ends_play` the team also forfeits a game that it is in the middle of.
    """
    with editing(actor, Action.WITHDRAW, entry, trial=trial) as (edit, entry):
        if entry.status == Entry.Status.WITHDRAWN:
            return entry
        snapshot = edit.snapshot
        for stage in unfinished_tables(entry, snapshot):
            if policy and policy != stage.withdrawals:
                edit.require(Action.DRAW).update(stage, {"withdrawals": policy})
        cut_short = unfinished_games(entry, snapshot) if ends_play else []
        leave(snapshot, entry)
        edit.audit(entry, say("entry.withdrew", team=entry))
        notice = say("entry.was_withdrawn", team=entry, tournament=edit.tournament)
        edit.notify(entry.parties, "withdrawn", notice, entry)
        for match in cut_short:
            _forfeit_in_mid_game(edit, entry, match)
        # Teams move up into its playoff place, but not out of games they have begun.
        fill_stages(edit, LaterGames.KEEP)
    return entry


def _forfeit_in_mid_game(edit: Edit, entry: Entry, match: Match) -> None:
    edit = edit.require(Action.ENTER_RESULT, match.parties)
    side = Side.HOME if match.home == entry else Side.VISITOR
    forfeit = outcome_for(edit.tournament, Kind.FORFEIT, forfeited_by=side)
    reason = say("entry.left_in_mid_game", team=entry)
    record_result(edit, match, forfeit, reason, cut_short=match.status)


def leave(snapshot: Snapshot, entry: Entry) -> None:
    """The caller fills the stages afterward."""
    unfinished = {stage.id for stage in unfinished_tables(entry, snapshot)}
    for participant in snapshot.participations(entry):
        if participant.stage_id in unfinished:
            participant.withdrawn = True
    entry.status = Entry.Status.WITHDRAWN
    entry.checked_in = False


def admit(
    actor: Actor,
    entry: Entry,
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
) -> Entry:
    """Takes a team off the waiting list or reinstates it, even beyond the cap."""
    with editing(actor, Action.MANAGE_ENTRIES, entry, trial=trial) as (edit, entry):
        check_not_banned(entry)
        take_back(edit, entry, later_games)
    return entry


def take_back(edit: Edit, entry: Entry, later_games: LaterGames | None) -> None:
    if entry.status == Entry.Status.ENTERED:
        return
    if entry.status == Entry.Status.WITHDRAWN:
        edit.audit(entry, say("entry.reinstated", team=entry))
    else:
        edit.audit(entry, say("entry.admitted", team=entry))
    entry.status = Entry.Status.ENTERED
    for participant in edit.snapshot.participations(entry):
        participant.withdrawn = False
    notice = say("entry.has_a_place", team=entry, tournament=edit.tournament)
    edit.notify(entry.parties, "entered", notice, entry)
    for match in edit.snapshot.games_of(entry):
        _resume_if_cut_short(edit, entry, match, later_games)
    fill_stages(edit, later_games)


def _resume_if_cut_short(
    edit: Edit, entry: Entry, match: Match, later_games: LaterGames | None
) -> None:
    """A game that the withdrawal ended goes on, unless what followed it is kept."""
    result = match.result
    if not (result and result.cut_short):
        return
    if result.winner_id == entry.id or result.rulings.exists():
        return
    if later_games is LaterGames.KEEP and not match.stage.has_table:
        later = games_after([match], edit.snapshot)
        if any(game.has_begun for game in later):
            return
    reason = say("entry.was_reinstated", team=entry)
    reopen_match(edit, match, result.cut_short, reason, later_games)
