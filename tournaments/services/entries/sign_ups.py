"""A coach with no account enters a team, and makes the account later.

Anyone can type any name and address. So a sign-up always makes a new person, and never
looks at the league's own: it can neither attach to one nor tell that one exists.
"""

from league.errors import Conflict
from league.models import Actor, Person
from league.queries.people import same_name
from league.rules.phrases import say
from league.services.changes import Change, lock, locked, publish
from league.services.limits import check_rate
from league.services.people.invitations import invite_newcomer
from tournaments.models import Entry, Tournament
from tournaments.queries.entries.entries import check_may_sign_up
from tournaments.services.entries.answers import Answers, save_first_answers
from tournaments.services.entries.entries import enter


def sign_up(
    tournament: Tournament,
    network_address: str,
    coach_name: str,
    email: str,
    name: str = "",
    answers: Answers | None = None,
) -> Entry:
    """With no `name`, the team takes its coach's."""
    email = email.lower()
    # Roomy enough for a hall behind one address.
    check_rate("sign up", network_address, 120, minutes=60)
    with locked(tournament) as tournament:
        league = tournament.league
        lock(league)
        check_may_sign_up(tournament)
        _check_not_listed(tournament, coach_name)
        coach = Person(league=league).save_checked(name=coach_name, email=email)
        change = Change(Actor(), tournament, "sign_up", coach)
        change.audit(coach, say("person.added", person=coach))
        entry = enter(change, tournament, name or coach.name, coach)
        save_first_answers(entry, answers or {})
        # Counted last, so that correcting a slip does not use up a try.
        check_rate("sign up with this email address", email, 5, minutes=60)
        invite_newcomer(coach, f"You are signed up for {tournament}")
        publish(tournament)
        publish(league)
    return entry


def _check_not_listed(tournament: Tournament, coach_name: str) -> None:
    """Catches a second sign-up, from only what the public list of teams shows."""
    active = tournament.entries.exclude(status=Entry.Status.WITHDRAWN)
    for entry in active.exclude(coach=None).select_related("coach"):
        if same_name(str(entry.coach), coach_name):
            raise Conflict(
                f"{entry.coach} is already signed up, with the team {entry}. "
                "If that is someone else, add your middle initial.",
                "coach_name",
            )
