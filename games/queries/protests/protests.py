from collections.abc import Iterator, Mapping, Sequence

from django.db.models import Q

from games.models import Protest
from games.rules.protests import Level, bench, level_of
from league.errors import Forbidden
from league.models import Actor, Comment
from league.queries.access import authorize, rights_in
from league.queries.todos import Todo
from league.rules.access import Rights
from tournaments.models import DeadlineKind, Match, Tournament
from tournaments.queries.deadlines import check_open


def staff_rights(protest: Protest) -> Rights:
    """Rights that list who holds each role, whoever is asking."""
    return rights_in(Actor(guest=protest.filed_by), protest.tournament)


def hearers(protest: Protest) -> list[str]:
    """Who is to rule next: nobody, if the commissioner has a stake and no deputy."""
    return _hearers(staff_rights(protest), protest)


def _hearers(rights: Rights, protest: Protest) -> list[str]:
    _, people = bench(rights, protest.stakeholders, Level(protest.level))
    return people


def deciding_level(rights: Rights, protest: Protest) -> Level:
    """Anyone at the protest's level or above may rule, and does so at their own."""
    level = Level(protest.level)
    own = level_of(rights, protest.stakeholders)
    return own if own and own.rank > level.rank else level


def authorize_decider(actor: Actor, protest: Protest) -> Level:
    level = deciding_level(rights_in(actor, protest.tournament), protest)
    authorize(actor, level.action, protest.tournament, protest.stakeholders)
    return level


def level_above(level: Level) -> Level:
    if level.above is None:
        raise Forbidden(
            "Your ruling is the final one, so there is nobody to pass this to."
        )
    return level.above


def check_protest_window(rights: Rights, match: Match) -> None:
    """The window opens with a result, and binds only the game's coaches."""
    if match.result_id and rights.has_stake(match.parties):
        check_open(DeadlineKind.PROTEST, match)


def protest_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    staffed = [each for each in tournaments if rights[each.id].roles]
    people = {person for mine in rights.values() for person in mine.people}
    own = Q(home__coach__in=people) | Q(visitor__coach__in=people)
    protests = Protest.objects.filter(tournament__in=tournaments).open()
    waiting = list(protests.filter(own | Q(tournament__in=staffed)).with_details())
    if not waiting:
        return
    comments = Comment.objects.filter(subject_id__in=[each.id for each in waiting])
    spoken = set(comments.values_list("subject_id", "author"))
    for protest in waiting:
        mine = rights[protest.tournament_id]
        own_coaches = mine.people.intersection(protest.parties) - {protest.filed_by_id}
        silent = any((protest.id, coach) not in spoken for coach in own_coaches)
        if mine.has_stake(_hearers(mine, protest)):
            verb = "Give a ruling"
        elif protest.match and not protest.ruling and silent:
            verb = "Give your side"
        else:
            continue
        text = f"{protest}, by {protest.filed_by}."
        yield Todo(protest.tournament.name, text, verb, protest.get_absolute_url())
