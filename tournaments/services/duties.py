from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.rules.access import Action, Role
from league.services.access import authorize
from league.services.notices import notify
from league.services.roles import announce_grant, check_member
from tournaments.models import Duty, Match, TournamentRole
from tournaments.models.matches import OVER
from tournaments.services.locks import lock_tournament


@transaction.atomic
def assign_duty(actor: Actor, match: Match, post: Duty.Post, person: Person | None) -> None:
    """Fills a post, or empties it. Someone who lacks the role for it, such as an idle coach, is given it."""
    tournament = match.tournament
    lock_tournament(tournament, match)
    authority = authorize(actor, Action.ASSIGN_DUTY, tournament)
    held, title = match.duties.filter(post=post).first(), post.label.lower()
    if person == (held and held.person):
        return
    if match.status in OVER:
        raise Conflict(f"{match} is over.")
    match.duties.filter(post=post).delete()
    if person:
        check_member(tournament.league, person, post)
        if person.id in match.parties:
            raise Invalid(f"{person} is playing in this game.", post)
        Duty.objects.create(match=match, post=post, person=person)
        role = Role.REFEREE if post == Duty.Post.REFEREE else Role.TIMEKEEPER
        if (person.id, role) not in tournament.role_holders():
            TournamentRole.objects.create(tournament=tournament, person=person, role=role)
            announce_grant(authority, tournament, person, role)
        if match.published:
            notify([person.id], "duty", f"You are {title} of {match}.", match)
    authority.audit(match, f"Made {person or 'nobody'} {title} of {match}.")


@transaction.atomic
def assign_crew(actor: Actor, match: Match, **posts: Person | None) -> Match:
    """Several posts at once, all or none."""
    lock_tournament(match.tournament, match)
    authorize(actor, Action.ASSIGN_DUTY, match.tournament)
    for post, person in posts.items():
        assign_duty(actor, match, Duty.Post(post), person)
    return match
