"""Entering teams in a tournament, and changing their details."""

from typing import Any

from django.urls import reverse

from league.errors import Conflict, Forbidden, Invalid, WayOut
from league.models import Actor, Person, Team
from league.queries.people import check_member, own_adult, same_name
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import name_forms, replacing
from league.services.changes import Change, changing, lock, locked, publish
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
from tournaments.services.results.brackets import refill


def add_entry(
    actor: Actor,
    tournament: Tournament,
    name: str,
    coach: Person | None = None,
    **details: Any,
) -> Entry:
    with changing(actor, Action.MANAGE_ENTRIES, tournament) as (change, tournament):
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
    with locked(tournament) as tournament:
        lock(tournament.league)
        check_may_register(actor, tournament)
        coach = _registering_coach(actor, tournament, coach, child)
        active = tournament.entries.exclude(status=Entry.Status.WITHDRAWN)
        if entered := active.filter(coach=coach).first():
            raise Conflict(f"{coach} has already entered {entered}.")
        change = Change(actor, tournament, "register", coach)
        entry = enter(change, tournament, name, coach)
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
    check_takes_teams(tournament)
    if tournament.entries.count() >= MOST_ENTRANTS:
        raise Conflict(f"A tournament holds at most {MOST_ENTRANTS} teams.")
    entry = Entry(tournament=tournament, name=name, coach=coach, **details)
    check_entry(entry)
    if _is_full(tournament):
        entry.status = Entry.Status.WAITING
    # A coach who returns with the same team name gets the same team and roster.
    known = Team.objects.filter(league=tournament.league, coach=coach).exclude(
        entries__tournament=tournament
    )
    team = next((team for team in known if same_name(team.name, name)), None)
    entry.team = team or Team.objects.create(
        league=tournament.league, name=name, coach=coach
    )
    entry.save()
    kind = "entry.waiting" if entry.status == Entry.Status.WAITING else "entry.entered"
    described = say("entry.with_coach", team=entry, coach=coach) if coach else entry
    change.audit(entry, say(kind, team=described, tournament=tournament))
    if coach and coach != change.person:
        notice = say(kind, team=entry, tournament=tournament)
        notify([coach.id], "entered", notice, entry)
    return entry


def _is_full(tournament: Tournament) -> bool:
    """Nobody passes those already waiting, even while a place is free."""
    if not tournament.cap:
        return False
    if tournament.entries.playing().count() >= tournament.cap:
        return True
    return tournament.entries.filter(status=Entry.Status.WAITING).exists()


def update_entry(
    actor: Actor, entry: Entry, rename_coach: bool | None = None, **changes: Any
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
        if change.update(entry, changes, check_entry):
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
                "A team's name is public, so leave out a child's full name. "
                f"“{coach}” will do.",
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
