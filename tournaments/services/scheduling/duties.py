from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.queries.access import authorize, deciders
from league.queries.people import check_member
from league.rules.access import Action, Role
from league.rules.words import count, listed
from league.services.changes import Change, begin_change
from league.services.notices.notices import Message, notify, notify_all
from league.services.people.roles import announce_grant
from tournaments.models import Duty, Match, Tournament, TournamentRole
from tournaments.models.matches import OVER
from tournaments.queries.scheduling.duties import schedule_in_force
from tournaments.queries.scheduling.planning import key_of, schedule_snapshot
from tournaments.rules.scheduling import officials
from tournaments.services.locks import lock_tournament


@transaction.atomic
def assign_duty(
    actor: Actor, match: Match, post: Duty.Post, person: Person | None
) -> None:
    """Fills a post, or empties it. Someone who lacks the role for it, such as an idle coach, is given it."""
    tournament = match.tournament
    lock_tournament(tournament, match)
    change = begin_change(actor, Action.ASSIGN_DUTY, tournament)
    held, title = match.duties.filter(post=post).first(), post.label.lower()
    if person == (held and held.person):
        return
    if match.status in OVER:
        raise Conflict(f"{match} is over.")
    match.duties.filter(post=post).delete()
    if person:
        check_member(tournament.league, person, post)
        _check_free(match, post, person)
        Duty.objects.create(match=match, post=post, person=person)
        _give_role(change, tournament, person, post)
        if match.published:
            notify([person.id], "duty", f"You are {title} of {match}.", match)
    change.audit(match, f"Made {person or 'nobody'} {title} of {match}.")


def _check_free(match: Match, post: Duty.Post, person: Person) -> None:
    """Two duties at once are only flagged, since one official may rove among several boards."""
    if person.id in match.parties:
        raise Invalid(f"{person} is playing in this game.", post)
    if not match.tournament.entries.filter(coach=person).exists():
        return
    state = schedule_snapshot(match.tournament, draft=False)
    if person.id in state.problem.partial_to(frozenset(filter(None, match.parties))):
        raise Invalid(f"{person} is kept apart from a team in this game.", post)
    duty = state.bookings.get(key_of(match))
    for key, booking in state.bookings.items():
        if duty and duty.overlaps(booking) and person.id in state.matches[key].parties:
            raise Invalid(
                f"{person} is playing in {state.matches[key].label} at that time.", post
            )


def _role_for(post: str) -> Role:
    return Role.REFEREE if post == Duty.Post.REFEREE else Role.TIMEKEEPER


def _give_role(
    change: Change, tournament: Tournament, person: Person, post: str
) -> None:
    role = _role_for(post)
    if (person.id, role) not in tournament.role_holders():
        TournamentRole.objects.create(tournament=tournament, person=person, role=role)
        announce_grant(change, tournament, person, role)


def release_duties(
    change: Change, person: Person, tournaments: Iterable[Tournament]
) -> None:
    """Takes them off unfinished games whose role they have lost, or nobody could keep those sheets.

    The caller holds the locks and has authorized.
    """
    unfinished = person.duties.filter(match__tournament__in=tournaments).exclude(
        match__status__in=OVER
    )
    lost, holders = defaultdict(list), cache(Tournament.role_holders)
    for duty in unfinished.select_related("match__tournament__league").order_by(
        "match__position"
    ):
        if (person.id, _role_for(duty.post)) not in holders(duty.match.tournament):
            lost[duty.match.tournament].append(duty.match.label)
            duty.delete()
    for tournament, games in lost.items():
        text = f"{person} no longer has the role for {listed(dict.fromkeys(games))}, and is taken off the crew."
        replace(change, scope=tournament).audit(person, text)
        directors = set(deciders(tournament, Action.ASSIGN_DUTY, ())) - {
            change.person.id
        }
        notify(directors, "duty", text, tournament)


@transaction.atomic
def assign_crew(actor: Actor, match: Match, **posts: Person | None) -> Match:
    """Several posts at once, all or none."""
    lock_tournament(match.tournament, match)
    authorize(actor, Action.ASSIGN_DUTY, match.tournament)
    for post, person in posts.items():
        assign_duty(actor, match, Duty.Post(post), person)
    return match


@transaction.atomic
def share_duties(
    actor: Actor,
    tournament: Tournament,
    referees: Sequence[Person] = (),
    timekeepers: Sequence[Person] = (),
) -> list[Duty]:
    """Fills empty posts evenly from these people, wherever one of them is sure to be free."""
    lock_tournament(tournament)
    change = begin_change(actor, Action.ASSIGN_DUTY, tournament)
    if not (referees or timekeepers):
        raise Invalid("Choose at least one person.", "referees")
    state = schedule_in_force(tournament)
    if not any(state.matches[key].to_play for key in state.bookings):
        raise Conflict("No game still to play has a time yet. Plan the schedule first.")
    bookings, duties = state.bookings, []
    pools: dict[officials.Role, Sequence[Person]] = {
        "referee": referees,
        "timekeeper": timekeepers,
    }
    for post, pool in pools.items():
        for person in pool:
            check_member(tournament.league, person, f"{post}s")
        people = {person.id: person for person in pool}
        bookings = officials.assign_officials(
            state.problem, bookings, list(people), [post]
        )
        duties += [
            Duty(match=state.matches[key], post=post, person=people[getattr(at, post)])
            for key, at in sorted(bookings.items(), key=lambda pair: pair[1].starts_at)
            if getattr(at, post) != getattr(state.bookings[key], post)
        ]
    games = defaultdict(list)
    for duty in Duty.objects.bulk_create(duties):
        games[duty.person, duty.post].append(duty.match)
    messages = []
    for (person, title), own in games.items():
        _give_role(change, tournament, person, title)
        if told := [match for match in own if match.published]:
            more = f", and of {count(len(told) - 1, 'more game')}" if told[1:] else ""
            messages.append(
                Message(
                    [person.id], "duty", f"You are {title} of {told[0]}{more}.", told[0]
                )
            )
    notify_all(messages)
    change.audit(tournament, f"Shared out {count(len(duties), 'duty', 'duties')}.")
    return duties
