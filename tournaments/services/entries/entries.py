"""Entering teams in a tournament, and changing their details."""

from typing import Any, TypedDict, Unpack

from league.errors import Conflict, Forbidden
from league.models import Actor, Person, Team
from league.queries.people import own_adult, same_name
from league.rules.access import Action
from league.services.changes import Change, changing, lock, locked, publish
from league.services.people.people import add_person
from tournaments.models import Entry, Stage, Tournament
from tournaments.queries.entries.entries import check_may_register
from tournaments.queries.entries.namesakes import namesake_coach
from tournaments.queries.snapshot import Snapshot
from tournaments.services.edits import Edit, edit_within
from tournaments.services.entries.answers import (
    Answers,
    save_answers,
    save_first_answers,
)
from tournaments.services.entries.entering import Entrants
from tournaments.services.entries.namesakes import (
    forget_misspelling,
    is_respelling,
    respell_coach,
)
from tournaments.services.results.brackets import refill


class EntryDetails(TypedDict, total=False):
    checked_in: bool
    seed: int | None
    division: str
    conference: str


class EntryChanges(EntryDetails, total=False):
    name: str
    coach: Person | None


def add_entry(
    actor: Actor,
    tournament: Tournament,
    name: str,
    coach: Person | None = None,
    answers: Answers | None = None,
    **details: Unpack[EntryDetails],
) -> Entry:
    with changing(actor, Action.MANAGE_ENTRIES, tournament) as (change, tournament):
        entry = enter(change, tournament, name, coach, **details)
        save_answers(entry, answers or {})
        tell_open_play(change, tournament)
    return entry


def register(
    actor: Actor,
    tournament: Tournament,
    name: str,
    coach: Person | None = None,
    child: str = "",
    answers: Answers | None = None,
) -> Entry:
    """A coach enters their own team, or that of a `child` of theirs.

    A newcomer joins the league, or is its guest if they have another.
    """
    with locked(tournament) as tournament:
        lock(tournament.league)
        check_may_register(actor, tournament)
        coach = _registering_coach(actor, tournament, coach, child)
        active = tournament.entries.exclude(status=Entry.Status.WITHDRAWN)
        if entered := active.filter(coach=coach).first():
            raise Conflict(f"{coach} has already entered {entered}.")
        change = Change(actor, tournament, "register", coach)
        entry = enter(change, tournament, name, coach)
        save_first_answers(entry, answers or {})
        publish(tournament)
        publish(tournament.league)
    return entry


def _registering_coach(
    actor: Actor, tournament: Tournament, chosen: Person | None, child: str
) -> Person:
    league = tournament.league
    family = list(actor.people().filter(league=league))
    if chosen and chosen not in family:
        raise Forbidden("Only a tournament director may enter another coach's team.")
    if not family:
        account = actor.signed_in()
        home = actor.people().filter(guest_from="").order_by("sequence").first()
        newcomer = Person(
            league=league, name=account.name, email=account.email, account=account
        )
        newcomer.save_checked(guest_from=home.league.name if home else "")
    adult = own_adult(actor, league)
    if not child:
        return chosen or adult
    for person in family:
        if person.child and same_name(person.name, child):
            return person
    return add_person(actor, tournament, child, guardian=adult)


def enter(
    change: Change,
    tournament: Tournament,
    name: str,
    coach: Person | None,
    **details: Any,
) -> Entry:
    """The caller holds the lock and has authorized."""
    with edit_within(change, tournament) as edit:
        return Entrants(edit).enter(name, coach, **details)


def update_entry(
    actor: Actor,
    entry: Entry,
    rename_coach: bool | None = None,
    **changes: Unpack[EntryChanges],
) -> Entry:
    """A coach named after the team follows a respelling of the team's name.

    `rename_coach` overrules that either way.
    """
    with changing(actor, Action.MANAGE_ENTRIES, entry) as (change, entry):
        league = entry.tournament.league
        name = changes.get("name", entry.name)
        misspelled = None
        if name != entry.name and changes.get("coach", entry.coach) == entry.coach:
            if rename_coach is None:
                rename_coach = is_respelling(entry.name, name)
            if rename_coach:
                lock(league)
                misspelled = namesake_coach(entry)
        if misspelled:
            changes["coach"] = respell_coach(change, misspelled, name)
            publish(league)
        entrants = Entrants(Edit(change, Snapshot(entry.tournament)))
        if change.update(entry, changes, entrants.check):
            tell_open_play(change, entry.tournament)
            _correct_new_team(entry)
        if misspelled and misspelled != entry.coach:
            forget_misspelling(change, misspelled)
    return entry


def _correct_new_team(entry: Entry) -> None:
    """A team with no other history follows its entry, so that no slip is kept."""
    if not entry.team.entries.exclude(id=entry.id).exists():
        Team.objects.filter(id=entry.team_id).update(name=entry.name, coach=entry.coach)


def tell_open_play(change: Change, tournament: Tournament) -> None:
    """Other formats wait for the director to bring a late team in."""
    if tournament.stages.filter(format=Stage.Format.OPEN, ended=False).exists():
        refill(change, tournament)


def check_not_banned(entry: Entry) -> None:
    if entry.coach and (ban := entry.coach.bans.in_force(entry.tournament).first()):
        raise Conflict(str(ban))
