"""Making a stage: its settings, its field and its games."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from django.urls import reverse

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor
from league.queries.people import same_name
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.rulebook import Base
from league.rules.words import count
from tournaments.models import Participant, Stage, Tournament
from tournaments.queries.draws.draws import seed_order
from tournaments.queries.results.playable import check_not_closed
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.series import check_length
from tournaments.rules.brackets.slots import (
    CannotDraw,
    Entrant,
    Field,
    Slot,
    Source,
)
from tournaments.rules.formats import by_round
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import single_elimination
from tournaments.rules.formats.round_robin import round_robin, season
from tournaments.rules.formats.set_seasons import set_season
from tournaments.rules.formats.swiss import most_rounds
from tournaments.services.draws.fixtures import add_games, in_series
from tournaments.services.draws.participants import field_from_table, rng, seat
from tournaments.services.draws.rounds import knockout_round
from tournaments.services.draws.stages import (
    OPEN_PLAY_SETTINGS,
    TABLE_SETTINGS,
    TableSettings,
    check_table_settings,
    publish_games,
)
from tournaments.services.draws.swiss import pair
from tournaments.services.edits import Edit, edit_without_waiting
from tournaments.services.results.brackets import fill_stages

Format = Stage.Format
MOST_STAGES = 20
FEED_SETTINGS = ("from_stage", "advance_per_pool", "wild_cards")
SERIES_SETTINGS = ("best_of", "last_rounds_best_of")
SETTINGS: Mapping[str, tuple[str, ...]] = {
    Format.SINGLE_ELIMINATION: (
        "third_place",
        "consolation",
        "reseed",
        *SERIES_SETTINGS,
    ),
    Format.DOUBLE_ELIMINATION: ("reset_final", *SERIES_SETTINGS),
    Format.KNOCKOUT_BY_ROUND: SERIES_SETTINGS,
    Format.ROUND_ROBIN: (
        "pools",
        "legs",
        "by_division",
        "cross_division",
        "weekly",
        "games_each",
        *TABLE_SETTINGS,
    ),
    Format.SWISS: ("rounds", "weekly", *TABLE_SETTINGS),
    Format.OPEN: ("by_division", *OPEN_PLAY_SETTINGS, *TABLE_SETTINGS),
}


class StageSettings(TableSettings, total=False):
    from_stage: Stage | None
    advance_per_pool: int
    wild_cards: int
    third_place: bool
    consolation: bool
    reseed: bool
    reset_final: bool
    best_of: int
    last_rounds_best_of: list[int]
    games_each: int | None
    pools: int
    legs: int
    by_division: bool
    cross_division: bool
    weekly: bool


def draw_stage(
    actor: Actor,
    tournament: Tournament,
    format: str,
    publish: bool = False,
    name: str = "",
    shuffle: bool = False,
    checked_in_only: bool = False,
    refuse_repeat: bool = False,
    **settings: Unpack[StageSettings],
) -> Stage:
    """`shuffle` seeds the teams by lot.

    `settings` are the format's, and those of a stage that a table feeds.
    """

    def draw(edit: Edit, tournament: Tournament) -> Stage:
        snapshot = edit.snapshot
        check_not_closed(tournament)
        if refuse_repeat:
            _check_not_drawn_already(snapshot, settings.get("from_stage"), name)
        stage = _new_stage(snapshot, format, name, settings)
        try:
            if stage.from_stage:
                field = field_from_table(snapshot, stage)
            else:
                field = _entered(stage, shuffle, checked_in_only)
            _add_stage(snapshot, stage, field)
        except CannotDraw as error:
            raise Invalid(str(error)) from None
        kind = "draw.made_by_lot" if shuffle else "draw.made"
        edit.audit(stage, say(kind, stage=stage, teams=count(len(field), "team")))
        if publish:
            publish_games(edit, stage)
        elif stage.from_stage:
            fill_stages(edit)
        return stage

    return edit_without_waiting(actor, Action.DRAW, tournament, draw)


def _check_not_drawn_already(
    snapshot: Snapshot, from_stage: Stage | None, name: str
) -> None:
    """A form can be sent twice, so a second stage for the same teams must be named."""
    for stage in snapshot.stages:
        if stage.from_stage_id != (from_stage and from_stage.id):
            continue
        unnamed_twin = not name and not stage.matches.begun().exists()
        if unnamed_twin or same_name(name, stage.name):
            discard = reverse("stage_discard", args=[stage.id])
            raise Conflict(
                f"{stage} is already drawn for these teams. "
                "To draw again, discard it first. To have both, "
                "give this stage a name of its own under Name and seeding.",
                way_out=WayOut(f"Discard {stage}", discard),
            )


def _new_stage(
    snapshot: Snapshot, format: str, name: str, settings: Mapping[str, Any]
) -> Stage:
    tournament = snapshot.tournament
    number = max((stage.number for stage in snapshot.stages), default=0) + 1
    if number > MOST_STAGES:
        raise Conflict(f"A tournament has at most {MOST_STAGES} stages.")
    stage = Stage(tournament=tournament, number=number, format=format)
    _check_settings_apply(stage, settings)
    stage.ties = stage.has_table and tournament.edition.base == Base.ADVANCED
    for key, value in settings.items():
        if value is not None:
            setattr(stage, key, value)
    if stage.from_stage:
        stage.from_stage = snapshot.get(stage.from_stage)
    if "by_division" not in SETTINGS[format] or stage.pools != 1 or stage.from_stage:
        stage.by_division = False
    stage.name = name or _free_name(snapshot, _usual_name(stage))
    stage.check_fields()
    return stage


def _check_settings_apply(blank: Stage, settings: Mapping[str, Any]) -> None:
    if settings.get("ties") and not blank.has_table:
        raise Invalid(
            "A bracket game needs a winner, so it cannot end in a tie.", "ties"
        )
    allowed = SETTINGS[blank.format]
    if settings.get("from_stage"):
        allowed += FEED_SETTINGS
    for key, value in settings.items():
        if key in allowed or value in (None, getattr(blank, key)):
            continue
        what = blank.get_format_display().lower()
        if key in FEED_SETTINGS:
            what = "a stage that has no from_stage"
        raise Invalid(f"The setting “{key}” does not apply to {what}.", key)


def _usual_name(stage: Stage) -> str:
    if not stage.has_table:
        return "Playoffs" if stage.from_stage else "Bracket"
    if stage.weekly:
        return "Season"
    if stage.pools > 1:
        return "Pools"
    return stage.get_format_display()


def _free_name(snapshot: Snapshot, usual: str) -> str:
    name = usual
    number = 1
    while any(same_name(name, stage.name) for stage in snapshot.stages):
        number += 1
        name = f"{usual} {number}"
    return name


def _add_stage(snapshot: Snapshot, stage: Stage, field: Field) -> None:
    if stage.format == Format.SWISS and not stage.rounds:
        # Enough rounds to leave one team unbeaten.
        enough = (len(field) - 1).bit_length()
        stage.rounds = max(1, min(enough, most_rounds(len(field))))
    for length in (stage.best_of, *stage.last_rounds_best_of):
        check_length(length)
    snapshot.add(stage)
    seat(snapshot, stage, field)
    check_table_settings(snapshot, stage)
    add_games(snapshot, stage, _slots(snapshot, stage))


def _entered(stage: Stage, shuffle: bool, checked_in_only: bool) -> Field:
    entries = [
        entry
        for entry in seed_order(stage.tournament)
        if entry.checked_in or not checked_in_only
    ]
    if shuffle:
        rng.shuffle(entries)
    return [Entrant(entry.id) for entry in entries]


def _slots(snapshot: Snapshot, stage: Stage) -> list[Slot]:
    participants = snapshot.participants(stage)
    field = [participant.origin for participant in participants]
    match stage.format:
        case Format.SINGLE_ELIMINATION:
            pairings = single_elimination(
                field,
                third_place=stage.third_place,
                consolation=stage.consolation,
                reseed=stage.reseed,
            )
            return in_series(stage, pairings)
        case Format.DOUBLE_ELIMINATION:
            return in_series(stage, double_elimination(field, reset=stage.reset_final))
        case Format.KNOCKOUT_BY_ROUND:
            return knockout_round(stage, by_round.first_round(field))
        case Format.ROUND_ROBIN if stage.games_each:
            slots = _set_seasons(stage, stage.games_each, participants)
            return sorted(slots, key=lambda slot: slot.round)
        case Format.ROUND_ROBIN:
            return sorted(
                _round_robins(stage, participants), key=lambda slot: slot.round
            )
        case Format.SWISS:
            return pair(snapshot, stage, 1)
    # Open play may begin with no teams, since it takes in each one that enters.
    return []


def _set_seasons(
    stage: Stage, games_each: int, participants: Sequence[Participant]
) -> list[Slot]:
    """Pools, and divisions that keep to themselves, each have a season of their own."""
    apart = stage.pools > 1 or not stage.cross_division
    seasons: dict[str, dict[Source, str]] = defaultdict(dict)
    for team in participants:
        seasons[team.group if apart else ""][team.origin] = team.group
    slots = []
    for name, divisions in sorted(seasons.items() or [("", {})]):
        try:
            slots += set_season(divisions, games_each, stage.legs)
        except CannotDraw as error:
            where = f"{stage.group_name(name)}: " if name else ""
            raise Invalid(f"{where}{error}", "games_each") from None
    return slots


def _round_robins(stage: Stage, participants: Sequence[Participant]) -> list[Slot]:
    groups = defaultdict(list)
    for participant in participants:
        groups[participant.group].append(participant)
    if stage.by_division and len(groups) > 1:
        for name, members in groups.items():
            if len(members) == 1 and not stage.cross_division:
                raise CannotDraw(
                    f"{members[0].entry} is alone in “{name}”, "
                    "so it has nobody to play. "
                    "Change its division, or let teams play across divisions."
                )
        teams = {
            name: [p.entry_id for p in members if p.entry_id]
            for name, members in sorted(groups.items())
        }
        return season(teams, stage.legs, stage.cross_division)
    return [
        slot
        for name, members in sorted(groups.items() or [("", [])])
        for slot in round_robin(
            [p.origin for p in members], legs=stage.legs, group=name or None
        )
    ]
