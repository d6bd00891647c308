"""Takes a person's name out of what a league has already written."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any

from django.db import models, transaction

from boardtime.records import records_of
from games.models import Sheet
from league.models import Actor, League, Person
from league.rules.access import Action
from league.rules.words import name_forms, replacing
from league.services.access import authorize
from league.services.people import name_key, update_person
from tournaments.services.locks import lock_whole_league

# A field that holds this much is for sentences. Shorter ones are names, codes and addresses.
PROSE = 255


@transaction.atomic
def change_person(actor: Actor, person: Person, **changes: Any) -> Person:
    authorize(actor, Action.MANAGE_PEOPLE, person.league)
    lock_whole_league(person.league)
    update_person(actor, person, **changes)
    if person.child:
        for form in name_forms(person.name):
            rename_teams(person, form, str(person))
    return person


def rename_teams(person: Person, old: str, new: str) -> None:
    """A team that is entered with no name of its own takes its coach's."""
    rewrite = replacing(old, new)
    for team in person.teams.all():
        team.save_checked(name=rewrite(team.name)[:100])
    for entry in person.entries.all():
        if (wanted := rewrite(entry.name)[:90]) == entry.name[:90]:
            continue
        taken = {name_key(other.name) for other in entry.tournament.entries.all()}
        names = (f"{wanted} ({number})" if number > 1 else wanted for number in count(1))
        name = next(name for name in names if name_key(name) not in taken)
        on_sheet = replacing(entry.name, name)
        entry.save_checked(name=name)
        for sheet in Sheet.objects.filter(models.Q(home=entry) | models.Q(visitor=entry)):
            sheet.state, sheet.clearance = _within([sheet.state, sheet.clearance], on_sheet)
            sheet.save()


def _within(value: Any, rewrite: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _within(each, rewrite) for key, each in value.items()}
    if isinstance(value, list):
        return [_within(each, rewrite) for each in value]
    return rewrite(value) if isinstance(value, str) else value


def rewrite_prose(league: League, old: str, new: str, others: Iterable[str]) -> None:
    """Reaches records that are otherwise never edited, such as rulings and the audit trail."""
    rewrite = _sparing(others, old, new)
    for rows, field in _prose_of(league):
        limit = rows.model._meta.get_field(field).max_length
        # SQLite's own matching ignores the case of ASCII letters only.
        for id, text in list(rows.filter(**{f"{field}__iregex": re.escape(old)}).values_list("pk", field)):
            rows.filter(pk=id).update(**{field: rewrite(text)[:limit]})


def _sparing(others: Iterable[str], old: str, new: str) -> Callable[[str], str]:
    """In a list such as "Zoe Marsh, Amy Lee", the words "Marsh, Amy" belong to two other people."""
    family, comma, given = old.lower().partition(", ")
    near = [
        name for name in others if name.lower().endswith(f" {family}") or name.lower().startswith(f"{given} ")
    ]
    rewrite = replacing(old, new)
    if not (comma and near):
        return rewrite
    spared = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, near))})(?!\w)", re.IGNORECASE)
    return lambda text: "".join(part if n % 2 else rewrite(part) for n, part in enumerate(spared.split(text)))


def _prose_of(league: League) -> Iterator[tuple[models.QuerySet[Any], str]]:
    for rows in records_of(league):
        for field in rows.model._meta.fields:
            if (
                isinstance(field, models.TextField | models.CharField)
                and (field.max_length or PROSE) >= PROSE
            ):
                yield rows, field.name
