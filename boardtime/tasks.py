"""Everything that waits for one person, gathered from every app."""

from collections.abc import Iterable, Sequence

from django.db.models import QuerySet

from boardtime.deadlines.services import deadline_tasks
from games.services import tasks as game_tasks
from games.services.online_tasks import online_tasks
from inspections.services import tasks as inspection_tasks
from league.models import Actor, League
from league.services.access import rights_across
from league.services.claims import claim_tasks
from league.services.committee import committee_tasks
from league.services.tasks import Task
from tournaments.models import Tournament
from tournaments.services import tasks as tournament_tasks
from tournaments.services.season_tasks import season_tasks
from tournaments.services.versions import until_changed

# Most pressing first.
SOURCES = (
    inspection_tasks.called_tasks,
    deadline_tasks,
    online_tasks,
    *game_tasks.SOURCES,
    *inspection_tasks.SOURCES,
    *tournament_tasks.SOURCES,
    season_tasks,
)


def own_tournaments(actor: Actor) -> QuerySet[Tournament]:
    tournaments = Tournament.objects.involving(actor).current()
    return tournaments.select_related("league", "edition", "champion").prefetch_related(
        "roles", "league__roles"
    )


def own_leagues(actor: Actor) -> list[League]:
    return list(League.objects.joined_by(actor).prefetch_related("roles"))


def league_tasks(actor: Actor, leagues: Sequence[League]) -> list[Task]:
    return [*committee_tasks(leagues, rights_across(actor, leagues)), *claim_tasks(actor)]


def tasks_for(actor: Actor, tournaments: Iterable[Tournament]) -> list[Task]:
    tournaments = list(tournaments)
    rights = rights_across(actor, tournaments)
    people = sorted({person for own in rights.values() for person in own.people})
    return until_changed(
        tournaments,
        ("tasks", people, [each.weighings for each in tournaments]),
        lambda: [task for source in SOURCES for task in source(tournaments, rights)],
    )
