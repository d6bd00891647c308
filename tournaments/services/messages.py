"""A director's words to some of a tournament's people."""

from collections.abc import Collection
from dataclasses import dataclass

from django.conf import settings
from django.db import transaction

from league.errors import Invalid
from league.models import Actor, Person
from league.models.notices import Topic
from league.rules.access import Action
from league.rules.words import count
from league.services.access import authorize
from league.services.notices import notify
from league.services.preferences import muted_topics
from tournaments.models import Entry, Tournament
from tournaments.models.matches import Status
from tournaments.services.locks import lock_tournament
from tournaments.services.overdue import overdue_games


@dataclass(frozen=True)
class Recipient:
    id: str
    name: str
    inbox: bool
    email: bool

    @property
    def reach(self) -> str:
        ways = ["inbox"] * self.inbox + ["email"] * self.email
        return " and ".join(ways) or "cannot be reached: tell them yourself"


@dataclass(frozen=True)
class Group:
    key: str
    name: str
    people: list[Recipient]


def groups(actor: Actor, tournament: Tournament) -> list[Group]:
    authorize(actor, Action.WRITE_TO_GROUP, tournament)
    entries = list(tournament.entries.all())
    playing = [entry for entry in entries if entry.status == Entry.Status.ENTERED]
    unplayed = tournament.matches.filter(
        published=True, status__in=(Status.READY, Status.POSTPONED, Status.LIVE, Status.SUSPENDED)
    )
    due = {id for pair in unplayed.values_list("home", "visitor") for id in pair}
    overdue = {id for pair in overdue_games([tournament]).values_list("home", "visitor") for id in pair}
    members: dict[tuple[str, str], set[str | None]] = {
        ("coaches", "All coaches"): {e.coach_id for e in playing},
        ("absent", "Not checked in"): {e.coach_id for e in playing if not e.checked_in},
        ("unplayed", "With a game to play"): {e.coach_id for e in playing if e.id in due},
        ("overdue", "With an overdue game"): {e.coach_id for e in playing if e.id in overdue},
        ("waiting", "Waiting list"): {e.coach_id for e in entries if e.status == Entry.Status.WAITING},
        ("staff", "Staff"): {person for person, _ in tournament.role_holders()},
    }
    people = list(Person.objects.filter(id__in=set().union(*members.values())).select_related("account"))
    muted = muted_topics(people)
    everyone = [
        Recipient(
            person.id,
            str(person),
            inbox=bool(person.account),
            email=settings.MAIL_ENABLED and bool(person.address) and Topic.MESSAGES not in muted[person.id],
        )
        for person in people
    ]
    return [Group(*names, [each for each in everyone if each.id in ids]) for names, ids in members.items()]


@transaction.atomic
def write_to(actor: Actor, tournament: Tournament, people: Collection[str], text: str) -> None:
    """Goes to exactly the people named, who were shown to the sender, and not to a group as it is by then."""
    lock_tournament(tournament, counts="")
    authority = authorize(actor, Action.WRITE_TO_GROUP, tournament)
    known = {person.id for group in groups(actor, tournament) for person in group.people}
    if not people or set(people) - known:
        raise Invalid("Choose one or more of this tournament's coaches and staff.", "people")
    authority.audit(tournament, f"Wrote to {count(len(set(people)), 'person', 'people')}: {text}")
    notify(people, "message", f"{authority.person}, {tournament}: {text}", tournament)
