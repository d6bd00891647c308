"""Brings the games into line with what the resolver makes of the results."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from league.services.changes import Change
from tournaments.models import Match, Result, Stage, Tournament
from tournaments.models.matches import TO_PLAY, Status
from tournaments.queries.draws.pairings import is_drawn
from tournaments.queries.results.playable import check_not_closed
from tournaments.queries.results.tables import settled_places
from tournaments.queries.snapshot import Snapshot
from tournaments.rules import outcomes
from tournaments.rules.brackets.corrections import without_needless_keeps
from tournaments.rules.brackets.placings import placings
from tournaments.rules.brackets.resolver import (
    Filled,
    Occupant,
    Play,
    Resolution,
    Vacancy,
    resolve,
)
from tournaments.rules.brackets.slots import Slot, Source
from tournaments.rules.brackets.sources import to_json
from tournaments.rules.formats import by_round
from tournaments.rules.formats.advancement import separate_wild_cards
from tournaments.rules.outcomes import Kind, Outcome, Side
from tournaments.services.draws.participants import follow_entries
from tournaments.services.edits import Edit, edit_within
from tournaments.services.results.game_notices import (
    tell_of_lost_places,
    tell_of_new_teams,
)
from tournaments.services.results.later_games import LaterGames, keep_or_void, plays_in
from tournaments.services.results.placings import set_placings, table_placings
from tournaments.services.results.revivals import give_up_lost_places


def refill(
    change: Change,
    tournament: Tournament,
    later_games: LaterGames | None = None,
    changed: Match | None = None,
) -> None:
    """`fill_stages`, for a service that holds the lock and has saved its own change."""
    with edit_within(change, tournament) as edit:
        fill_stages(edit, later_games, changed and edit.snapshot.get(changed))


def fill_stages(
    edit: Edit, later_games: LaterGames | None = None, changed: Match | None = None
) -> None:
    """Runs after every change to results or teams.

    If only one match has `changed`, whatever cannot depend on it is left unread.
    """
    snapshot = edit.snapshot
    check_not_closed(edit.tournament)
    placed: dict[str, int] = {}
    for stage in snapshot.stages:
        if changed and stage.number < changed.stage.number:
            continue
        games = _games_to_fill(snapshot, stage, changed)
        placed = _fill_stage(edit, stage, games, later_games)
        voided = later_games is LaterGames.VOID
        if voided and stage.from_stage_id and snapshot.withdrawn:
            # A withdrawn team loses its place once its only games there are voided.
            placed = _fill_stage(edit, stage, games, LaterGames.KEEP)
    last = snapshot.stages[-1] if snapshot.stages else None
    if last is None or not last.published:
        placed = {}
    elif last.has_table:
        placed = table_placings(last, snapshot)
    set_placings(edit, last, placed)


def _games_to_fill(
    snapshot: Snapshot, stage: Stage, changed: Match | None
) -> list[Match]:
    if stage.from_stage_id or not stage.has_table:
        return snapshot.games(stage)
    if changed:
        # No game here takes its teams from another.
        return [changed] if changed.stage_id == stage.id else []
    if stage.format == Stage.Format.OPEN and not stage.ended:
        follow_entries(snapshot, stage)
    return snapshot.games(stage)


def _fill_stage(
    edit: Edit, stage: Stage, games: Sequence[Match], later_games: LaterGames | None
) -> dict[str, int]:
    """Returns a knockout's placings."""
    snapshot = edit.snapshot
    withdrawn = snapshot.withdrawn
    matches = {match.id: match for match in games}
    slots = [match.slot for match in games]
    before = {match.id: State.of(match) for match in games}
    places = settled_places(stage, snapshot) if stage.from_stage_id else {}
    seeds = []
    if stage.from_stage_id or stage.reseed:
        seeds = [participant.origin for participant in snapshot.participants(stage)]

    def resolver(plays: Mapping[str, Play]) -> Resolution:
        return resolve(slots, plays, withdrawn, places, seeds=seeds)

    plays = plays_in(snapshot, stage, games)
    resolution = resolver(plays)
    if resolution.displaced:
        graph = stage.graph(slots)
        plays = keep_or_void(edit, graph, matches, plays, resolver, later_games)
        resolution = resolver(plays)
    if stage.from_stage_id:
        moved = _seat_arrivals(snapshot, stage, places | _arrivals(slots, resolution))
        if moved and stage.wild_cards and not stage.has_table:
            not_begun = [match for match in games if match.id not in plays]
            _separate_wild_cards(snapshot, stage, not_begun)
            slots = [match.slot for match in games]
            resolution = resolver(plays)

    plays = without_needless_keeps(plays, resolver)
    for match in games:
        filled = resolution.matches[match.id]
        fill(snapshot, match, filled)
        match.kept = match.id in plays and plays[match.id].kept
        if filled.state == "forfeited":
            _give_walkover(snapshot, match, withdrawn)
    _follow_up(edit, games, before)
    if stage.format == Stage.Format.KNOCKOUT_BY_ROUND:
        return by_round.placings(slots, resolution)
    return {} if stage.has_table else placings(slots, resolution)


class State(NamedTuple):
    """How a game stood before it was filled."""

    teams: tuple[str | None, str | None]
    status: str
    result: str | None
    attempt: int

    @classmethod
    def of(cls, match: Match) -> "State":
        teams = (match.home_id, match.visitor_id)
        return cls(teams, match.status, match.result_id, match.attempt)


def _follow_up(edit: Edit, games: Sequence[Match], before: Mapping[str, State]) -> None:
    """Frees the boards and times that changed games cannot use, and tells coaches."""
    voided = []
    revived = []
    news = []
    for match in games:
        old = before[match.id]
        new = State.of(match)
        lost_a_team = old.status == Status.READY and new.status == Status.WAITING
        if lost_a_team or new.attempt != old.attempt:
            voided.append(match)
        elif match.to_play and old.status not in TO_PLAY:
            revived.append(match)
        if (new.teams, new.status, new.result) != (old.teams, old.status, old.result):
            news.append(match)
    give_up_lost_places(edit.snapshot, voided)
    give_up_lost_places(edit.snapshot, revived, restarted=True)
    old_teams = {match.id: before[match.id].teams for match in news}
    tell_of_lost_places(edit, news, old_teams)
    tell_of_new_teams(edit, news, old_teams)


def fill(snapshot: Snapshot, match: Match, filled: Filled) -> None:
    """Gives a game the teams and the status that the resolver found for it."""
    home = _team(filled.home)
    visitor = _team(filled.visitor)
    same_teams = (home, visitor) == (match.home_id, match.visitor_id)
    if not same_teams:
        match.home = snapshot.entry(home)
        match.visitor = snapshot.entry(visitor)
    still_postponed = (
        same_teams and match.status == Status.POSTPONED and filled.state == "ready"
    )
    if filled.state in ("waiting", "ready", "skipped") and not still_postponed:
        match.status = filled.state
        match.result = None
    if match.status != Status.READY and filled.state != "begun":
        match.interrupted_at = None


def _give_walkover(snapshot: Snapshot, match: Match, withdrawn: set[str]) -> None:
    """The result of a game that a withdrawal leaves unplayed."""
    outcome = _walkover(match, withdrawn)
    old = match.result
    # The score is not compared, so a new edition leaves earlier forfeits as they were.
    was = old and (old.home_id, old.visitor_id, old.kind, old.outcome.winner)
    if was != (match.home_id, match.visitor_id, outcome.kind, outcome.winner):
        fields = Result.fields_for(match, outcome)
        result = Result(**fields, automatic=True, reason="Withdrawal")
        match.result = snapshot.add(result)
        match.status = status_after(outcome)


def _walkover(match: Match, withdrawn: set[str]) -> Outcome:
    stage = match.stage
    if stage.withdrawals == Stage.Withdrawals.VOID:
        return outcomes.VOID
    if withdrawn >= {match.home_id, match.visitor_id}:
        return outcomes.DOUBLE_FORFEIT
    by = Side.HOME if match.home_id in withdrawn else Side.VISITOR
    return outcomes.forfeit(by, stage.tournament.rules.number("points.forfeit"))


def status_after(outcome: Outcome) -> Status:
    return Status.VOID if outcome.kind is Kind.VOID else Status.FINAL


def _arrivals(slots: Sequence[Slot], resolution: Resolution) -> dict[Source, Occupant]:
    """The team that came from each source. A kept game can overrule the table."""
    arrivals: dict[Source, Occupant] = {}
    for slot in slots:
        filled = resolution.matches[slot.key]
        arrivals[slot.home] = filled.home
        arrivals[slot.visitor] = filled.visitor
    return arrivals


def _seat_arrivals(
    snapshot: Snapshot, stage: Stage, teams: Mapping[Source, Occupant]
) -> bool:
    """Tells whether any place has another team than it had."""
    moved = False
    withdrawn = snapshot.withdrawn
    for participant in snapshot.participants(stage):
        team = _team(teams.get(participant.origin, Vacancy.UNKNOWN))
        if team != participant.entry_id:
            participant.entry_id = team
            participant.withdrawn = team in withdrawn
            moved = True
    return moved


def _separate_wild_cards(
    snapshot: Snapshot, stage: Stage, not_begun: Sequence[Match]
) -> None:
    earlier = snapshot.participants(snapshot.source_of(stage))
    pools = {p.entry_id: p.group for p in earlier if p.entry_id}
    pool_of: dict[Source, str | None] = {
        p.origin: pools[p.entry_id]
        for p in snapshot.participants(stage)
        if p.entry_id in pools
    }
    openers = [match for match in not_begun if is_drawn(match) and match.visitor_source]
    slots = separate_wild_cards([match.slot for match in openers], pool_of)
    for match, slot in zip(openers, slots, strict=True):
        match.home_source = to_json(slot.home, {})
        match.visitor_source = to_json(slot.visitor, {})


def _team(occupant: Occupant) -> str | None:
    return occupant if isinstance(occupant, str) else None
