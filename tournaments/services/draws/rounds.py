"""Rounds that are each paired when the last is over: Swiss, or a knockout."""

from collections.abc import Sequence
from functools import partial

from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from tournaments.models import Stage
from tournaments.models.matches import OVER
from tournaments.queries.draws.by_round import as_stored
from tournaments.queries.results.playable import check_not_closed
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.series import as_series
from tournaments.rules.brackets.slots import CannotDraw, Slot
from tournaments.rules.formats import by_round
from tournaments.services.draws.fixtures import add_games, remove_unplayed
from tournaments.services.draws.stages import publish_stage
from tournaments.services.draws.swiss import pair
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
    if not stage.paired_by_round:
        raise Conflict(f"{stage} is not paired round by round, as Swiss is.")
    if stage.ended:
        raise Conflict(f"{stage} has been ended. Reopen it to pair another round.")
    if unplayed := stage.matches.exclude(status__in=OVER, published=True).first():
        raise Conflict(
            f"The next round is paired from the results, and {unplayed} has none yet."
        )
    number = snapshot.highest("round", stage) + 1
    try:
        if stage.format == Stage.Format.SWISS:
            add_games(snapshot, stage, pair(snapshot, stage, number, allow_rematch))
        else:
            _add_knockout_round(snapshot, stage)
    except CannotDraw as error:
        raise Conflict(str(error), "allow_rematch") from None
    edit.on_save(partial(seat_new_round, stage))
    kind = "draw.round_paired_with_rematch" if allow_rematch else "draw.round_paired"
    edit.audit(stage, say(kind, round=number, stage=stage))
    if stage.from_stage_id or not stage.has_table:
        fill_stages(edit)
    return stage


def _add_knockout_round(snapshot: Snapshot, stage: Stage) -> None:
    games = snapshot.games(stage)
    earlier = [game.slot for game in games]
    seeded = [p.entry_id for p in snapshot.participants(stage) if p.entry_id]
    # A team that has left is paired last, so that it forfeits and takes no bye.
    withdrawn = snapshot.withdrawn
    ranking = sorted(seeded, key=lambda team: team in withdrawn)
    pairings = by_round.next_round(earlier, as_stored(games), ranking)
    add_games(snapshot, stage, knockout_round(stage, pairings), fed_by=earlier)


def knockout_round(stage: Stage, pairings: Sequence[Slot]) -> list[Slot]:
    """The round's games. Each pairing sends one team on."""
    rounds_left = len(by_round.games_by_round(len(pairings)))
    return as_series(pairings, lambda _: stage.series_length(rounds_left))


def discard_round(actor: Actor, stage: Stage) -> None:
    """Takes back the latest round, to be paired again after a correction."""
    with editing(actor, Action.DRAW, stage) as (edit, stage):
        number = edit.snapshot.highest("round", stage)
        if not stage.paired_by_round or number < 2:
            raise Conflict(
                "Only a round paired after the first can be discarded by itself."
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
