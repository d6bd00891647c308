"""Making a stage: its settings, its field and its games."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.db.models import Max

from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.people import same_name
from league.rules.access import Action
from league.rules.rulebook import Base
from league.rules.words import count
from league.services.changes import begin_change
from tournaments.models import Participant, Stage, Tournament
from tournaments.queries.draws.draws import seed_order
from tournaments.queries.results.playable import check_not_closed
from tournaments.rules.brackets.slots import (
    CannotDraw,
    Entrant,
    Field,
    Slot,
    check_size,
)
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import single_elimination
from tournaments.rules.formats.round_robin import round_robin, season
from tournaments.rules.formats.swiss import most_rounds
from tournaments.services.draws.fixtures import save_slots
from tournaments.services.draws.participants import field_from_table, rng, seat
from tournaments.services.draws.stages import (
    TABLE_SETTINGS,
    check_table_settings,
    publish_stage,
)
from tournaments.services.draws.swiss import pair
from tournaments.services.locks import lock_tournament
from tournaments.services.results.brackets import refill

Format = Stage.Format
MOST_STAGES = 20
FEED_SETTINGS = ("from_stage", "advance_per_pool", "wild_cards")
SETTINGS: Mapping[str, tuple[str, ...]] = {
    Format.SINGLE_ELIMINATION: ("third_place", "consolation", "reseed"),
    Format.DOUBLE_ELIMINATION: ("reset_final",),
    Format.ROUND_ROBIN: (
        "pools",
        "legs",
        "by_division",
        "cross_division",
        "weekly",
        *TABLE_SETTINGS,
    ),
    Format.SWISS: ("rounds", "weekly", *TABLE_SETTINGS),
    Format.OPEN: ("by_division", *TABLE_SETTINGS),
}


@transaction.atomic
def draw_stage(
    actor: Actor,
    tournament: Tournament,
    format: str,
    publish: bool = False,
    name: str = "",
    shuffle: bool = False,
    checked_in_only: bool = False,
    **settings: Any,
) -> Stage:
    """`shuffle` seeds the teams by lot. `settings` are the format's, and those of a stage fed by a table."""
    lock_tournament(tournament, *filter(None, [settings.get("from_stage")]))
    change = begin_change(actor, Action.DRAW, tournament)
    check_not_closed(tournament)
    stage = _new_stage(tournament, format, name, settings)
    try:
        field = (
            field_from_table(stage)
            if stage.from_stage
            else _entered(stage, shuffle, checked_in_only)
        )
        if format == Format.SWISS and not stage.rounds:
            stage.rounds = max(
                1, min((len(field) - 1).bit_length(), most_rounds(len(field)))
            )
        stage.save()
        participants = seat(stage, field)
        check_table_settings(stage)
        save_slots(stage, _slots(stage, participants))
    except CannotDraw as error:
        raise Invalid(str(error)) from None
    change.audit(
        stage,
        f"Drew {stage} for {count(len(field), 'team')}{', seeded by lot' * shuffle}.",
    )
    if publish:
        return publish_stage(actor, stage)
    if stage.from_stage:
        refill(change, tournament)
    return stage


def _new_stage(
    tournament: Tournament, format: str, name: str, settings: Mapping[str, Any]
) -> Stage:
    number = tournament.stages.aggregate(last=Max("number", default=0))["last"] + 1
    if number > MOST_STAGES:
        raise Conflict(f"A tournament has at most {MOST_STAGES} stages.")
    stage = Stage(tournament=tournament, number=number, format=format)
    own = (*SETTINGS[format], *(FEED_SETTINGS if settings.get("from_stage") else ()))
    if settings.get("ties") and not stage.has_table:
        raise Invalid("A knockout game needs a winner, so it cannot end level.", "ties")
    for key, value in settings.items():
        if key not in own and value not in (None, getattr(stage, key)):
            missing = (
                "a stage that has no from_stage"
                if key in FEED_SETTINGS
                else Format(format).label.lower()
            )
            raise Invalid(f"The setting “{key}” does not apply to {missing}.", key)
    stage.ties = stage.has_table and tournament.edition.base == Base.ADVANCED
    for key, value in settings.items():
        if value is not None:
            setattr(stage, key, value)
    stage.by_division &= (
        "by_division" in own and stage.pools == 1 and not stage.from_stage
    )
    stage.name = name or _free_name(tournament, _usual_name(stage))
    stage.check_fields()
    return stage


def _usual_name(stage: Stage) -> str:
    if not stage.has_table:
        return "Playoffs" if stage.from_stage else "Bracket"
    return (
        "Season"
        if stage.weekly
        else "Pools"
        if stage.pools > 1
        else stage.get_format_display()
    )


def _free_name(tournament: Tournament, name: str) -> str:
    taken = list(tournament.stages.values_list("name", flat=True))
    names = (
        name if number == 1 else f"{name} {number}"
        for number in range(1, len(taken) + 2)
    )
    return next(
        free for free in names if not any(same_name(free, other) for other in taken)
    )


def _entered(stage: Stage, shuffle: bool, checked_in_only: bool) -> Field:
    entries = [
        entry
        for entry in seed_order(stage.tournament)
        if entry.checked_in or not checked_in_only
    ]
    if shuffle:
        rng.shuffle(entries)
    return [Entrant(entry.id) for entry in entries]


def _slots(stage: Stage, participants: Sequence[Participant]) -> list[Slot]:
    field = [participant.origin for participant in participants]
    match stage.format:
        case Format.SINGLE_ELIMINATION:
            options = {key: getattr(stage, key) for key in SETTINGS[stage.format]}
            return single_elimination(field, **options)
        case Format.DOUBLE_ELIMINATION:
            return double_elimination(field, reset=stage.reset_final)
        case Format.ROUND_ROBIN:
            return sorted(
                _round_robins(stage, participants), key=lambda slot: slot.round
            )
        case Format.SWISS:
            return pair(stage, 1)
    check_size("Open play", len(field))
    return []


def _round_robins(stage: Stage, participants: Sequence[Participant]) -> list[Slot]:
    groups = defaultdict(list)
    for participant in participants:
        groups[participant.group].append(participant)
    if stage.by_division and len(groups) > 1:
        for name, members in groups.items():
            if len(members) == 1 and not stage.cross_division:
                raise CannotDraw(
                    f"{members[0].entry} is alone in “{name}”, so it has nobody to play. "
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
