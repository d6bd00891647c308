from league.errors import Conflict
from league.models import Actor, Claim, Person
from league.queries.people import check_unclaimed
from league.queries.todos import Todo


def coach_to_claim(coach: Person | None) -> Person:
    if coach is None:
        raise Conflict(
            "This team has no coach on record. Ask the director to name you."
        )
    check_unclaimed(coach)
    return coach


def claim_todos(actor: Actor) -> list[Todo]:
    return [
        Todo(
            claim.person.league.name,
            str(claim),
            "Decide",
            claim.get_absolute_url(),
        )
        for claim in Claim.objects.visible_to(actor).select_related("person__league")
    ]
