"""A stage's table, read from its results, and the teams that it sends on.

Given a snapshot, each of these answers for the tournament as it stands there.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from tournaments.models import Participant, Stage
from tournaments.models.matches import OVER, Status
from tournaments.queries.draws.by_round import rounds_to_pair
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.resolver import Occupant, Vacancy
from tournaments.rules.brackets.slots import Place, Slot, Source
from tournaments.rules.formats.advancement import places
from tournaments.rules.standings import Game, Row, Team, table

SCORE_FIELDS = (
    "result__home_id",
    "result__visitor_id",
    "result__home_score",
    "result__visitor_score",
    "result__winning_side",
    "result__kind",
    "result__stats",
)


def table_of(stage: Stage, snapshot: Snapshot | None = None) -> list[Row]:
    snapshot = snapshot or Snapshot(stage.tournament)
    teams = _teams(stage, snapshot)
    games = _games(stage, snapshot, teams)
    byes = []
    if stage.format == Stage.Format.SWISS:
        skipped = snapshot.game_values(
            stage, ("home_id", "visitor_id"), published=True, status=Status.SKIPPED
        )
        byes = [team for pair in skipped for team in pair if team in teams]
    return table(teams.values(), games, byes, stage.table_settings)


def _teams(stage: Stage, snapshot: Snapshot) -> dict[str, Team]:
    field = snapshot.participants(stage)
    left = snapshot.withdrawn.intersection(p.entry_id for p in field)
    played_on = _played_on(stage, snapshot) if left else set()
    if stage.withdrawals == Stage.Withdrawals.VOID:
        field = [p for p in field if not p.withdrawn]
    adjusted: Counter[str] = Counter()
    for adjustment in snapshot.adjustments(stage) if stage.win_points else ():
        adjusted[adjustment.entry_id] += adjustment.points
    return {
        p.entry_id: Team(
            p.entry_id,
            p.group or None,
            p.conference or None,
            p.lot,
            p.entry_id in left,
            p.entry_id in played_on,
            adjusted[p.entry_id],
        )
        for p in field
        if p.entry_id
    }


def _played_on(stage: Stage, snapshot: Snapshot) -> set[str]:
    """The teams that have begun a game in a stage that this one feeds."""
    return {
        entry.id
        for later in snapshot.fed_by(stage)
        for game in snapshot.games(later)
        if game.has_begun
        for entry in game.entries
    }


def _games(stage: Stage, snapshot: Snapshot, teams: Collection[str]) -> list[Game]:
    scores = snapshot.game_values(
        stage, SCORE_FIELDS, published=True, status=Status.FINAL
    )
    games = []
    for home, visitor, home_score, visitor_score, side, kind, stats in scores:
        if home not in teams or visitor not in teams:
            continue
        winner = {"home": home, "visitor": visitor}.get(side)
        home_stats = stats.get("home", {})
        visitor_stats = stats.get("visitor", {})
        games.append(
            Game(
                home,
                visitor,
                home_score,
                visitor_score,
                winner,
                kind,
                home_stats.get("yards"),
                visitor_stats.get("yards"),
                home_stats.get("touchdowns"),
                visitor_stats.get("touchdowns"),
            )
        )
    return games


def is_complete(stage: Stage, snapshot: Snapshot | None = None) -> bool:
    """Every game is over, and no more will be added."""
    if not stage.published:
        return False
    if stage.format == Stage.Format.OPEN and not stage.ended:
        return False
    snapshot = snapshot or Snapshot(stage.tournament)
    for game in snapshot.games_in_memory(stage):
        if game.status not in OVER or not game.published:
            return False
    if snapshot.unread_games(stage).exclude(status__in=OVER, published=True).exists():
        return False
    if stage.format == Stage.Format.SWISS and not stage.ended:
        return snapshot.highest("round", stage) == stage.rounds
    if stage.format == Stage.Format.KNOCKOUT_BY_ROUND:
        return not rounds_to_pair(stage, snapshot.games(stage))
    return True


def settled_groups(stage: Stage, snapshot: Snapshot) -> set[str | None]:
    """The groups whose order no game can still change. None is the whole table."""
    if is_complete(stage, snapshot):
        return {None, *(p.group for p in snapshot.participants(stage))}
    has_groups = stage.pools > 1 or stage.by_division
    if not (stage.published and stage.groups_stand_alone and has_groups):
        return set()
    slots = []
    over = set()
    games = snapshot.game_values(stage, ("id", "round", "group", "status"))
    for id, number, group, status in games:
        slots.append(Slot(id, number, None, None, group=group or None))
        if status in OVER:
            over.add(id)
    graph = stage.graph(slots)
    return {
        group
        for group in {slot.group for slot in slots}
        if all(slot.key in over for slot in graph.deciding_group(group))
    }


def settled_places(stage: Stage, snapshot: Snapshot) -> dict[Source, Occupant]:
    """Who takes each place in a later stage's field, as far as that is known."""
    earlier = snapshot.source_of(stage)
    field = snapshot.participants(stage)
    settled = settled_groups(earlier, snapshot)
    teams = advancing(stage, field, table_of(earlier, snapshot)) if settled else {}
    places: dict[Source, Occupant] = {}
    for participant in field:
        place = participant.origin
        known = None in settled or (isinstance(place, Place) and place.group in settled)
        places[place] = teams[place] if known else Vacancy.UNKNOWN
    return places


def passed_over(stage: Stage, snapshot: Snapshot) -> list[str]:
    """Teams that qualified for the stage, but lost their places to kept games."""
    seated = {participant.entry_id for participant in snapshot.participants(stage)}
    earned = settled_places(stage, snapshot).values()
    return [team for team in earned if isinstance(team, str) and team not in seated]


def advancing(
    stage: Stage, field: Sequence[Participant], rows: Sequence[Row]
) -> dict[Source, Occupant]:
    """Who takes each place in a later stage's field, if the table ended like this."""
    assert stage.from_stage_id
    taken = places(
        stage.from_stage_id,
        rows,
        stage.advance_per_pool,
        by_conference=stage.takes_playoff_seeds,
    )
    # Withdrawals can leave too few teams, and an empty place is a bye.
    return {
        participant.origin: taken.get(participant.origin, Vacancy.NOBODY)
        for participant in field
    }


def placed_by_table(rows: Sequence[Row]) -> dict[str, int]:
    """Each team's placing. If nobody played, nobody is first."""
    if len(rows) > 1 and not any(row.played for row in rows):
        return {row.entry: 2 for row in rows}
    if len({row.group for row in rows}) == 1:
        ordered = sorted(rows, key=lambda row: row.rank)
    else:
        ordered = sorted(rows, key=lambda row: row.overall_rank)
    return {row.entry: place for place, row in enumerate(ordered, 1)}
