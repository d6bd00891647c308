"""Who is there: checking in, withdrawing and coming back."""

from django.db import transaction

from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Entry, Match
from tournaments.queries.entries.attendance import unfinished_games, unfinished_tables
from tournaments.queries.results.dependence import depending_on
from tournaments.rules.outcomes import Kind, Side
from tournaments.services.entries.entries import check_not_banned
from tournaments.services.locks import lock_tournament
from tournaments.services.results.brackets import refill
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.results import (
    outcome_for,
    record_result,
    reopen_match,
)


@transaction.atomic
def check_in(actor: Actor, entry: Entry, checked_in: bool = True) -> Entry:
    lock_tournament(entry.tournament, entry)
    change = begin_change(actor, Action.CHECK_IN, entry.tournament, entry.parties)
    if checked_in and entry.status == Entry.Status.WITHDRAWN:
        raise Conflict(f"{entry} has withdrawn. The director can reinstate it.")
    change.update(entry, {"checked_in": checked_in})
    return entry


@transaction.atomic
def withdraw(
    actor: Actor, entry: Entry, policy: str | None = None, ends_play: bool = False
) -> Entry:
    """A `policy` becomes the rule for every withdrawal from the tables that the team is leaving.

    With `ends_play` it also forfeits a game that it is in the middle of.
    """
    tournament = entry.tournament
    lock_tournament(tournament, entry)
    change = begin_change(actor, Action.WITHDRAW, tournament, entry.parties)
    if entry.status != Entry.Status.WITHDRAWN:
        for stage in unfinished_tables(entry) if policy else ():
            if policy != stage.withdrawals:
                begin_change(actor, Action.DRAW, tournament).update(
                    stage, {"withdrawals": policy}
                )
        cut_short = unfinished_games(entry) if ends_play else []
        leave(entry)
        change.audit(entry, f"Withdrew {entry}.")
        notify(
            entry.parties,
            "withdrawn",
            f"{entry} has been withdrawn from {tournament}.",
            entry,
        )
        for match in cut_short:
            _forfeit_in_mid_game(actor, entry, match)
        # Teams move up into a leaver's playoff place, but not out of games that they have begun.
        refill(change, tournament, LaterGames.KEEP)
    return entry


def _forfeit_in_mid_game(actor: Actor, entry: Entry, match: Match) -> None:
    change = begin_change(actor, Action.ENTER_RESULT, entry.tournament, match.parties)
    side = Side.HOME if match.home == entry else Side.VISITOR
    forfeit = outcome_for(entry.tournament, Kind.FORFEIT, forfeited_by=side)
    record_result(change, match, forfeit, f"{entry} withdrew", cut_short=match.status)


def leave(entry: Entry) -> None:
    """The caller holds the lock, has authorized, and refills afterwards."""
    entry.participations.filter(stage__in=unfinished_tables(entry)).update(
        withdrawn=True
    )
    entry.save_checked(status=Entry.Status.WITHDRAWN, checked_in=False)


@transaction.atomic
def admit(actor: Actor, entry: Entry, later_games: LaterGames | None = None) -> Entry:
    """Takes a team off the waiting list, or reinstates one that withdrew. The director may exceed the cap."""
    tournament = entry.tournament
    lock_tournament(tournament, entry)
    change = begin_change(actor, Action.MANAGE_ENTRIES, tournament)
    check_not_banned(entry)
    return take_back(change, entry, later_games)


def take_back(change: Change, entry: Entry, later_games: LaterGames | None) -> Entry:
    """The caller holds the lock and has authorized."""
    tournament = entry.tournament
    if entry.status != Entry.Status.ENTERED:
        how = (
            "Reinstated"
            if entry.status == Entry.Status.WITHDRAWN
            else "Gave a place to"
        )
        entry.save_checked(status=Entry.Status.ENTERED).participations.update(
            withdrawn=False
        )
        change.audit(entry, f"{how} {entry}.")
        notify(entry.parties, "entered", f"{entry} has a place in {tournament}.", entry)
        _resume_games(change, entry, later_games)
        refill(change, tournament, later_games)
    return entry


def _resume_games(change: Change, entry: Entry, later_games: LaterGames | None) -> None:
    """A game that the withdrawal cut short goes on from where it stood, unless what followed is kept."""
    games = entry.tournament.matches.of(entry).filter(
        result__cut_short__gt="", result__rulings=None
    )
    for match in games.with_teams():
        assert match.result
        followed = not match.stage.has_table and any(
            game.has_begun for game in depending_on([match])
        )
        if match.result.winner_id == entry.id or (
            followed and later_games is LaterGames.KEEP
        ):
            continue
        reopen_match(
            change,
            match,
            match.result.cut_short,
            f"{entry} was reinstated.",
            later_games,
        )
