from collections.abc import Iterator, Mapping, Sequence

from games.models import Protest
from games.rules.protests import Level, bench
from league.models import Actor, Comment
from league.queries.access import rights_in
from league.queries.todos import Todo
from league.rules.access import Rights
from tournaments.models import Tournament


def staff_rights(protest: Protest) -> Rights:
    return rights_in(Actor(guest=protest.filed_by), protest.tournament)


def hearers(protest: Protest) -> list[str]:
    """Who is to rule next. It is nobody if the commissioner has a stake and the league has no deputy."""
    return bench(staff_rights(protest), protest.stakeholders, Level(protest.level))[1]


def protest_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    waiting = list(
        Protest.objects.filter(tournament__in=tournaments).open().with_details()
    )
    spoken = set(
        Comment.objects.filter(subject_id__in=[p.id for p in waiting]).values_list(
            "subject_id", "author"
        )
    )
    for protest in waiting:
        mine, verb = rights[protest.tournament_id], ""
        others = mine.people.intersection(protest.parties) - {protest.filed_by_id}
        if mine.has_stake(bench(mine, protest.stakeholders, Level(protest.level))[1]):
            verb = "Give a ruling"
        elif (
            protest.match
            and not protest.ruling
            and any((protest.id, coach) not in spoken for coach in others)
        ):
            verb = "Give your side"
        if verb:
            yield Todo(
                protest.tournament.name,
                f"{protest}, by {protest.filed_by}.",
                verb,
                protest.get_absolute_url(),
            )
