"""The rounds of a Swiss stage, each paired when the last is over."""

from functools import partial

from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from tournaments.models import Stage
from tournaments.models.matches import OVER
from tournaments.queries.results.playable import check_not_closed
from tournaments.queries.results.tables import table_of
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.slots import CannotDraw, Entrant, Slot, Source
from tournaments.rules.brackets.sources import from_json
from tournaments.rules.formats.swiss import pair_round
from tournaments.rules.standings import Row
from tournaments.services.draws.fixtures import add_games, remove_unplayed
from tournaments.services.draws.stages import publish_stage
from tournaments.services.edits import Edit, edit_without_waiting, editing
from tournaments.services.results.brackets import fill_stages
from tournaments.services.scheduling.delays import seat_new_round


def pair_next_round(
    actor: Actor, stage: Stage, publish: bool = False, allow_rematch: bool = False
) -> Stage:
    add_round = partial(_add_round, allow_rematch=allow_rematch)
    stage = edit_without_waiting(actor, Action.DRAW, stage, add_round)
    # Publishing comes second, so that the notices give each game's board and time.
    return publish_stage(actor, stage) if publish else stage


def _add_round(edit: Edit, stage: Stage, allow_rematch: bool) -> Stage:
    snapshot = edit.snapshot
    check_not_closed(edit.tournament)
    if stage.format != Stage.Format.SWISS:
        raise Conflict(f"{stage} is not a Swiss stage, so it has no rounds to pair.")
    if stage.ended:
        raise Conflict(f"{stage} has been ended. Reopen it to pair another round.")
    if unplayed := stage.matches.exclude(status__in=OVER, published=True).first():
        raise Conflict(
            f"The next round is paired from the results, and {unplayed} has none yet."
        )
    number = snapshot.highest("round", stage) + 1
    try:
        add_games(snapshot, stage, pair(snapshot, stage, number, allow_rematch))
    except CannotDraw as error:
        raise Conflict(str(error), "allow_rematch") from None
    edit.on_save(partial(seat_new_round, stage))
    kind = "draw.round_paired_with_rematch" if allow_rematch else "draw.round_paired"
    edit.audit(stage, say(kind, round=number, stage=stage))
    if stage.from_stage_id:
        fill_stages(edit)
    return stage


def discard_round(actor: Actor, stage: Stage) -> None:
    """Takes back the latest round, to be paired again after a correction."""
    with editing(actor, Action.DRAW, stage) as (edit, stage):
        number = edit.snapshot.highest("round", stage)
        if stage.format != Stage.Format.SWISS or number < 2:
            raise Conflict(
                "Only a Swiss round after the first can be discarded by itself."
            )
        games = [game for game in edit.snapshot.games(stage) if game.round == number]
        remove_unplayed(edit.snapshot, games, f"round {number}")
        coaches = [coach for game in games if game.published for coach in game.parties]
        notice = say(
            "draw.round_was_discarded", tournament=edit.tournament, round=number
        )
        edit.notify(coaches, "draw_discarded", notice, stage)
        edit.audit(stage, say("draw.round_discarded", round=number, stage=stage))
        fill_stages(edit)


def pair(
    snapshot: Snapshot, stage: Stage, number: int, allow_rematch: bool = False
) -> list[Slot]:
    """Pairs participants, since round 1 may be drawn before their teams are known."""
    field = snapshot.participants(stage)
    by_origin: dict[Source, str] = {p.origin: p.id for p in field}
    by_entry = {p.entry_id: p.id for p in field}
    ranking = [p.id for p in field]
    records = {}
    if number > 1:
        rows = [row for row in table_of(stage, snapshot) if not row.withdrawn]
        ranking = [by_entry[row.entry] for row in rows]
        records = {by_entry[row.entry]: _record(row) for row in rows}
    met = []
    byes = []
    for sources in snapshot.game_values(stage, ("home_source", "visitor_source")):
        home, visitor = (by_origin.get(from_json(source), "") for source in sources)
        if visitor:
            met.append((home, visitor))
        else:
            byes.append(home)
    apart = [
        (by_entry.get(one, ""), by_entry.get(other, ""))
        for one, other in stage.tournament.kept_apart.pairs()
    ]
    slots = pair_round(
        ranking,
        records,
        met,
        byes,
        number=number,
        rounds=stage.rounds or 0,
        allow_rematch=allow_rematch,
        apart=apart,
    )
    origins: dict[Source, Source] = {Entrant(p.id): p.origin for p in field}
    return [
        Slot(slot.key, number, origins[slot.home], origins.get(slot.visitor))
        for slot in slots
    ]


def _record(row: Row) -> float:
    if row.table_points is None:
        return row.wins + row.ties / 2
    return row.table_points
