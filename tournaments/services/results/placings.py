"""The champion and where everyone else finished, kept on the records for lists and histories to read."""

from collections.abc import Mapping

from league.services.notices.notices import notify
from tournaments.models import Entry, Stage, Tournament
from tournaments.queries.results.placings import placed_by_table
from tournaments.queries.results.tables import is_complete, table_of
from tournaments.rules.brackets.placings import leavers_last
from tournaments.rules.outcomes import PLAYED_KINDS


def table_placings(stage: Stage) -> dict[str, int]:
    """Empty while games remain, or if several groups or playoff seeds show that a playoff is to come."""
    rows = table_of(stage) if not stage.playoff_seeds and is_complete(stage) else []
    if len({row.group for row in rows}) != 1:
        return {}
    return placed_by_table(stage, rows)


def _all_placings(last: Stage, placed: Mapping[str, int]) -> dict[str, int]:
    """Those that went out of earlier stages follow, in their tables' order, and those that left come last."""
    placings, stages = dict(placed), [last]
    while earlier := stages[-1].from_stage:
        stages.append(earlier)
        for row in sorted(table_of(earlier), key=lambda row: row.overall_rank):
            placings.setdefault(row.entry, len(placings) + 1)
    withdrawn = last.tournament.entries.filter(
        status=Entry.Status.WITHDRAWN, participations__stage__in=stages
    )
    leavers = [
        entry.id
        for entry in withdrawn.distinct()
        if not _saw_it_out(last, entry, placed)
    ]
    for entry in leavers:
        placings.setdefault(entry, len(placings) + 1)
    crowned = 1 in placed.values() and any(entry not in leavers for entry in placed)
    return leavers_last(placings, leavers, crowned)


def _saw_it_out(last: Stage, entry: Entry, placed: Mapping[str, int]) -> bool:
    """A team that withdrew with nothing left to play for keeps the place that it earned."""
    if entry.id not in placed:
        return False
    if last.has_table:
        return not entry.participations.filter(stage=last, withdrawn=True).exists()
    final_game = (
        last.matches.of(entry).exclude(result=None).select_related("result").last()
    )
    played_it = (
        final_game and final_game.result and final_game.result.kind in PLAYED_KINDS
    )
    return placed[entry.id] == 1 or bool(played_it)


def save_placings(
    tournament: Tournament, last: Stage | None, placed: Mapping[str, int]
) -> None:
    """`placed` are the last stage's teams."""
    placings = _all_placings(last, placed) if last and placed else {}
    if placings:
        changed = [
            entry
            for entry in tournament.entries.all()
            if entry.placing != placings.get(entry.id)
        ]
        for entry in changed:
            entry.placing = placings.get(entry.id)
        # An upsert, since bulk_update is slow for hundreds of rows.
        Entry.objects.bulk_create(
            changed,
            update_conflicts=True,
            update_fields=["placing"],
            unique_fields=["id"],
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
            notify(
                coaches,
                "champion",
                f"{tournament.champion} {how} {tournament}.",
                tournament,
            )
