"""Creates a tournament, and changes its settings."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any, TypedDict, Unpack

from django.core.exceptions import ValidationError
from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor, Edition, League
from league.models.leagues import validate_time_zone
from league.queries.access import acting_person, authorize, rights_in
from league.rules.access import Action, Role
from league.rules.phrases import say
from league.rules.rulebook import Base, Rulebook
from league.rules.words import day
from league.services.changes import Change, changing
from league.services.notices.notices import notify
from tournaments.models import Announcement, Entry, Tournament, TournamentRole
from tournaments.models.tournaments import AnyTournament
from tournaments.queries.scheduling.places import YEARS
from tournaments.services.announcements import post
from tournaments.services.committee import check_exceptions_fit
from tournaments.services.scheduling.changes import ATTEMPTS, KEPT_CHANGING, Basis
from tournaments.services.scheduling.date_changes import ScheduleMove

WEIGHT_LIMITS_MG = range(1_000, 20_001)


class TournamentDetails(TypedDict, total=False):
    starts_on: date | None
    ends_on: date | None
    venue: str
    description: str
    fee: Decimal
    how_to_pay: str
    time_zone: str
    game_minutes: int
    grace_minutes: int
    registration: str
    cap: int | None
    public: bool
    inspection_required: bool
    metal_check: bool
    copied_from: Tournament


class TournamentChanges(TournamentDetails, total=False):
    name: str
    archived: bool


def create_tournament(
    actor: Actor,
    league: League,
    name: str,
    rulebook: str = Base.ADVANCED,
    weight_limit_mg: int | None = None,
    **details: Unpack[TournamentDetails],
) -> Tournament:
    """`weight_limit_mg` is for an event whose limit is not the rulebook's."""
    authorize(actor, Action.CREATE_TOURNAMENT, AnyTournament(league))
    tournament = new_tournament(league, name, rulebook, **details)
    if weight_limit_mg:
        tournament.exceptions = _weight_exceptions(tournament.rules, weight_limit_mg)
    return save_new_tournament(actor, tournament)


def _weight_exceptions(rules: Rulebook, limit_mg: int) -> dict[str, int]:
    """A thrower or kicker may always weigh as much as a player."""
    if limit_mg not in WEIGHT_LIMITS_MG:
        raise Invalid("A weight limit is between 1 and 20 grams.", "weight_limit_g")
    limits = {
        "player.weight_g": limit_mg,
        "special.weight_g": max(limit_mg, rules.number("special.weight_g")),
    }
    return {key: mg for key, mg in limits.items() if mg != rules.number(key)}


def new_tournament(
    league: League, name: str, rulebook: str, **details: Unpack[TournamentDetails]
) -> Tournament:
    """Checked, but not saved."""
    check_first_day(details.get("starts_on"))
    edition = league.editions.newest(rulebook)
    details.setdefault("time_zone", league.time_zone)
    if league.solitaire:
        details.setdefault("registration", Tournament.Registration.CLOSED)
        details.setdefault("inspection_required", False)
    details.setdefault("inspection_required", edition.rules.flag("inspection.required"))
    tournament = Tournament(league=league, edition=edition, name=name, **details)
    _check_details(tournament)
    return tournament


@transaction.atomic
def save_new_tournament(actor: Actor, tournament: Tournament) -> Tournament:
    """A creator who could not otherwise run it becomes its director."""
    league = tournament.league
    creator = acting_person(actor, Action.CREATE_TOURNAMENT, AnyTournament(league))
    tournament.save()
    if not rights_in(actor, league).may(Action.EDIT_TOURNAMENT):
        TournamentRole.objects.create(
            tournament=tournament, person=creator, role=Role.DIRECTOR
        )
    with changing(actor, Action.EDIT_TOURNAMENT, tournament) as (change, tournament):
        change.audit(tournament, say("tournament.created", tournament=tournament))
    return tournament


def check_first_day(starts_on: date | None) -> None:
    if starts_on and starts_on.year not in YEARS:
        raise Invalid(
            f"The year {starts_on.year} cannot be right. Type all four digits.",
            "starts_on",
        )


def _check_details(tournament: Tournament) -> None:
    tournament.check_fields()
    if not tournament.ends_on:
        return
    if not tournament.starts_on:
        raise Invalid("Give a first day too, or leave the last day empty.", "ends_on")
    if tournament.ends_on < tournament.starts_on:
        raise Invalid("The last day cannot be before the first day.", "ends_on")
    if tournament.ends_on.year not in YEARS:
        raise Invalid(f"The year {tournament.ends_on.year} cannot be right.", "ends_on")


def last_day_from(tournament: Tournament, starts_on: date | None) -> date | None:
    """When it would end if it began on another day, and ran just as long."""
    check_first_day(starts_on)
    if starts_on and tournament.starts_on and tournament.ends_on:
        return starts_on + (tournament.ends_on - tournament.starts_on)
    return None


def people_in(tournament: Tournament) -> set[str | None]:
    """Its coaches, and the staff appointed to it."""
    entries = tournament.entries.exclude(status=Entry.Status.WITHDRAWN)
    coaches = entries.values_list("coach", flat=True)
    return {*coaches, *tournament.roles.values_list("person", flat=True)}


def schedule_move_for(
    tournament: Tournament, changes: Mapping[str, Any]
) -> ScheduleMove | None:
    """What could go along, if these changes give a new first day or time zone."""
    if not _check_new_dates(tournament, changes):
        return None
    starts_on = changes.get("starts_on", tournament.starts_on)
    time_zone = changes.get("time_zone", tournament.time_zone)
    return ScheduleMove(tournament, starts_on, time_zone)


def _check_new_dates(tournament: Tournament, changes: Mapping[str, Any]) -> bool:
    """Refuses a bad first day or time zone, and tells whether either is new."""
    starts_on = changes.get("starts_on", tournament.starts_on)
    time_zone = changes.get("time_zone", tournament.time_zone)
    if (starts_on, time_zone) == (tournament.starts_on, tournament.time_zone):
        return False
    check_first_day(starts_on)
    try:
        validate_time_zone(time_zone)
    except ValidationError as error:
        raise Invalid(error.messages[0], "time_zone") from None
    return True


def update_tournament(
    actor: Actor,
    tournament: Tournament,
    rulebook: str = "",
    move_schedule: bool = False,
    **changes: Unpack[TournamentChanges],
) -> Tournament:
    """With `move_schedule`, games, hours and deadlines follow a new day or zone."""
    if move_schedule:
        return _update_with_schedule(actor, tournament, rulebook, changes)
    with changing(actor, Action.EDIT_TOURNAMENT, tournament) as (change, tournament):
        _save_settings(change, tournament, rulebook, changes)
    return tournament


def _update_with_schedule(
    actor: Actor, tournament: Tournament, rulebook: str, changes: TournamentChanges
) -> Tournament:
    authorize(actor, Action.EDIT_TOURNAMENT, tournament)
    for _ in range(ATTEMPTS):
        basis = Basis.read(tournament)
        move = schedule_move_for(basis.tournament, changes)
        game_minutes = changes.get("game_minutes", basis.tournament.game_minutes)
        update = move.prepare(game_minutes) if move else None
        with changing(actor, Action.EDIT_TOURNAMENT, tournament) as (change, locked):
            if basis.still_stands(locked):
                _save_settings(change, locked, rulebook, changes)
                if update:
                    update.save(change)
                return locked
    raise Conflict(KEPT_CHANGING)


def _save_settings(
    change: Change, tournament: Tournament, rulebook: str, changes: TournamentChanges
) -> None:
    _check_new_dates(tournament, changes)
    old_day = tournament.starts_on
    if rulebook and rulebook != tournament.edition.base:
        edition = tournament.league.editions.newest(rulebook)
        _change_rulebook(change, tournament, edition)
        changes.setdefault(
            "inspection_required", edition.rules.flag("inspection.required")
        )
    if changes.get("starts_on", old_day) != old_day:
        changes.setdefault("ends_on", last_day_from(tournament, changes["starts_on"]))
    change.update(tournament, changes, _check_details)
    if old_day and tournament.starts_on != old_day and not tournament.champion_id:
        _tell_of_new_day(change, tournament, old_day)


def _change_rulebook(change: Change, tournament: Tournament, edition: Edition) -> None:
    played = tournament.matches.begun().with_teams().first()
    if played:
        raise Conflict(
            f"The rulebook cannot change now, because there has been play in {played}.",
            "rulebook",
        )
    check_exceptions_fit(tournament, edition, "rulebook")
    text = f"It will be played under {edition}, in place of {tournament.edition}."
    tournament.save_checked(edition=edition)
    post(change, tournament, Announcement.Kind.EDITION, text)


def _tell_of_new_day(change: Change, tournament: Tournament, old_day: date) -> None:
    old = day(old_day)
    if tournament.starts_on:
        new = day(tournament.starts_on)
        phrase = say("tournament.new_day", tournament=tournament, new=new, old=old)
    else:
        phrase = say("tournament.no_day", tournament=tournament, old=old)
    readers = people_in(tournament) - {change.person.id}
    notify(readers, "first_day_changed", phrase, tournament)
