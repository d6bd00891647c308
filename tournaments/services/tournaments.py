from collections.abc import Mapping
from dataclasses import asdict
from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor, Edition, League
from league.models.leagues import validate_time_zone
from league.queries.access import authorize, rights_in
from league.rules.access import Action, Role
from league.rules.rulebook import BadRulebook, Base
from league.rules.rulebook.amendments import check_changes, differences
from league.rules.words import day
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import (
    Announcement,
    Board,
    Entry,
    Timetable,
    Tournament,
    TournamentRole,
    Window,
)
from tournaments.models.tournaments import AnyTournament
from tournaments.queries.roles import appointing
from tournaments.queries.scheduling.drafts import YEARS
from tournaments.rules.brackets.slots import MOST_ENTRANTS
from tournaments.services.announcements import post
from tournaments.services.committee import check_exceptions_fit
from tournaments.services.entries.entries import enter
from tournaments.services.locks import lock_tournament
from tournaments.services.roles import appoint
from tournaments.services.scheduling.date_changes import ScheduleMove
from tournaments.services.scheduling.windows import add_window

COPIED = (
    "venue",
    "time_zone",
    "game_minutes",
    "grace_minutes",
    "registration",
    "cap",
    "public",
    "inspection_required",
    "metal_check",
)


@transaction.atomic
def create_tournament(
    actor: Actor,
    league: League,
    name: str,
    rulebook: str = Base.ADVANCED,
    **details: Any,
) -> Tournament:
    creator = begin_change(
        actor, Action.CREATE_TOURNAMENT, AnyTournament(league)
    ).person
    check_first_day(details.get("starts_on"))
    edition = league.editions.newest(rulebook)
    defaults = {
        "time_zone": league.time_zone,
        "inspection_required": edition.rules.flag("inspection.required"),
    }
    tournament = Tournament(league=league, edition=edition).save_checked(
        name=name, **(defaults | details)
    )
    if not rights_in(actor, league).may(Action.EDIT_TOURNAMENT):
        TournamentRole.objects.create(
            tournament=tournament, person=creator, role=Role.DIRECTOR
        )
    begin_change(actor, Action.EDIT_TOURNAMENT, tournament).audit(
        tournament, f"Created {tournament}."
    )
    return tournament


@transaction.atomic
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
    authorize(actor, Action.EDIT_TOURNAMENT, source)
    details = {key: getattr(source, key) for key in COPIED}
    copy = create_tournament(
        actor,
        source.league,
        name,
        source.edition.base,
        starts_on=starts_on,
        copied_from=source,
        **details,
    )
    change = begin_change(actor, Action.EDIT_TOURNAMENT, copy)
    change.audit(copy, f"Copied {copy} from {source}.")
    Board.objects.bulk_create(
        Board(tournament=copy, name=board.name) for board in source.boards.all()
    )
    _copy_hours(actor, source, copy)
    _copy_exceptions(change, source, copy)
    for limit in source.time_limits.all():
        copy.time_limits.create(kind=limit.kind, hours=limit.hours)
    for held in source.roles.select_related("person"):
        if rights_in(actor, copy).may(appointing(held.role)):
            appoint(actor, copy, held.person, Role(held.role))
    played = sorted(
        source.entries.playing().select_related("coach"),
        key=lambda e: e.placing or MOST_ENTRANTS,
    )
    twins = {}
    for seed, old in enumerate(played if teams else (), 1):
        details = {
            "seed": seed if old.placing else old.seed,
            "division": old.division,
            "conference": old.conference,
        }
        twins[old.id] = enter(change, copy, old.name, old.coach, **details)
    for one, other in source.kept_apart.pairs():
        if one in twins and other in twins:
            copy.kept_apart.create(one=twins[one], other=twins[other])
    return copy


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
        text = f"The exceptions of {source} do not fit today's rulebook, and are not kept. {error}"
        post(change, copy, Announcement.Kind.NEWS, text, tell=False)
        return
    copy.save_checked(exceptions=kept)
    changes = [asdict(change) for change in differences(usual, copy.rules)]
    post(
        change,
        copy,
        Announcement.Kind.EXCEPTION,
        f"Kept from {source}.",
        tell=False,
        changes=changes,
    )


def _copy_hours(actor: Actor, source: Tournament, copy: Tournament) -> None:
    """Playing hours and breaks keep their time by the hall's clock, whatever daylight saving does."""
    if rest := Timetable.of(source).rest_minutes:
        Timetable.of(copy).save_checked(rest_minutes=rest)
    windows, zone = (
        source.windows.filter(kind__in=(Window.Kind.HOURS, Window.Kind.BREAK)),
        source.zone,
    )
    if not (copy.starts_on and windows):
        return
    shift = copy.starts_on - (
        source.starts_on or windows[0].starts_at.astimezone(zone).date()
    )
    for window in windows:
        starts_at, ends_at = (
            at.astimezone(zone) + shift
            for at in (window.starts_at, window.span.ends_at)
        )
        add_window(actor, copy, window.kind, starts_at, ends_at)


def check_first_day(starts_on: date | None) -> None:
    if starts_on and starts_on.year not in YEARS:
        raise Invalid(
            f"The year {starts_on.year} cannot be right. Type all four digits.",
            "starts_on",
        )


def people_in(tournament: Tournament) -> set[str | None]:
    """Its coaches, and the staff appointed to it."""
    coaches = tournament.entries.exclude(status=Entry.Status.WITHDRAWN).values_list(
        "coach", flat=True
    )
    return {*coaches, *tournament.roles.values_list("person", flat=True)}


def schedule_move_for(
    tournament: Tournament, changes: Mapping[str, Any]
) -> ScheduleMove | None:
    """What could go along with these changes to the settings, if they give a new first day or time zone."""
    starts_on = changes.get("starts_on", tournament.starts_on)
    time_zone = changes.get("time_zone", tournament.time_zone)
    if (starts_on, time_zone) == (tournament.starts_on, tournament.time_zone):
        return None
    check_first_day(starts_on)
    try:
        validate_time_zone(time_zone)
    except ValidationError as error:
        raise Invalid(error.messages[0], "time_zone") from None
    return ScheduleMove(tournament, starts_on, time_zone)


@transaction.atomic
def update_tournament(
    actor: Actor,
    tournament: Tournament,
    rulebook: str = "",
    move_schedule: bool = False,
    **changes: Any,
) -> Tournament:
    """With `move_schedule`, the games, hours and deadlines follow a new first day or time zone."""
    lock_tournament(tournament)
    change = begin_change(actor, Action.EDIT_TOURNAMENT, tournament)
    old_day = tournament.starts_on
    move = schedule_move_for(tournament, changes)
    if rulebook and rulebook != tournament.edition.base:
        edition = tournament.league.editions.newest(rulebook)
        _change_rulebook(change, tournament, edition)
        changes.setdefault(
            "inspection_required", edition.rules.flag("inspection.required")
        )
    change.update(tournament, changes)
    if move and move_schedule:
        move.carry_out(change)
    if old_day and tournament.starts_on != old_day and not tournament.champion_id:
        _tell_of_new_day(change, tournament, old_day)
    return tournament


def _change_rulebook(change: Change, tournament: Tournament, edition: Edition) -> None:
    if played := tournament.matches.begun().with_teams().first():
        raise Conflict(
            f"The rulebook cannot change now, because there has been play in {played}.",
            "rulebook",
        )
    check_exceptions_fit(tournament, edition, "rulebook")
    text = f"It will be played under {edition}, in place of {tournament.edition}."
    tournament.save_checked(edition=edition)
    post(change, tournament, Announcement.Kind.EDITION, text)


def _tell_of_new_day(change: Change, tournament: Tournament, old_day: date) -> None:
    if tournament.starts_on:
        text = f"{tournament} now begins on {day(tournament.starts_on)}, not {day(old_day)}."
    else:
        text = (
            f"{tournament} no longer begins on {day(old_day)}. It has no new date yet."
        )
    notify(
        people_in(tournament) - {change.person.id},
        "first_day_changed",
        text,
        tournament,
    )
