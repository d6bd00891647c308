"""Who meets whom in a Swiss round."""

from tournaments.models import Stage
from tournaments.queries.results.tables import table_of
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.slots import Entrant, Slot, Source
from tournaments.rules.brackets.sources import from_json
from tournaments.rules.formats.swiss import pair_round
from tournaments.rules.standings import Row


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
