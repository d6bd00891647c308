from dataclasses import dataclass

from django.conf import settings

from league.models import Actor, Person
from league.models.notices import Topic
from league.queries.access import authorize
from league.queries.preferences import muted_topics
from league.rules.access import Action
from tournaments.models import Entry, Tournament
from tournaments.models.matches import Status
from tournaments.queries.scheduling.overdue import overdue_games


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
        published=True,
        status__in=(Status.READY, Status.POSTPONED, Status.LIVE, Status.SUSPENDED),
    )
    due = {id for pair in unplayed.values_list("home", "visitor") for id in pair}
    overdue = {
        id
        for pair in overdue_games([tournament]).values_list("home", "visitor")
        for id in pair
    }
    members: dict[tuple[str, str], set[str | None]] = {
        ("coaches", "All coaches"): {e.coach_id for e in playing},
        ("absent", "Not checked in"): {e.coach_id for e in playing if not e.checked_in},
        ("unplayed", "With a game to play"): {
            e.coach_id for e in playing if e.id in due
        },
        ("overdue", "With an overdue game"): {
            e.coach_id for e in playing if e.id in overdue
        },
        ("waiting", "Waiting list"): {
            e.coach_id for e in entries if e.status == Entry.Status.WAITING
        },
        ("staff", "Staff"): {person for person, _ in tournament.role_holders()},
    }
    people = list(
        Person.objects.filter(id__in=set().union(*members.values())).select_related(
            "account"
        )
    )
    muted = muted_topics(people)
    everyone = [
        Recipient(
            person.id,
            str(person),
            inbox=bool(person.account),
            email=settings.MAIL_ENABLED
            and bool(person.address)
            and Topic.MESSAGES not in muted[person.id],
        )
        for person in people
    ]
    return [
        Group(*names, [each for each in everyone if each.id in ids])
        for names, ids in members.items()
    ]
