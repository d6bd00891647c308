from typing import Any

from django.db import transaction

from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor, Person, Team
from league.rules.access import Action
from league.services.access import Authority, authorize, rights_in
from league.services.leagues import lock_league
from league.services.notices import notify
from league.services.people import same_name
from league.services.roles import check_member
from tournaments.models import Entry, Tournament
from tournaments.models.entries import MOST_ENTRIES
from tournaments.services.brackets import refill
from tournaments.services.locks import lock_tournament


@transaction.atomic
def add_entry(
    actor: Actor, tournament: Tournament, name: str, coach: Person | None = None, **details: Any
) -> Entry:
    lock_tournament(tournament)
    return enter(authorize(actor, Action.MANAGE_ENTRIES, tournament), tournament, name, coach, **details)


def check_may_register(actor: Actor, tournament: Tournament) -> None:
    actor.signed_in()
    if tournament.registration == Tournament.Registration.CLOSED:
        raise Forbidden("The director adds the teams to this tournament. Ask them to add yours.")
    if tournament.registration == Tournament.Registration.MEMBERS and not rights_in(actor, tournament).people:
        raise Forbidden(
            f"Only members of {tournament.league} may register. Ask the league for an invitation."
        )
    if tournament.stages.exists():
        raise Conflict(
            "The draw has been made, so registration is closed. Ask the director about a late entry."
        )


@transaction.atomic
def register(actor: Actor, tournament: Tournament, name: str, coach: Person | None = None) -> Entry:
    """A coach enters their own team. One who is new to the league joins it."""
    lock_tournament(tournament)
    lock_league(tournament.league)
    check_may_register(actor, tournament)
    account, own = actor.signed_in(), list(actor.people().filter(league=tournament.league))
    if coach and coach not in own:
        raise Forbidden("Only a tournament director may enter another coach's team.")
    coach = coach or next(iter(own), None)
    if coach is None:
        coach = Person.objects.create(
            league=tournament.league, name=account.name, email=account.email, account=account
        )
    if entered := tournament.entries.playing().filter(coach=coach).first():
        raise Conflict(f"{coach} has already entered {entered}.")
    return enter(Authority(actor, tournament, "register", coach), tournament, name, coach)


def enter(
    authority: Authority, tournament: Tournament, name: str, coach: Person | None, **details: Any
) -> Entry:
    """The caller holds the lock and has authorized."""
    if tournament.entries.count() >= MOST_ENTRIES:
        raise Conflict(f"A tournament holds at most {MOST_ENTRIES} teams.")
    entry = Entry(tournament=tournament, name=name, coach=coach, **details)
    _check(entry)
    # A coach who returns with the same team name gets the same team, and so its roster.
    known = Team.objects.filter(league=tournament.league, coach=coach).exclude(entries__tournament=tournament)
    team = next((team for team in known if same_name(team.name, name)), None)
    entry.team = team or Team.objects.create(league=tournament.league, name=name, coach=coach)
    entry.save()
    authority.audit(entry, f"Entered {entry}" + (f", coached by {coach}." if coach else "."))
    if coach and coach != authority.person:
        notify([coach.id], "entered", f"{entry} is entered in {tournament}.", entry)
    return entry


@transaction.atomic
def update_entry(actor: Actor, entry: Entry, **changes: Any) -> Entry:
    lock_tournament(entry.tournament, entry)
    if authorize(actor, Action.MANAGE_ENTRIES, entry.tournament).change(entry, changes, _check):
        # A team with no other history follows its entry, so that a slip is not kept for next year.
        Team.objects.filter(id=entry.team_id).exclude(
            entries__in=entry.team.entries.exclude(id=entry.id)
        ).update(name=entry.name, coach=entry.coach)
    return entry


@transaction.atomic
def withdraw(actor: Actor, entry: Entry) -> Entry:
    tournament = entry.tournament
    lock_tournament(tournament, entry)
    authority = authorize(actor, Action.WITHDRAW, tournament, entry.parties)
    if entry.status != Entry.Status.WITHDRAWN:
        authority.audit(entry.save_checked(status=Entry.Status.WITHDRAWN), f"Withdrew {entry}.")
        notify(entry.parties, "withdrawn", f"{entry} has been withdrawn from {tournament}.", entry)
        refill(authority, tournament)
    return entry


def _check(entry: Entry) -> None:
    entry.check_fields()
    if entry.coach:
        check_member(entry.tournament.league, entry.coach, "coach")
    for other in entry.tournament.entries.exclude(id=entry.id).values_list("name", flat=True):
        if same_name(other, entry.name):
            raise Invalid(f"A team called {other} is already entered. Choose another name.", "name")
