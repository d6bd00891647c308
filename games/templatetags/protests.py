from django import template

from games.models import Protest
from games.queries.protests.protests import hearers
from league.models import Person
from tournaments.models import Deadline, DeadlineKind
from tournaments.queries.deadlines import deadline_of

register = template.Library()


@register.simple_tag
def who_rules(protest: Protest) -> list[Person]:
    return list(Person.objects.filter(id__in=hearers(protest)))


@register.simple_tag
def impartial_hearers(protest: Protest) -> list[Person]:
    return [each for each in who_rules(protest) if each.id not in protest.stakeholders]


@register.simple_tag
def appeal_deadline(protest: Protest) -> Deadline | None:
    return deadline_of(DeadlineKind.APPEAL, protest)
