"""Standings points that a director takes away or gives, with the reason."""

from django.urls import reverse

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from tournaments.models import Adjustment, Entry, Stage
from tournaments.queries.snapshot import Snapshot
from tournaments.services.edits import Edit, editing
from tournaments.services.results.brackets import fill_stages
from tournaments.services.results.later_games import LaterGames


def check_adjustable(stage: Stage) -> None:
    if not stage.has_table:
        raise Conflict(f"{stage} is a bracket, so it has no standings.")
    if not stage.win_points:
        settings = reverse("stage_table_settings", args=[stage.id])
        raise Conflict(
            f"The standings of {stage} do not go by points, so there are none to take. "
            "Give the points for a win first.",
            way_out=WayOut("Standings and tiebreakers", settings),
        )


def adjust(
    actor: Actor,
    stage: Stage,
    entry: Entry,
    points: int,
    reason: str,
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
) -> Adjustment:
    """A deduction has `points` below zero."""
    action = Action.CORRECT_RESULT
    with editing(actor, action, stage, entry.parties, trial) as (edit, stage):
        check_adjustable(stage)
        if entry.id not in (p.entry_id for p in edit.snapshot.participants(stage)):
            raise Invalid(f"{entry} is not playing in {stage}.", "entry")
        if not points:
            raise Invalid("No points would change nothing.", "points")
        adjustment = Adjustment(stage=stage, entry=entry, points=points, reason=reason)
        adjustment.check_fields()
        edit.snapshot.add(adjustment)
        _announce(edit, "adjustment.made", adjustment)
        fill_stages(edit, later_games)
    return adjustment


def lift_adjustment(
    actor: Actor,
    adjustment: Adjustment,
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
) -> None:
    action = Action.CORRECT_RESULT
    with editing(actor, action, adjustment, trial=trial) as (edit, adjustment):
        if not adjustment.lifted:
            adjustment.lifted = True
            _announce(edit, "adjustment.lifted", adjustment)
            fill_stages(edit, later_games)


def _announce(edit: Edit, kind: str, adjustment: Adjustment) -> None:
    stage = adjustment.stage
    phrase = say(
        kind,
        amount=adjustment.amount,
        team=adjustment.entry,
        stage=stage,
        reason=adjustment.reason,
    )
    edit.audit(stage, phrase)
    if stage.published:
        edit.notify(adjustment.parties, "points_adjusted", phrase, stage)
