"""The champion and where everyone else finished, kept on the records for lists and histories to read."""

from collections.abc import Mapping

from league.services.notices import notify
from tournaments.models import Entry, Stage, Tournament
from tournaments.services.tables import is_complete, table_of


def table_placings(stage: Stage) -> dict[str, int]:
    """Empty while games remain, or if several groups or playoff seeds show that a playoff is to come."""
    rows = table_of(stage) if not stage.playoff_seeds and is_complete(stage) else []
    if len({row.group for row in rows}) != 1:
        return {}
    return {row.entry: n for n, row in enumerate(sorted(rows, key=lambda row: (row.withdrawn, row.rank)), 1)}


def save_placings(tournament: Tournament, last: Stage | None, placed: Mapping[str, int]) -> None:
    """`placed` are the last stage's teams. Those that went out earlier follow, in their tables' order."""
    placings, stage = dict(placed), last
    while placed and stage and (stage := stage.from_stage):
        for row in sorted(table_of(stage), key=lambda row: row.overall_rank):
            placings.setdefault(row.entry, len(placings) + 1)
    if placings:
        changed = [entry for entry in tournament.entries.all() if entry.placing != placings.get(entry.id)]
        for entry in changed:
            entry.placing = placings.get(entry.id)
        # An upsert, since bulk_update is slow for hundreds of rows.
        Entry.objects.bulk_create(
            changed, update_conflicts=True, update_fields=["placing"], unique_fields=["id"]
        )
    else:
        tournament.entries.exclude(placing=None).update(placing=None)

    champion = next((entry for entry, place in placings.items() if place == 1), None)
    if champion != tournament.champion_id:
        tournament.champion_id = champion
        tournament.save(update_fields=["champion"])
        if tournament.champion:
            coaches = tournament.entries.values_list("coach", flat=True)
            # Playoffs may yet be added to a table.
            how = "finished top of the table in" if last and last.has_table else "won"
            notify(coaches, "champion", f"{tournament.champion} {how} {tournament}.", tournament)
