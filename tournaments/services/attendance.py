"""Who is there: checking in, withdrawing and coming back."""

from django.db import transaction

from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.services.access import Authority, authorize
from league.services.notices import notify
from tournaments.models import Entry, Match, Stage
from tournaments.models.matches import Status
from tournaments.rules.outcomes import Kind, Side
from tournaments.services.brackets import LaterGames, refill
from tournaments.services.entries import check_not_banned
from tournaments.services.locks import lock_tournament
from tournaments.services.results import outcome_for, record_result
from tournaments.services.tables import is_complete


@transaction.atomic
def check_in(actor: Actor, entry: Entry, checked_in: bool = True) -> Entry:
    lock_tournament(entry.tournament, entry)
    authority = authorize(actor, Action.CHECK_IN, entry.tournament, entry.parties)
    if checked_in and entry.status == Entry.Status.WITHDRAWN:
        raise Conflict(f"{entry} has withdrawn. The director can reinstate it.")
    authority.change(entry, {"checked_in": checked_in})
    return entry


@transaction.atomic
def withdraw(actor: Actor, entry: Entry, policy: str | None = None, ends_play: bool = False) -> Entry:
    """A `policy` becomes the rule for every withdrawal from the tables that the team is leaving.

    With `ends_play` it also forfeits a game that it is in the middle of.
    """
    tournament = entry.tournament
    lock_tournament(tournament, entry)
    authority = authorize(actor, Action.WITHDRAW, tournament, entry.parties)
    if entry.status != Entry.Status.WITHDRAWN:
        for stage in unfinished_tables(entry) if policy else ():
            if policy != stage.withdrawals:
                authorize(actor, Action.DRAW, tournament).change(stage, {"withdrawals": policy})
        leave(entry)
        authority.audit(entry, f"Withdrew {entry}.")
        notify(entry.parties, "withdrawn", f"{entry} has been withdrawn from {tournament}.", entry)
        refill(authority, tournament)
        for match in in_mid_game(entry) if ends_play else ():
            forfeit = outcome_for(
                tournament, Kind.FORFEIT, forfeited_by=Side.HOME if match.home == entry else Side.VISITOR
            )
            ender = authorize(actor, Action.ENTER_RESULT, tournament, match.parties)
            record_result(ender, match, forfeit, f"{entry} withdrew")
    return entry


def in_mid_game(entry: Entry) -> list[Match]:
    return list(
        entry.tournament.matches.of(entry).filter(status__in=(Status.LIVE, Status.SUSPENDED)).with_teams()
    )


def unfinished_tables(entry: Entry) -> list[Stage]:
    stages = Stage.objects.filter(participants__entry=entry)
    return [stage for stage in stages if stage.has_table and not is_complete(stage)]


def leave(entry: Entry) -> None:
    """The caller holds the lock, has authorized, and refills afterwards."""
    entry.participations.filter(stage__in=unfinished_tables(entry)).update(withdrawn=True)
    entry.save_checked(status=Entry.Status.WITHDRAWN, checked_in=False)


@transaction.atomic
def admit(actor: Actor, entry: Entry, later_games: LaterGames | None = None) -> Entry:
    """Takes a team off the waiting list, or reinstates one that withdrew. The director may exceed the cap."""
    tournament = entry.tournament
    lock_tournament(tournament, entry)
    authority = authorize(actor, Action.MANAGE_ENTRIES, tournament)
    check_not_banned(entry)
    return take_back(authority, entry, later_games)


def take_back(authority: Authority, entry: Entry, later_games: LaterGames | None) -> Entry:
    """The caller holds the lock and has authorized."""
    tournament = entry.tournament
    if entry.status != Entry.Status.ENTERED:
        how = "Reinstated" if entry.status == Entry.Status.WITHDRAWN else "Gave a place to"
        entry.save_checked(status=Entry.Status.ENTERED).participations.update(withdrawn=False)
        authority.audit(entry, f"{how} {entry}.")
        notify(entry.parties, "entered", f"{entry} has a place in {tournament}.", entry)
        refill(authority, tournament, later_games)
    return entry
