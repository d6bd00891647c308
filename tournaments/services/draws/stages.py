"""A stage once it is drawn: publishing, its table's settings, ending and discarding."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import Max

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor
from league.rules.access import Action
from league.rules.words import listed
from league.services.changes import begin_change
from league.services.notices.notices import notify
from tournaments.models import Entry, Participant, Stage
from tournaments.models.matches import OVER
from tournaments.queries.results.tables import is_complete
from tournaments.rules.formats.swiss import most_rounds
from tournaments.rules.standings import CHOICES
from tournaments.services.draws.fixtures import delete_unplayed
from tournaments.services.locks import lock_tournament
from tournaments.services.results.brackets import refill
from tournaments.services.results.game_notices import announce
from tournaments.services.results.later_games import LaterGames

TABLE_SETTINGS = (
    *("ties", "tiebreaks", "win_points", "tie_points", "loss_points"),
    *("difference_cap", "forfeit_points", "playoff_seeds", "withdrawals"),
)


def check_table_settings(stage: Stage) -> None:
    stage.check_fields()
    steps, known = stage.tiebreaks, [key for key, _ in CHOICES]
    if steps != "nfl" and not (
        isinstance(steps, list) and all(step in (*known, "lot") for step in steps)
    ):
        raise Invalid(
            f"Give “nfl”, or a list of tie-breaks from {listed(known)}.", "tiebreaks"
        )
    if (
        stage.win_points
        and not stage.win_points >= stage.tie_points >= stage.loss_points
    ):
        raise Invalid(
            "A tie must be worth no more than a win, and no less than a loss.",
            "tie_points",
        )
    conferences = (
        list(stage.participants.values_list("conference", flat=True))
        if stage.playoff_seeds
        else []
    )
    for name in sorted(set(conferences)):
        if stage.playoff_seeds > (size := conferences.count(name)):
            raise Invalid(
                f"{name or stage} has {size} teams, so it cannot have {stage.playoff_seeds} playoff seeds.",
                "playoff_seeds",
            )


@transaction.atomic
def update_stage(
    actor: Actor, stage: Stage, later_games: LaterGames | None = None, **changes: Any
) -> Stage:
    lock_tournament(stage.tournament, stage)
    change = begin_change(actor, Action.DRAW, stage.tournament)
    if not stage.has_table and changes.keys() - {"name"}:
        raise Invalid(f"{stage} is a knockout, so it has no table to set up.")
    seeded = next(
        (later for later in stage.later.all() if later.takes_playoff_seeds), None
    )
    if (
        seeded
        and changes.get("playoff_seeds", stage.playoff_seeds) != stage.playoff_seeds
    ):
        raise Conflict(
            f"{seeded} is drawn for these seeds. Discard it first.", "playoff_seeds"
        )
    if changes.get("rounds", stage.rounds) != stage.rounds:
        _check_rounds(stage, changes["rounds"])
    if change.update(stage, changes, check_table_settings):
        _note_leavers(stage)
        refill(change, stage.tournament, later_games)
    return stage


def _check_rounds(stage: Stage, rounds: int | None) -> None:
    if stage.format != Stage.Format.SWISS:
        raise Invalid(
            f"{stage} is not a Swiss stage, so its rounds follow from its teams.",
            "rounds",
        )
    paired = stage.matches.aggregate(last=Max("round", default=1))["last"]
    teams = stage.participants.count()
    most = max(paired, most_rounds(teams))
    if rounds is None or not paired <= rounds <= most:
        raise Invalid(
            f"Choose from {paired} to {most} rounds: round {paired} is paired, and there are {teams} teams.",
            "rounds",
        )


def _note_leavers(stage: Stage) -> None:
    """A team that withdrew from a finished table has left it after all, if the table gets more games."""
    if stage.format in (Stage.Format.SWISS, Stage.Format.OPEN) and not is_complete(
        stage
    ):
        stage.participants.filter(entry__status=Entry.Status.WITHDRAWN).update(
            withdrawn=True
        )


@transaction.atomic
def replace_lots(
    actor: Actor,
    stage: Stage,
    entries: Sequence[Entry],
    reason: str,
    later_games: LaterGames | None = None,
) -> Stage:
    """The teams trade lots so that, wherever they are level on everything else, they stand in this order."""
    lock_tournament(stage.tournament, stage)
    change = begin_change(
        actor, Action.CORRECT_RESULT, stage.tournament, [e.coach_id for e in entries]
    )
    found = {p.entry_id: p for p in stage.participants.filter(entry__in=entries)}
    if not stage.has_table or not len(found) == len(entries) >= 2:
        raise Invalid(
            f"Name two or more teams in the table of {stage}, each once.", "entries"
        )
    for entry, lot in zip(entries, sorted(p.lot for p in found.values()), strict=True):
        found[entry.id].lot = lot
    Participant.objects.bulk_update(found.values(), ["lot"])
    text = f"In {stage} the lots now order {listed(entries)}. Reason: {reason}"
    change.audit(stage, text)
    notify([entry.coach_id for entry in entries], "lot_replaced", text, stage)
    refill(change, stage.tournament, later_games)
    return stage


@transaction.atomic
def publish_stage(actor: Actor, stage: Stage) -> Stage:
    """Publishes the stage, or a round that has been paired since."""
    tournament = stage.tournament
    lock_tournament(tournament, stage)
    change = begin_change(actor, Action.DRAW, tournament)
    if stage.from_stage and not stage.from_stage.published:
        raise Conflict(
            f"Publish {stage.from_stage} first, since {stage} takes its teams from it."
        )
    first_draft = stage.matches.filter(published=False).first()
    if first_draft or not stage.published:
        change.audit(
            stage,
            f"Published {first_draft.round_name} of {stage}."
            if first_draft and stage.published
            else f"Published {stage}.",
        )
        stage.save_checked(published=True).matches.update(published=True)
        if first_draft:
            announce(stage.matches.filter(position__gte=first_draft.position))
        refill(change, tournament)
    return stage


@transaction.atomic
def end_stage(
    actor: Actor,
    stage: Stage,
    ended: bool = True,
    later_games: LaterGames | None = None,
) -> Stage:
    """Says that open play or a Swiss stage gets no more games, which settles its table.

    Or takes that back.
    """
    lock_tournament(stage.tournament, stage)
    change = begin_change(actor, Action.DRAW, stage.tournament)
    if stage.format not in (Stage.Format.OPEN, Stage.Format.SWISS):
        raise Conflict(
            f"{stage} ends by itself, once every game has a result or is void."
        )
    if ended and (unplayed := stage.matches.exclude(status__in=OVER).first()):
        raise Conflict(
            f"{unplayed} has no result. Enter one or void the game, and then end {stage}."
        )
    if change.update(stage, {"ended": ended}):
        _note_leavers(stage)
        refill(change, stage.tournament, later_games)
    return stage


@transaction.atomic
def discard_stage(actor: Actor, stage: Stage) -> None:
    tournament = stage.tournament
    lock_tournament(tournament, stage)
    change = begin_change(actor, Action.DRAW, tournament)
    if later := stage.later.first():
        raise Conflict(
            f"{later} takes its teams from {stage}. Discard it first.",
            way_out=WayOut(f"Open {later}", later.get_absolute_url()),
        )
    delete_unplayed(stage.matches.all(), stage)
    if stage.published:
        coaches = stage.participants.values_list("entry__coach", flat=True)
        notify(
            coaches,
            "draw_discarded",
            f"{tournament}: the draw for {stage} was discarded.",
            tournament,
        )
    change.audit(stage, f"Discarded {stage}.")
    stage.delete()
    refill(change, tournament)
