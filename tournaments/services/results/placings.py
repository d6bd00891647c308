"""The champion and everyone's placing, stored for lists and histories to read."""

from collections.abc import Mapping, Sequence

from league.rules.phrases import say
from tournaments.models import Entry, Stage
from tournaments.queries.results.tables import is_complete, placed_by_table, table_of
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.placings import leavers_last
from tournaments.rules.outcomes import PLAYED_KINDS
from tournaments.services.edits import Edit


def table_placings(stage: Stage, snapshot: Snapshot) -> dict[str, int]:
    """Empty while games remain, or if groups or seeds show that playoffs will come."""
    if stage.playoff_seeds or not is_complete(stage, snapshot):
        return {}
    rows = table_of(stage, snapshot)
    if len({row.group for row in rows}) != 1:
        return {}
    return placed_by_table(rows)


def set_placings(edit: Edit, last: Stage | None, placed: Mapping[str, int]) -> None:
    """`placed` are the last stage's teams."""
    snapshot = edit.snapshot
    tournament = edit.tournament
    placings = _all_placings(snapshot, last, placed) if last and placed else {}
    for entry in snapshot.entries:
        entry.placing = placings.get(entry.id)

    champion = next((entry for entry, place in placings.items() if place == 1), None)
    if champion == tournament.champion_id:
        return
    tournament.champion = snapshot.entry(champion)
    if champion:
        # Playoffs may yet be added to a table.
        kind = "champion.topped" if last and last.has_table else "champion.won"
        phrase = say(kind, team=tournament.champion, tournament=tournament)
        coaches = [entry.coach_id for entry in snapshot.entries]
        edit.notify(coaches, "champion", phrase, tournament)


def _all_placings(
    snapshot: Snapshot, last: Stage, placed: Mapping[str, int]
) -> dict[str, int]:
    """Teams that went out earlier follow, in table order. Those that left come last."""
    placings = dict(placed)
    stages = [last]
    while stages[-1].from_stage_id:
        stages.append(snapshot.source_of(stages[-1]))
        rows = table_of(stages[-1], snapshot)
        for row in sorted(rows, key=lambda row: row.overall_rank):
            placings.setdefault(row.entry, len(placings) + 1)
    leavers = [
        entry.id
        for entry in _withdrawn_from(snapshot, stages)
        if not _saw_it_out(snapshot, last, entry, placed)
    ]
    for entry in leavers:
        placings.setdefault(entry, len(placings) + 1)
    crowned = 1 in placed.values() and any(entry not in leavers for entry in placed)
    return leavers_last(placings, leavers, crowned)


def _withdrawn_from(snapshot: Snapshot, stages: Sequence[Stage]) -> list[Entry]:
    """In the order of their seeds, the latest stage's first."""
    withdrawn = {e.id: e for e in snapshot.entries if e.status == e.Status.WITHDRAWN}
    if not withdrawn:
        return []
    drawn = dict.fromkeys(
        participant.entry_id
        for stage in stages
        for participant in snapshot.participants(stage)
    )
    return [withdrawn[id] for id in drawn if id in withdrawn]


def _saw_it_out(
    snapshot: Snapshot, last: Stage, entry: Entry, placed: Mapping[str, int]
) -> bool:
    """A team that withdrew with nothing left to play for keeps the place it earned."""
    if entry.id not in placed:
        return False
    if last.has_table:
        field = snapshot.participants(last)
        return not any(p.withdrawn for p in field if p.entry_id == entry.id)
    if placed[entry.id] == 1:
        return True
    own = [game for game in snapshot.games(last) if entry in game.entries]
    results = [game.result for game in own if game.result]
    return bool(results) and results[-1].kind in PLAYED_KINDS
