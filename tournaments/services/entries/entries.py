from typing import Any

from django.db import transaction
from django.urls import reverse

from league.errors import Conflict, Forbidden, Invalid, WayOut
from league.models import Actor, Person, Team
from league.queries.people import check_member, own_adult, same_name
from league.rules.access import Action
from league.rules.words import name_forms, replacing
from league.services.changes import Change, begin_change
from league.services.leagues import lock_league
from league.services.notices.notices import notify
from league.services.people.people import add_person
from tournaments.models import Entry, Stage, Tournament
from tournaments.queries.entries.entries import check_may_register
from tournaments.queries.entries.namesakes import namesake_coach
from tournaments.rules.brackets.slots import MOST_ENTRANTS
from tournaments.services.entries.namesakes import (
    forget_misspelling,
    is_respelling,
    respell_coach,
)
from tournaments.services.locks import lock_tournament
from tournaments.services.results.brackets import refill


@transaction.atomic
def add_entry(
    actor: Actor,
    tournament: Tournament,
    name: str,
    coach: Person | None = None,
    **details: Any,
) -> Entry:
    lock_tournament(tournament)
    change = begin_change(actor, Action.MANAGE_ENTRIES, tournament)
    entry = enter(change, tournament, name, coach, **details)
    tell_open_play(change, tournament)
    return entry


def check_takes_teams(tournament: Tournament) -> None:
    if tournament.closed_at:
        way_out = WayOut(
            "Reopen the event", reverse("event_reopen", args=[tournament.id])
        )
        raise Conflict(
            f"{tournament} is closed, so it takes no new teams.", way_out=way_out
        )
    if tournament.archived:
        way_out = WayOut(
            "Bring it back", reverse("tournament_unarchive", args=[tournament.id])
        )
        raise Conflict(
            f"{tournament} is archived, so it takes no new teams.", way_out=way_out
        )


@transaction.atomic
def register(
    actor: Actor,
    tournament: Tournament,
    name: str,
    coach: Person | None = None,
    child: str = "",
) -> Entry:
    """A coach enters their own team, or that of a `child` of theirs.

    A newcomer joins the league, or is its guest if they have another.
    """
    lock_tournament(tournament)
    lock_league(tournament.league)
    check_may_register(actor, tournament)
    account, own = (
        actor.signed_in(),
        list(actor.people().filter(league=tournament.league)),
    )
    if coach and coach not in own:
        raise Forbidden("Only a tournament director may enter another coach's team.")
    if not own:
        home = actor.people().filter(guest_from="").order_by("sequence").first()
        newcomer = Person(
            league=tournament.league,
            name=account.name,
            email=account.email,
            account=account,
        )
        newcomer.save_checked(guest_from=home.league.name if home else "")
    adult = own_adult(actor, tournament.league)
    if child:
        known = (
            person for person in own if person.child and same_name(person.name, child)
        )
        coach = next(known, None) or add_person(
            actor, tournament, child, guardian=adult
        )
    coach = coach or adult
    if (
        entered := tournament.entries.exclude(status=Entry.Status.WITHDRAWN)
        .filter(coach=coach)
        .first()
    ):
        raise Conflict(f"{coach} has already entered {entered}.")
    return enter(Change(actor, tournament, "register", coach), tournament, name, coach)


def enter(
    change: Change,
    tournament: Tournament,
    name: str,
    coach: Person | None,
    **details: Any,
) -> Entry:
    """The caller holds the lock and has authorized."""
    check_takes_teams(tournament)
    if tournament.entries.count() >= MOST_ENTRANTS:
        raise Conflict(f"A tournament holds at most {MOST_ENTRANTS} teams.")
    entry = Entry(tournament=tournament, name=name, coach=coach, **details)
    check_entry(entry)
    # Nobody passes those already waiting, even while a place is free.
    waiting = tournament.entries.filter(status=Entry.Status.WAITING).exists
    if tournament.cap and (
        tournament.entries.playing().count() >= tournament.cap or waiting()
    ):
        entry.status = Entry.Status.WAITING
    # A coach who returns with the same team name gets the same team, and so its roster.
    known = Team.objects.filter(league=tournament.league, coach=coach).exclude(
        entries__tournament=tournament
    )
    team = next((team for team in known if same_name(team.name, name)), None)
    entry.team = team or Team.objects.create(
        league=tournament.league, name=name, coach=coach
    )
    entry.save()
    where = (
        "on the waiting list for"
        if entry.status == Entry.Status.WAITING
        else "entered in"
    )
    change.audit(
        entry,
        f"{entry}{f', coached by {coach},' if coach else ''} is {where} {tournament}.",
    )
    if coach and coach != change.person:
        notify([coach.id], "entered", f"{entry} is {where} {tournament}.", entry)
    return entry


@transaction.atomic
def update_entry(
    actor: Actor, entry: Entry, rename_coach: bool | None = None, **changes: Any
) -> Entry:
    """A coach named after the team follows a respelling of its name, unless `rename_coach` decides."""
    lock_tournament(entry.tournament, entry)
    change = begin_change(actor, Action.MANAGE_ENTRIES, entry.tournament)
    name, misspelled = changes.get("name", entry.name), None
    if name != entry.name and changes.get("coach", entry.coach) == entry.coach:
        if rename_coach is None:
            rename_coach = is_respelling(entry.name, name)
        if rename_coach:
            lock_league(entry.tournament.league)
            misspelled = namesake_coach(entry)
    if misspelled:
        changes["coach"] = respell_coach(change, misspelled, name)
    if change.update(entry, changes, check_entry):
        tell_open_play(change, entry.tournament)
        # A team with no other history follows its entry, so that a slip is not kept for next year.
        Team.objects.filter(id=entry.team_id).exclude(
            entries__in=entry.team.entries.exclude(id=entry.id)
        ).update(name=entry.name, coach=entry.coach)
    if misspelled and misspelled != entry.coach:
        forget_misspelling(change, misspelled)
    return entry


def tell_open_play(change: Change, tournament: Tournament) -> None:
    """Other formats wait for the director to bring a late team in."""
    if tournament.stages.filter(format=Stage.Format.OPEN, ended=False).exists():
        refill(change, tournament)


def check_not_banned(entry: Entry) -> None:
    if entry.coach and (ban := entry.coach.bans.in_force(entry.tournament).first()):
        raise Conflict(str(ban))


def check_entry(entry: Entry) -> None:
    entry.check_fields()
    if coach := entry.coach:
        # A past entry keeps its coach even once their record is anonymised.
        if not coach.entries.filter(id=entry.id).exists():
            check_member(entry.tournament.league, coach, "coach")
            check_not_banned(entry)
        if coach.child and any(
            replacing(form, str(coach))(entry.name) != entry.name
            for form in name_forms(coach.name)
        ):
            raise Invalid(
                f"A team's name is public, so leave out a child's full name. “{coach}” will do.",
                "name",
            )
    for other in entry.tournament.entries.exclude(id=entry.id).values_list(
        "name", flat=True
    ):
        if same_name(other, entry.name):
            raise Invalid(
                f"A team called {other} is already entered. Choose another name.",
                "name",
            )
