"""Takes a person's name out of what a league has already written.

Sentences mention people by id, so this is for what people typed and for rows from
format 1. It is the one way that rulings and the audit trail ever change. The caller
holds the locks of the league and of all its tournaments.
"""

import re
from collections.abc import Collection, Iterable
from typing import Any

from django.db import models
from django.db.models import Q, QuerySet

from boardtime.records import records_of
from games.models import ScoreSheet, SheetEvent
from league.models import Email, Person, Team
from league.rules.names import Rewrite, name_key, renaming, unshared, without_addresses
from league.rules.phrases import with_typed_text
from tournaments.models import Entry

# Other people keep their names, teams are renamed separately, and signatures are bound
# to the exact words of a sheet's events.
LEFT_ALONE = (Person, Team, Entry, SheetEvent)
# A field of this length holds what people typed, and so do the SHORT_FIELDS.
WORDS_FROM = 100
SHORT_FIELDS = ("name", "division", "conference")
NOT_WORDS = ("path", "to", "hashed", "drawing", "cells", "calls", "narration")
# A value in stored JSON that the program reads, such as "home" or an id.
CODE = re.compile(r"[a-z0-9_.-]+")


def replace_name(
    person: Person, forms: Collection[str], new: str, addresses: Collection[str] = ()
) -> None:
    """Puts `new` in place of each form of the name, and removes the `addresses`."""
    league = person.league
    others = list(league.people.exclude(id=person.id))
    other_names = {name for other in others for name in (*other.names, str(other))}
    titles = _titles_sharing_a_word(person, forms)
    certain = unshared(forms, [*person.names, str(person)], other_names) - titles
    spared = {*other_names, *titles, *_other_teams(person, forms), new}
    rename_anywhere = renaming(certain, new, spared)
    own_addresses = set(addresses) - {other.email for other in others}

    def anywhere(text: str) -> str:
        return rename_anywhere(without_addresses(text, own_addresses))

    # A name that someone shares is replaced only in this person's own teams and lines.
    in_their_own = renaming(forms, new, spared)
    _rewrite_rows(
        league.audit.filter(subject_id=person.id), in_their_own, ["old_text", "words"]
    )
    shares_account = any(other.account_id == person.account_id for other in others)
    if person.account_id and not shares_account:
        own_lines = league.audit.filter(account=person.account_id)
        _rewrite_rows(own_lines, in_their_own, ["old_actor_name"])

    entries = Entry.objects.filter(tournament__league=league)
    _rewrite_rows(person.teams.all(), in_their_own)
    _rewrite_rows(league.teams.exclude(coach=person), anywhere)
    _rename_entries(entries.filter(coach=person), in_their_own)
    _rename_entries(entries.exclude(coach=person), anywhere)
    _rewrite_rows(entries, anywhere, ["division", "conference"])

    # Mail has no required link to a league, so it is not among the league's records.
    for rows in (*records_of(league), Email.objects.filter(person__league=league)):
        if rows.model not in LEFT_ALONE:
            _rewrite_rows(rows, anywhere)
    events = SheetEvent.objects.filter(sheet__match__tournament__league=league)
    _redact_notes(events, anywhere)
    # Format 1 stored a notice's words as its subject, perhaps cut off in mid-name.
    Email.objects.filter(notice__person__league=league).exclude(subject="").update(
        subject=""
    )


def _other_teams(person: Person, forms: Collection[str]) -> set[str]:
    """The teams that are not named after them, as in "Ann Lee-Tigers 14-7"."""
    without_name = renaming(forms, "")
    names = person.league.teams.values_list("name", flat=True)
    return {name for name in names if without_name(name) == name}


def _titles_sharing_a_word(person: Person, forms: Iterable[str]) -> set[str]:
    """Another coach's "Detroit Tigers" does not mean a coach known as "Tigers"."""
    words = {form for form in forms if " " not in form}
    league = person.league
    entries = Entry.objects.filter(tournament__league=league).exclude(
        Q(coach=person) | Q(coach=None)
    )
    titles = [record.name for record in (league, *league.tournaments.all(), *entries)]
    return {title for title in titles if words.intersection(title.split())}


def _rename_entries(entries: QuerySet[Entry], rewrite: Rewrite) -> None:
    """No two teams in a tournament have one name, so a second is numbered."""
    for entry in entries:
        wanted = rewrite(entry.name)
        if wanted == entry.name:
            continue
        taken = {name_key(other.name) for other in entry.tournament.entries.all()}
        name = _free_name(wanted[:90], taken)
        sheets = ScoreSheet.objects.filter(Q(home=entry) | Q(visitor=entry))
        _rewrite_rows(
            sheets, renaming([entry.name], name, taken), ["state", "clearance"]
        )
        entry.save_checked(name=name)


def _redact_notes(events: QuerySet[SheetEvent], rewrite: Rewrite) -> None:
    """Saves a copy to show, and leaves what was signed as it is."""
    noted = events.filter(details__icontains='"note"')
    for id, details, redacted in list(noted.values_list("id", "details", "redacted")):
        old = redacted or details
        new = _with_note_rewritten(old, rewrite)
        if new != old:
            SheetEvent.objects.filter(id=id).update(redacted=new)


def _with_note_rewritten(details: dict[str, Any], rewrite: Rewrite) -> dict[str, Any]:
    copy = dict(details)
    if copy.get("note"):
        copy["note"] = rewrite(copy["note"])
    # A correction holds the fields that it gives to another event.
    if copy.get("new_fields"):
        copy["new_fields"] = _with_note_rewritten(copy["new_fields"], rewrite)
    return copy


def _free_name(wanted: str, taken: Collection[str]) -> str:
    name = wanted
    number = 1
    while name_key(name) in taken:
        number += 1
        name = f"{wanted} ({number})"
    return name


def _rewrite_rows(
    rows: QuerySet[Any], rewrite: Rewrite, only: Collection[str] = ()
) -> None:
    fields = [field for field in rows.model._meta.fields if _holds_words(field)]
    for field in fields:
        if only and field.name not in only:
            continue
        for id, old in list(rows.values_list("pk", field.name)):
            if field.name == "words":
                new = old and with_typed_text(old, rewrite)
            elif isinstance(field, models.JSONField):
                new = _within_json(old, rewrite)
            else:
                new = rewrite(old)[: field.max_length]
            if new != old:
                rows.model._base_manager.filter(pk=id).update(**{field.name: new})


def _holds_words(field: "models.Field[Any, Any]") -> bool:
    """Found from the models, so that a new kind of record cannot be forgotten."""
    if field.name in NOT_WORDS:
        return False
    if isinstance(field, models.CharField):
        return field.name in SHORT_FIELDS or (field.max_length or 0) >= WORDS_FROM
    return isinstance(field, models.TextField | models.JSONField)


def _within_json(value: Any, rewrite: Rewrite) -> Any:
    if isinstance(value, dict):
        return {key: _within_json(each, rewrite) for key, each in value.items()}
    if isinstance(value, list):
        return [_within_json(each, rewrite) for each in value]
    if isinstance(value, str) and not CODE.fullmatch(value):
        return rewrite(value)
    return value
