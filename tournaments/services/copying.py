"""Copies a tournament, to run it again."""

from dataclasses import asdict, replace
from datetime import date

from django.db import transaction

from league.models import Actor
from league.rules.access import Action, Role
from league.rules.phrases import say
from league.rules.rulebook import BadRulebook
from league.rules.rulebook.amendments import check_changes, differences
from league.services.changes import Change, authorize_change, changing, lock, reload
from tournaments.models import (
    Announcement,
    Board,
    KeptApart,
    Timetable,
    Tournament,
    Window,
)
from tournaments.queries.roles import appointing
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.slots import MOST_ENTRANTS
from tournaments.services.announcements import post
from tournaments.services.edits import Edit
from tournaments.services.entries.entering import Entrants
from tournaments.services.roles import appoint
from tournaments.services.scheduling.windows import save_window
from tournaments.services.tournaments import (
    last_day_from,
    new_tournament,
    save_new_tournament,
)

COPIED_SETTINGS = (
    "venue",
    "description",
    "fee",
    "how_to_pay",
    "time_zone",
    "game_minutes",
    "grace_minutes",
    "registration",
    "cap",
    "public",
    "inspection_required",
    "metal_check",
)


def copy_tournament(
    actor: Actor,
    source: Tournament,
    name: str,
    starts_on: date | None = None,
    teams: bool = True,
) -> Tournament:
    """Its settings, exceptions, boards, hours and crew, under today's rulebook.

    With `teams` they come too, seeded by placing.
    """
    allowed = authorize_change(actor, Action.EDIT_TOURNAMENT, source)
    source = reload(source)
    settings = {field: getattr(source, field) for field in COPIED_SETTINGS}
    unsaved = new_tournament(
        source.league,
        name,
        source.edition.base,
        starts_on=starts_on,
        ends_on=last_day_from(source, starts_on),
        copied_from=source,
        **settings,
    )
    # The teams are the slow part, so they are worked out before the transaction.
    edit = _enter_teams(replace(allowed, scope=unsaved), source, unsaved, teams)
    prepared = edit.prepare()

    with transaction.atomic():
        copy = save_new_tournament(actor, unsaved)
        with changing(actor, Action.EDIT_TOURNAMENT, copy) as (change, copy):
            lock(copy.league)
            if reload(copy.league).version != source.league.version:
                # The league's people have changed in the meantime.
                edit = _enter_teams(change, source, copy, teams)
                prepared = edit.prepare()
            change.audit(copy, say("tournament.copied", copy=copy, source=source))
            _copy_setup(change, source, copy)
            edit.save(prepared)
    return copy


def _copy_setup(change: Change, source: Tournament, copy: Tournament) -> None:
    Board.objects.bulk_create(
        Board(tournament=copy, name=board.name) for board in source.boards.all()
    )
    _copy_hours(change, source, copy)
    _copy_exceptions(change, source, copy)
    for asked in source.questions.all():
        copy.questions.create(
            label=asked.label, choices=asked.choices, required=asked.required
        )
    for limit in source.time_limits.all():
        copy.time_limits.create(kind=limit.kind, hours=limit.hours)
    for held in source.roles.select_related("person"):
        if change.rights.may(appointing(held.role)):
            appoint(change.actor, copy, held.person, Role(held.role))


def _enter_teams(
    change: Change, source: Tournament, copy: Tournament, teams: bool
) -> Edit:
    """Nothing is saved until the edit is."""
    edit = Edit(change, Snapshot(copy))
    if not teams:
        return edit
    entrants = Entrants(edit)
    played = source.entries.playing().select_related("coach")
    in_order = sorted(played, key=lambda entry: entry.placing or MOST_ENTRANTS)
    copies = {}
    for place, old in enumerate(in_order, 1):
        copies[old.id] = entrants.enter(
            old.name,
            old.coach,
            seed=place if old.placing else old.seed,
            division=old.division,
            conference=old.conference,
        )
    pairs = [
        KeptApart(tournament=copy, one=copies[one], other=copies[other])
        for one, other in source.kept_apart.pairs()
        if one in copies and other in copies
    ]
    edit.on_save(lambda: KeptApart.objects.bulk_create(pairs))
    return edit


def _copy_exceptions(change: Change, source: Tournament, copy: Tournament) -> None:
    """Those for the whole event, except any that a newer edition has made the rule."""
    usual = copy.rules
    kept = {
        key: value
        for key, value in source.exceptions.items()
        if value != usual.values[key]
    }
    if not kept:
        return
    try:
        check_changes(usual, kept)
    except BadRulebook as error:
        text = (
            f"The exceptions of {source} do not fit today's rulebook, "
            f"and are not kept. {error}"
        )
        post(change, copy, Announcement.Kind.NEWS, text, tell=False)
        return
    copy.save_checked(exceptions=kept)
    changes = [asdict(amendment) for amendment in differences(usual, copy.rules)]
    text = f"Kept from {source}."
    post(change, copy, Announcement.Kind.EXCEPTION, text, tell=False, changes=changes)


def _copy_hours(change: Change, source: Tournament, copy: Tournament) -> None:
    """Playing hours and breaks keep their local time, whatever daylight saving does."""
    rest_minutes = Timetable.of(source).rest_minutes
    if rest_minutes:
        Timetable.of(copy).save_checked(rest_minutes=rest_minutes)
    windows = source.windows.filter(kind__in=(Window.Kind.HOURS, Window.Kind.BREAK))
    if not (copy.starts_on and windows):
        return
    zone = source.zone
    old_day = source.starts_on or windows[0].starts_at.astimezone(zone).date()
    shift = copy.starts_on - old_day
    for window in windows:
        starts_at = window.starts_at.astimezone(zone) + shift
        ends_at = window.span.ends_at.astimezone(zone) + shift
        save_window(
            change,
            Window(
                tournament=copy, kind=window.kind, starts_at=starts_at, ends_at=ends_at
            ),
        )
