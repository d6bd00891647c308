"""Who referees and times each game."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypedDict

from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.queries.access import authorize, deciders
from league.queries.people import check_member
from league.rules.access import Action, Role
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import Change, changing, reload
from league.services.notices.notices import Message, notify
from league.services.people.roles import announce_grant
from tournaments.models import Duty, Match, Tournament, TournamentRole
from tournaments.models.matches import OVER
from tournaments.queries.scheduling.duties import schedule_in_force
from tournaments.queries.scheduling.rows import key_of
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.rules.scheduling import officials
from tournaments.services.bulk import prepare_insert
from tournaments.services.scheduling.changes import ATTEMPTS, KEPT_CHANGING, Basis
from tournaments.services.scheduling.updates import ScheduleUpdate


class CrewChanges(TypedDict, total=False):
    referee: Person | None
    timekeeper: Person | None
    replay_official: Person | None


def assign_duty(
    actor: Actor, match: Match, post: Duty.Post, person: Person | None
) -> None:
    assign_crew(actor, match, **{post: person})


def assign_crew(actor: Actor, match: Match, **posts: Person | None) -> Match:
    """Fills or empties posts, all or none. Whoever lacks a post's role is given it."""
    with changing(actor, Action.ASSIGN_DUTY, match, parties=()) as (change, match):
        for post, person in posts.items():
            _fill_post(change, match, Duty.Post(post), person)
    return match


def _fill_post(
    change: Change, match: Match, post: Duty.Post, person: Person | None
) -> None:
    held = match.duties.filter(post=post).first()
    holder = held.person if held else None
    if person == holder:
        return
    if match.status in OVER:
        raise Conflict(f"{match} is over.")
    if held:
        held.delete()
    title = post.label.lower()
    if person is None:
        change.audit(match, say("duty.emptied", post=title, game=match))
        return

    check_member(match.tournament.league, person, post)
    _check_free(match, post, person)
    duty = Duty.objects.create(match=match, post=post, person=person)
    _give_roles(change, match.tournament, [duty])
    if match.published:
        notify([person.id], "duty", say("duty.yours", post=title, game=match), match)
    change.audit(match, say("duty.assigned", person=person, post=title, game=match))


def _check_free(match: Match, post: Duty.Post, person: Person) -> None:
    """Two duties at once are allowed, since one official may rove among boards."""
    if person.id in match.parties:
        raise Invalid(f"{person} is playing in this game.", post)
    if not match.tournament.entries.filter(coach=person).exists():
        return
    snapshot = schedule_snapshot(match.tournament, draft=False)
    coaches = frozenset(coach for coach in match.parties if coach)
    if person.id in snapshot.problem.partial_to(coaches):
        raise Invalid(f"{person} is kept apart from a team in this game.", post)
    booking = snapshot.bookings.get(key_of(match))
    if not booking:
        return
    for key, other in snapshot.bookings.items():
        game = snapshot.matches[key]
        if booking.overlaps(other) and person.id in game.parties:
            raise Invalid(f"{person} is playing in {game.label} at that time.", post)


def _role_for(post: str) -> Role:
    return Role.REFEREE if post == Duty.Post.REFEREE else Role.TIMEKEEPER


def _give_roles(change: Change, tournament: Tournament, duties: Iterable[Duty]) -> None:
    held = set(tournament.role_holders())
    for duty in duties:
        role = _role_for(duty.post)
        if (duty.person_id, role) not in held:
            held.add((duty.person_id, role))
            TournamentRole.objects.create(
                tournament=tournament, person=duty.person, role=role
            )
            announce_grant(change, tournament, duty.person, role)


def release_duties(
    change: Change, person: Person, tournaments: Iterable[Tournament]
) -> None:
    """Takes a person off the unfinished games whose role they have lost.

    Otherwise nobody could keep those score sheets. The caller holds the locks.
    """
    duties = person.duties.filter(match__tournament__in=tournaments)
    duties = duties.exclude(match__status__in=OVER).order_by("match__position")
    by_tournament = defaultdict(list)
    for duty in duties.select_related("match__tournament__league"):
        by_tournament[duty.match.tournament].append(duty)

    for tournament, own in by_tournament.items():
        held = tournament.role_holders()
        lost = [duty for duty in own if (person.id, _role_for(duty.post)) not in held]
        if not lost:
            continue
        Duty.objects.filter(id__in=[duty.id for duty in lost]).delete()
        labels = list(dict.fromkeys(duty.match.label for duty in lost))
        phrase = say("duty.role_lost", person=person, games=labels)
        replace(change, scope=tournament).audit(person, phrase)
        directors = set(deciders(tournament, Action.ASSIGN_DUTY, ()))
        notify(directors - {change.person.id}, "duty", phrase, tournament)


def share_duties(
    actor: Actor,
    tournament: Tournament,
    referees: Sequence[Person] = (),
    timekeepers: Sequence[Person] = (),
) -> list[Duty]:
    """Fills empty posts evenly from these people, where one is sure to be free."""
    authorize(actor, Action.ASSIGN_DUTY, tournament)
    if not (referees or timekeepers):
        raise Invalid("Choose at least one person.", "referees")
    for _ in range(ATTEMPTS):
        basis = Basis.read(tournament)
        duties = _shared_duties(
            basis.tournament, {"referee": referees, "timekeeper": timekeepers}
        )
        update = ScheduleUpdate([prepare_insert(Duty, duties)])
        update.add_notices(_duty_messages(duties))
        with changing(actor, Action.ASSIGN_DUTY, tournament) as (change, tournament):
            same_people = tournament.league.version == basis.tournament.league.version
            if same_people and basis.still_stands(tournament):
                _give_roles(change, tournament, duties)
                update.write()
                how_many = count(len(duties), "duty", "duties")
                change.audit(tournament, say("duty.shared", duties=how_many))
                return duties
    raise Conflict(KEPT_CHANGING)


def _shared_duties(
    tournament: Tournament, pools: Mapping[officials.Role, Sequence[Person]]
) -> list[Duty]:
    snapshot = schedule_in_force(tournament)
    if not any(snapshot.matches[key].to_play for key in snapshot.bookings):
        raise Conflict("No game still to play has a time yet. Plan the schedule first.")
    bookings = snapshot.bookings
    duties = []
    for post, pool in pools.items():
        people = {person.id: reload(person) for person in pool}
        for person in people.values():
            check_member(tournament.league, person, f"{post}s")
        bookings = officials.assign_officials(
            snapshot.problem, bookings, list(people), [post]
        )
        for key, booking in sorted(
            bookings.items(), key=lambda pair: pair[1].starts_at
        ):
            chosen = getattr(booking, post)
            if chosen != getattr(snapshot.bookings[key], post):
                match = snapshot.matches[key]
                duties.append(Duty(match=match, post=post, person=people[chosen]))
    return duties


def _duty_messages(duties: Iterable[Duty]) -> list[Message]:
    """One for each person and post, about the first of their games."""
    games_by_post = defaultdict(list)
    for duty in duties:
        if duty.match.published:
            games_by_post[duty.person_id, duty.post].append(duty.match)
    messages = []
    for (person_id, post), (first, *others) in games_by_post.items():
        if others:
            more = count(len(others), "more game")
            phrase = say("duty.yours_and_more", post=post, game=first, more=more)
        else:
            phrase = say("duty.yours", post=post, game=first)
        messages.append(Message([person_id], "duty", phrase, first))
    return messages
