"""The rounds of a Swiss stage, each paired when the last is over."""

from django.db import transaction

from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.services.changes import begin_change
from league.services.notices.notices import notify
from tournaments.models import Stage
from tournaments.models.matches import OVER
from tournaments.queries.draws.swiss import latest_round
from tournaments.queries.results.tables import table_of
from tournaments.rules.brackets.slots import CannotDraw, Entrant, Slot, Source
from tournaments.rules.brackets.sources import from_json
from tournaments.rules.formats.swiss import pair_round
from tournaments.services.draws.fixtures import delete_unplayed, save_slots
from tournaments.services.draws.stages import publish_stage
from tournaments.services.locks import lock_tournament
from tournaments.services.results.brackets import refill
from tournaments.services.scheduling.delays import seat_new_round


@transaction.atomic
def pair_next_round(
    actor: Actor, stage: Stage, publish: bool = False, allow_rematch: bool = False
) -> Stage:
    lock_tournament(stage.tournament, stage)
    change = begin_change(actor, Action.DRAW, stage.tournament)
    if stage.format != Stage.Format.SWISS:
        raise Conflict(f"{stage} is not a Swiss stage, so it has no rounds to pair.")
    if stage.ended:
        raise Conflict(f"{stage} has been ended. Reopen it to pair another round.")
    if unplayed := stage.matches.exclude(status__in=OVER, published=True).first():
        raise Conflict(
            f"The next round is paired from the results, and {unplayed} has none yet."
        )
    number = latest_round(stage) + 1
    try:
        save_slots(stage, pair(stage, number, allow_rematch))
    except CannotDraw as error:
        raise Conflict(str(error), "allow_rematch") from None
    seat_new_round(stage)
    change.audit(
        stage,
        f"Paired round {number} of {stage}{', allowing a rematch' * allow_rematch}.",
    )
    if publish:
        return publish_stage(actor, stage)
    if stage.from_stage_id:
        refill(change, stage.tournament)
    return stage


@transaction.atomic
def discard_round(actor: Actor, stage: Stage) -> None:
    """Takes back the latest round, so that it can be paired afresh after a correction or a withdrawal."""
    lock_tournament(stage.tournament, stage)
    change = begin_change(actor, Action.DRAW, stage.tournament)
    number = latest_round(stage)
    if stage.format != Stage.Format.SWISS or number < 2:
        raise Conflict("Only a Swiss round after the first can be discarded by itself.")
    matches = stage.matches.filter(round=number)
    told = [
        coach
        for match in matches.filter(published=True).with_teams()
        for coach in match.parties
    ]
    delete_unplayed(matches, f"round {number}")
    notify(
        told,
        "draw_discarded",
        f"{stage.tournament}: round {number} will be paired again.",
        stage,
    )
    change.audit(stage, f"Discarded round {number} of {stage}.")
    refill(change, stage.tournament)


def pair(stage: Stage, number: int, allow_rematch: bool = False) -> list[Slot]:
    """Pairs places in the field, since the first round may be drawn before their teams are known."""
    field = list(stage.participants.all())
    by_origin: dict[Source, str] = {p.origin: p.id for p in field}
    by_entry = {p.entry_id: p.id for p in field}
    ranking, records = [p.id for p in field], {}
    if number > 1:
        rows = [row for row in table_of(stage) if not row.withdrawn]
        ranking = [by_entry[row.entry] for row in rows]
        records = {
            by_entry[row.entry]: row.wins + row.ties / 2
            if row.table_points is None
            else row.table_points
            for row in rows
        }
    met = [
        [by_origin.get(from_json(source), "") for source in sources]
        for sources in stage.matches.values_list("home_source", "visitor_source")
    ]
    slots = pair_round(
        ranking,
        records,
        [(home, visitor) for home, visitor in met if visitor],
        [home for home, visitor in met if not visitor],
        number=number,
        rounds=stage.rounds or 0,
        allow_rematch=allow_rematch,
        apart=[
            (by_entry.get(a, ""), by_entry.get(b, ""))
            for a, b in stage.tournament.kept_apart.pairs()
        ],
    )
    origins: dict[Source, Source] = {
        Entrant(id): origin for origin, id in by_origin.items()
    }
    return [
        Slot(slot.key, number, origins[slot.home], origins.get(slot.visitor))
        for slot in slots
    ]
