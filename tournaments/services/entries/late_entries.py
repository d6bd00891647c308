"""Teams that come in after the draw: as one more, or in another's place."""

from collections import Counter

from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from tournaments.models import Entry, Match, Participant, Stage
from tournaments.models.matches import Status
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.series import pairing_of, series_in
from tournaments.rules.brackets.slots import Bracket, CannotDraw, Entrant, Source
from tournaments.rules.brackets.sources import to_json
from tournaments.rules.formats.knockout import side_brackets
from tournaments.rules.formats.round_robin import late_entry, late_season_entry
from tournaments.services.draws.fixtures import (
    add_games,
    in_series,
    number_former_byes,
    remove_unplayed,
)
from tournaments.services.draws.pairings import SIDES
from tournaments.services.draws.participants import join
from tournaments.services.edits import Edit, editing
from tournaments.services.entries.attendance import leave
from tournaments.services.results.brackets import fill_stages
from tournaments.services.results.game_notices import first_game_messages
from tournaments.services.results.later_games import LaterGames


def enter_late(
    actor: Actor,
    stage: Stage,
    entry: Entry,
    group: str = "",
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
) -> Stage:
    """In a bracket the team takes a bye, and in a round robin its games are added.

    In Swiss it takes this round's bye if there is one, or else is paired next round.
    """
    with editing(actor, Action.DRAW, stage, trial=trial) as (edit, stage):
        snapshot = edit.snapshot
        entry = snapshot.get(entry)
        _check_may_join(snapshot, stage, entry)
        group = _group_for(snapshot, stage, entry, group)
        participant = join(snapshot, stage, entry, group)
        entry.status = Entry.Status.ENTERED
        if stage.format == Stage.Format.ROUND_ROBIN:
            _add_fixtures(edit, stage, entry, group)
        elif bye := _free_bye(snapshot, stage):
            bye.visitor_source = participant.source
            _redraw_side_brackets(snapshot, stage)
            number_former_byes(snapshot, stage)
        elif not stage.has_table:
            raise Conflict(
                f"{stage} has no bye left to take. "
                f"Let {entry} replace a team that is absent, or draw again."
            )
        edit.audit(stage, say("entry.came_late", team=entry, stage=stage))
        fill_stages(edit, later_games)
    return stage


def _check_may_join(snapshot: Snapshot, stage: Stage, entry: Entry) -> None:
    if stage.from_stage_id:
        raise Conflict(f"{stage} takes its teams from {snapshot.source_of(stage)}.")
    if stage.games_each:
        raise Conflict(
            f"Each team in {stage} has its {stage.games_each} games already. "
            f"Let {entry} replace a team that is absent, or draw again."
        )
    if entry.tournament_id != stage.tournament_id or entry.id in snapshot.withdrawn:
        raise Invalid(f"{entry} is not playing in {stage.tournament}.", "entry")
    if any(p.entry_id == entry.id for p in snapshot.participants(stage)):
        raise Conflict(f"{entry} is in {stage} already.", "entry")


def _group_for(snapshot: Snapshot, stage: Stage, entry: Entry, chosen: str) -> str:
    """The one chosen, or else the team's own division, or else the smallest."""
    sizes = Counter(p.group for p in snapshot.participants(stage) if not p.withdrawn)
    if chosen:
        if chosen not in sizes:
            raise Invalid(f"{stage} has no group called {chosen}.", "group")
        return chosen
    if stage.by_division:
        for name in (f"{entry.conference} {entry.division}", entry.division):
            if name in sizes:
                return name
    return min(sorted(sizes), key=lambda name: sizes[name], default="")


def _add_fixtures(edit: Edit, stage: Stage, entry: Entry, group: str) -> None:
    snapshot = edit.snapshot
    slots = [match.slot for match in snapshot.games(stage)]
    field = snapshot.participants(stage)
    try:
        if stage.by_division and stage.cross_division and group:
            rivals = {p.origin for p in field if p.group == group}
            added = late_season_entry(slots, entry.id, stage.legs, group, rivals)
        else:
            added = late_entry(slots, entry.id, stage.legs, group or None)
    except CannotDraw as error:
        raise Invalid(str(error)) from None
    withdrawn = snapshot.withdrawn
    gone: set[Source] = {p.origin for p in field if p.entry_id in withdrawn}
    wanted = [slot for slot in added if gone.isdisjoint((slot.home, slot.visitor))]
    games = add_games(snapshot, stage, wanted, stage.published)
    edit.messages.extend(first_game_messages(games))


def _redraw_side_brackets(snapshot: Snapshot, stage: Stage) -> None:
    """One more team is one more loser, and a fourth makes a game for third place."""
    if not (stage.consolation or stage.third_place):
        return
    games = snapshot.games(stage)
    main = [game.slot for game in games if game.bracket == Bracket.MAIN]
    pairings = [pairing_of(series) for series in series_in(main)]
    consolation = [game for game in games if game.bracket == Bracket.CONSOLATION]
    if any(game.has_begun for game in consolation):
        raise Conflict(
            "The consolation bracket has begun, so it has no room for another team. "
            "Let the late team replace one that is absent."
        )
    remove_unplayed(snapshot, consolation, "the consolation bracket")
    drawn = {game.bracket for game in snapshot.games(stage)}
    wanted = side_brackets(
        pairings, third_place=stage.third_place, consolation=stage.consolation
    )
    slots = [slot for slot in wanted if slot.bracket not in drawn]
    add_games(snapshot, stage, in_series(stage, slots), stage.published, fed_by=main)


def _free_bye(snapshot: Snapshot, stage: Stage) -> Match | None:
    """The weakest seed's bye, among teams that have not begun their next game."""
    number = snapshot.highest("round", stage) if stage.has_table else 1
    games = [game for game in snapshot.games(stage) if game.bracket == Bracket.MAIN]
    this_round = [game for game in games if game.round == number]
    if stage.has_table and not any(g.status == Status.READY for g in this_round):
        return None
    seeds = {
        p.entry_id: p.seed for p in snapshot.participants(stage) if not p.withdrawn
    }
    for game in games:
        if game.round > number and game.has_begun:
            seeds.pop(game.home_id, None)
            seeds.pop(game.visitor_id, None)
    free = [g for g in this_round if g.visitor_source is None and g.home_id in seeds]
    return max(free, key=lambda bye: seeds[bye.home_id], default=None)


def substitute(
    actor: Actor,
    entry: Entry,
    replacement: Entry,
    later_games: LaterGames | None = None,
    trial: Snapshot | None = None,
) -> Entry:
    """The replacement takes over the games that the team has yet to play."""
    with editing(actor, Action.DRAW, entry, trial=trial) as (edit, entry):
        snapshot = edit.snapshot
        replacement = snapshot.get(replacement)
        if replacement.tournament_id != entry.tournament_id or replacement == entry:
            raise Invalid(f"Choose another team in {edit.tournament}.", "replacement")
        if snapshot.participations(replacement):
            raise Conflict(f"{replacement} is in the draw already.", "replacement")
        for participant in snapshot.participations(entry):
            _hand_over(snapshot, participant, entry, replacement)
        replacement.status = Entry.Status.ENTERED
        replacement.seed = entry.seed
        replacement.division = entry.division
        replacement.conference = entry.conference
        leave(snapshot, entry)
        phrase = say(
            "entry.substituted",
            replacement=replacement,
            team=entry,
            tournament=edit.tournament,
        )
        edit.audit(entry, phrase)
        coaches = [entry.coach_id, replacement.coach_id]
        edit.notify(coaches, "substituted", phrase, replacement)
        fill_stages(edit, later_games)
    return replacement


def _hand_over(
    snapshot: Snapshot, participant: Participant, entry: Entry, replacement: Entry
) -> None:
    stage = snapshot.stage(participant.stage_id)
    source = to_json(Entrant(replacement.id), {})
    games = [game for game in snapshot.games(stage) if entry in game.entries]
    has_played = any(game.has_begun for game in games)
    if stage.from_stage_id or (has_played and not stage.has_table):
        raise Conflict(
            f"{entry} earned its place in {stage} by playing. "
            "To hand the team over with its record, change its coach instead."
        )
    for game in games:
        # A Swiss bye is a win, which stays with a team that has played.
        if game.has_begun or (has_played and not game.number):
            continue
        for side in SIDES:
            if getattr(game, side) == participant.source:
                setattr(game, side, source)
    if has_played:
        newcomer = join(snapshot, stage, replacement, participant.group)
        newcomer.conference = participant.conference
    else:
        participant.source = source
        participant.entry = replacement
        participant.withdrawn = False
