"""Everything that waits for one person, gathered from every app."""

from collections.abc import Iterable, Mapping, Sequence

from django.db.models import QuerySet
from django.urls import reverse

from boardtime.dashboard.deadlines.queries import deadline_todos
from games.queries.online.todos import online_todos
from games.queries.results import todos as game_todos
from inspections.queries import todos as inspection_todos
from league.models import Actor, League
from league.queries.access import rights_across
from league.queries.claims import claim_todos
from league.queries.committee import committee_todos
from league.queries.todos import Todo
from league.rules.access import Action, Rights
from tournaments.models import Tournament
from tournaments.queries.season_todos import season_todos
from tournaments.queries.todos import directors_todos
from tournaments.queries.versions import until_changed

# Most pressing first. Nearly all find nothing on most days, so they prefetch and do
# not join: a wide join is slow to build and plan even when it has no rows.
SOURCES = (
    inspection_todos.called_todos,
    deadline_todos,
    online_todos,
    *game_todos.SOURCES,
    *inspection_todos.SOURCES,
    directors_todos,
    season_todos,
)


def own_tournaments(actor: Actor) -> QuerySet[Tournament]:
    tournaments = Tournament.objects.involving(actor).current()
    return tournaments.select_related("league", "edition", "champion").prefetch_related(
        "roles", "league__roles"
    )


def own_leagues(actor: Actor) -> list[League]:
    return list(League.objects.joined_by(actor).prefetch_related("roles"))


def league_todos(actor: Actor, leagues: Sequence[League]) -> list[Todo]:
    return [
        *committee_todos(leagues, rights_across(actor, leagues)),
        *claim_todos(actor),
    ]


def first_tournament_todos(
    leagues: Sequence[League], rights: Mapping[str, Rights]
) -> list[Todo]:
    todos = []
    for league in leagues:
        may_create = rights[league.id].may(Action.CREATE_TOURNAMENT)
        if may_create and not league.tournaments.exists():
            text = "There is no season or tournament yet."
            url = reverse("tournament_create", args=[league.id])
            todos.append(Todo(league.name, text, "Create the first", url))
    return todos


def todos_for(actor: Actor, tournaments: Iterable[Tournament]) -> list[Todo]:
    tournaments = list(tournaments)
    return _todos(actor, tournaments, rights_across(actor, tournaments))


def todos_in(actor: Actor, tournament: Tournament, rights: Rights) -> list[Todo]:
    """For a page that has read both. It has some only for `own_tournaments`."""
    if tournament.archived or not rights.people:
        return []
    own_teams = tournament.entries.filter(coach__in=rights.people)
    if not (rights.may(Action.SEE_RECORDS) or own_teams.exists()):
        return []
    return _todos(actor, [tournament], {tournament.id: rights})


def _todos(
    actor: Actor, tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> list[Todo]:
    people = sorted({person for own in rights.values() for person in own.people})
    return until_changed(
        tournaments,
        ("todos", people, actor.at_most, [each.weighings for each in tournaments]),
        lambda: [todo for source in SOURCES for todo in source(tournaments, rights)],
    )
