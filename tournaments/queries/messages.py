from dataclasses import dataclass

from django.conf import settings
from django.db.models import QuerySet

from league.models import Actor, Person
from league.models.notices import Topic
from league.queries.access import authorize
from league.queries.preferences import muted_topics
from league.rules.access import Action
from tournaments.models import Entry, Match, Tournament
from tournaments.models.matches import Status
from tournaments.queries.scheduling.overdue import overdue_games

GROUP_NAMES = {
    "coaches": "All coaches",
    "absent": "Not checked in",
    "unplayed": "With a game to play",
    "overdue": "With an overdue game",
    "waiting": "Waiting list",
    "staff": "Staff",
}


@dataclass(frozen=True)
class Recipient:
    id: str
    name: str
    inbox: bool
    email: bool

    @property
    def reach(self) -> str:
        ways = []
        if self.inbox:
            ways.append("inbox")
        if self.email:
            ways.append("email")
        return " and ".join(ways) or "cannot be reached: tell them yourself"


@dataclass(frozen=True)
class Group:
    key: str
    name: str
    people: list[Recipient]


def groups(actor: Actor, tournament: Tournament) -> list[Group]:
    authorize(actor, Action.WRITE_TO_GROUP, tournament)
    members = _members(tournament)
    everyone = _recipients(tournament, set().union(*members.values()))
    return [
        Group(key, name, [each for each in everyone if each.id in members[key]])
        for key, name in GROUP_NAMES.items()
    ]


def _members(tournament: Tournament) -> dict[str, set[str | None]]:
    entries = list(tournament.entries.all())
    playing = [entry for entry in entries if entry.status == Entry.Status.ENTERED]
    waiting = [entry for entry in entries if entry.status == Entry.Status.WAITING]
    unplayed = tournament.matches.filter(
        published=True,
        status__in=(Status.READY, Status.POSTPONED, Status.LIVE, Status.SUSPENDED),
    )

    def coaches_in(games: QuerySet[Match]) -> set[str | None]:
        teams = {id for pair in games.values_list("home", "visitor") for id in pair}
        return {entry.coach_id for entry in playing if entry.id in teams}

    return {
        "coaches": {entry.coach_id for entry in playing},
        "absent": {entry.coach_id for entry in playing if not entry.checked_in},
        "unplayed": coaches_in(unplayed),
        "overdue": coaches_in(overdue_games([tournament])),
        "waiting": {entry.coach_id for entry in waiting},
        "staff": {person for person, _ in tournament.role_holders()},
    }


def _recipients(tournament: Tournament, ids: set[str | None]) -> list[Recipient]:
    people = list(Person.objects.filter(id__in=ids).select_related("account"))
    muted = muted_topics(people)
    carded = set(
        tournament.cards.exclude(used_at=None).values_list("person", flat=True)
    )
    recipients = []
    for person in people:
        wants_email = bool(person.address) and Topic.MESSAGES not in muted[person.id]
        recipients.append(
            Recipient(
                id=person.id,
                name=str(person),
                inbox=bool(person.account) or person.id in carded,
                email=settings.MAIL_ENABLED and wants_email,
            )
        )
    return recipients
