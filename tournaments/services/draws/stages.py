"""A stage once it is drawn: publishing, its table's settings, ending, discarding."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict, Unpack

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import listed
from league.services.changes import changing
from league.services.notices.notices import notify
from tournaments.models import Entry, Stage
from tournaments.models.matches import OVER
from tournaments.queries.results.tables import is_complete
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.formats.swiss import most_rounds
from tournaments.rules.standings import CHOICES
from tournaments.services.draws.fixtures import remove_unplayed
from tournaments.services.edits import Edit, edit_within, edit_without_waiting, editing
from tournaments.services.results.brackets import fill_stages, refill
from tournaments.services.results.game_notices import first_game_messages
from tournaments.services.results.later_games import LaterGames

TABLE_SETTINGS = (
    "ties",
    "tiebreaks",
    "win_points",
    "tie_points",
    "loss_points",
    "touchdown_points",
    "difference_cap",
    "forfeit_points",
    "playoff_seeds",
    "withdrawals",
)
OPEN_PLAY_SETTINGS = ("max_games", "max_meetings", "min_games")
# The formats that get more games as they go on.
OPEN_ENDED = (Stage.Format.OPEN, Stage.Format.SWISS)


class TableSettings(TypedDict, total=False):
    rounds: int | None
    ties: bool
    tiebreaks: list[str]
    win_points: int | None
    tie_points: int
    loss_points: int
    touchdown_points: int
    max_games: int | None
    max_meetings: int | None
    min_games: int | None
    difference_cap: int
    forfeit_points: bool
    playoff_seeds: int
    withdrawals: str


class StageChanges(TableSettings, total=False):
    name: str


def check_table_settings(snapshot: Snapshot, stage: Stage) -> None:
    stage.check_fields()
    steps = stage.tiebreaks
    known = [key for key, _ in CHOICES]
    all_known = isinstance(steps, list) and all(s in (*known, "lot") for s in steps)
    if steps != "nfl" and not all_known:
        raise Invalid(
            f"Give “nfl”, or a list of tiebreakers from {listed(known)}.", "tiebreaks"
        )
    win = stage.win_points
    if win and not win >= stage.tie_points >= stage.loss_points:
        raise Invalid(
            "A tie must be worth no more than a win, and no less than a loss.",
            "tie_points",
        )
    if not win and (stage.touchdown_points or snapshot.adjustments(stage)):
        what = "Points for touchdowns" if stage.touchdown_points else "Deductions"
        raise Invalid(
            f"{what} need standings that go by points. Give the points for a win.",
            "win_points",
        )
    _check_open_play(snapshot, stage)
    sizes = Counter(p.conference for p in snapshot.participants(stage))
    for conference, size in sorted(sizes.items()):
        if stage.playoff_seeds > size:
            raise Invalid(
                f"{conference or stage} has {size} teams, "
                f"so it cannot have {stage.playoff_seeds} playoff seeds.",
                "playoff_seeds",
            )


def _check_open_play(snapshot: Snapshot, stage: Stage) -> None:
    for name in OPEN_PLAY_SETTINGS:
        if getattr(stage, name) and stage.format != Stage.Format.OPEN:
            raise Invalid(f"The setting “{name}” is only for open play.", name)
    if not stage.min_games:
        return
    if stage.max_games and stage.min_games > stage.max_games:
        raise Invalid(
            f"Nobody could qualify, since a team may play only {stage.max_games}.",
            "min_games",
        )
    opponents = len(snapshot.participants(stage)) - 1
    possible = opponents * (stage.max_meetings or 0)
    if 0 < possible < stage.min_games:
        raise Invalid(
            f"Nobody could qualify. With {opponents + 1} teams and that limit on "
            f"meetings, a team can play only {possible}.",
            "min_games",
        )


def update_stage(
    actor: Actor,
    stage: Stage,
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
    **changes: Unpack[StageChanges],
) -> Stage:
    with editing(actor, Action.DRAW, stage, trial=trial) as (edit, stage):
        snapshot = edit.snapshot
        if not stage.has_table and changes.keys() - {"name"}:
            raise Invalid(f"{stage} is a bracket, so it has no standings to set up.")
        if changes.get("playoff_seeds", stage.playoff_seeds) != stage.playoff_seeds:
            _check_seeds_unused(snapshot, stage)
        if changes.get("rounds", stage.rounds) != stage.rounds:
            _check_rounds(snapshot, stage, changes["rounds"])
        if edit.update(stage, changes):
            check_table_settings(snapshot, stage)
            _note_leavers(snapshot, stage)
            fill_stages(edit, later_games)
    return stage


def _check_seeds_unused(snapshot: Snapshot, stage: Stage) -> None:
    for later in snapshot.fed_by(stage):
        if later.takes_playoff_seeds:
            raise Conflict(
                f"{later} is drawn for these seeds. Discard it first.", "playoff_seeds"
            )


def _check_rounds(snapshot: Snapshot, stage: Stage, rounds: int | None) -> None:
    if stage.format != Stage.Format.SWISS:
        raise Invalid(
            f"{stage} is not a Swiss stage, so its rounds follow from its teams.",
            "rounds",
        )
    paired = snapshot.highest("round", stage) or 1
    teams = len(snapshot.participants(stage))
    most = max(paired, most_rounds(teams))
    if rounds is None or not paired <= rounds <= most:
        raise Invalid(
            f"Choose from {paired} to {most} rounds: "
            f"round {paired} is paired, and there are {teams} teams.",
            "rounds",
        )


def _note_leavers(snapshot: Snapshot, stage: Stage) -> None:
    """If a finished table gets more games, teams that withdrew since have left it."""
    if stage.format in OPEN_ENDED and not is_complete(stage, snapshot):
        withdrawn = snapshot.withdrawn
        for participant in snapshot.participants(stage):
            if participant.entry_id in withdrawn:
                participant.withdrawn = True


def replace_lots(
    actor: Actor,
    stage: Stage,
    entries: Sequence[Entry],
    reason: str,
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
) -> Stage:
    """The teams trade lots, and so stand in this order if nothing else decides."""
    coaches = [entry.coach_id for entry in entries]
    with editing(actor, Action.CORRECT_RESULT, stage, coaches, trial) as (edit, stage):
        field = {p.entry_id: p for p in edit.snapshot.participants(stage)}
        named = [field[entry.id] for entry in entries if entry.id in field]
        if not stage.has_table or len(entries) < 2 or len(set(named)) != len(entries):
            raise Invalid(
                f"Name two or more teams in the standings of {stage}, each once.",
                "entries",
            )
        lots = sorted(participant.lot for participant in named)
        for participant, lot in zip(named, lots, strict=True):
            participant.lot = lot
        phrase = say("draw.lots_replaced", stage=stage, teams=[*entries], reason=reason)
        edit.audit(stage, phrase)
        edit.notify(coaches, "lot_replaced", phrase, stage)
        fill_stages(edit, later_games)
    return stage


def publish_stage(actor: Actor, stage: Stage) -> Stage:
    """Publishes the stage, or a round that has been paired since."""
    return edit_without_waiting(actor, Action.DRAW, stage, publish_games)


def publish_games(edit: Edit, stage: Stage) -> Stage:
    if stage.from_stage_id:
        earlier = edit.snapshot.source_of(stage)
        if not earlier.published:
            raise Conflict(
                f"Publish {earlier} first, since {stage} takes its teams from it."
            )
    drafts = [game for game in edit.snapshot.games(stage) if not game.published]
    if not stage.published:
        phrase = say("draw.published", stage=stage)
    elif drafts:
        phrase = say("draw.round_published", round=drafts[0].round_name, stage=stage)
    else:
        return stage
    edit.audit(stage, phrase)
    stage.published = True
    for game in drafts:
        game.published = True
    edit.messages.extend(first_game_messages(drafts))
    fill_stages(edit)
    return stage


def end_stage(
    actor: Actor,
    stage: Stage,
    ended: bool = True,
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
) -> Stage:
    """Settles the table of open play or a Swiss stage, or takes that back."""
    with editing(actor, Action.DRAW, stage, trial=trial) as (edit, stage):
        if stage.format not in OPEN_ENDED:
            raise Conflict(
                f"{stage} ends by itself, once every game has a result or is void."
            )
        unplayed = [g for g in edit.snapshot.games(stage) if g.status not in OVER]
        if ended and unplayed:
            raise Conflict(
                f"{unplayed[0]} has no result. "
                f"Enter one or void the game, and then end {stage}."
            )
        if edit.update(stage, {"ended": ended}):
            _note_leavers(edit.snapshot, stage)
            fill_stages(edit, later_games)
    return stage


def discard_stage(actor: Actor, stage: Stage) -> None:
    with changing(actor, Action.DRAW, stage) as (change, stage):
        tournament = stage.tournament
        if later := stage.later.first():
            raise Conflict(
                f"{later} takes its teams from {stage}. Discard it first.",
                way_out=WayOut(f"Open {later}", later.get_absolute_url()),
            )
        with edit_within(change, tournament) as edit:
            remove_unplayed(edit.snapshot, edit.snapshot.games(stage), stage)
        if stage.published:
            coaches = stage.participants.values_list("entry__coach", flat=True)
            notice = say("draw.was_discarded", tournament=tournament, stage=stage)
            notify(coaches, "draw_discarded", notice, tournament)
        change.audit(stage, say("draw.discarded", stage=stage))
        stage.delete()
        refill(change, tournament)
