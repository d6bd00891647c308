"""All that a station needs in order to go on without the network."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from inspections.models import Figure, MetalCheck, Substance
from inspections.queries.rosters.summaries import until_roster_changes
from inspections.queries.station.cards import cards
from inspections.queries.station.queue import team_progress
from inspections.queries.station.scales import latest_checks
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import allowed, checks_for, judge, measures_for
from inspections.rules.rosters import Kind, missing, noun
from league.rules.access import Rights
from league.rules.rulebook import Rulebook
from league.times import when
from tournaments.models import Entry, Tournament


def station_data(tournament: Tournament, rights: Rights) -> dict[str, Any]:
    rows = team_progress(tournament)
    trays = until_roster_changes([row.entry for row in rows], "tray", _trays)
    metal = _metal_checks(tournament)
    teams = [
        {
            "id": row.entry.id,
            "name": row.entry.name,
            "coach": row.entry.coach_id,
            "place": row.place,
            "called": row.called,
            "kickoff": when(row.kickoff, tournament.zone) if row.kickoff else "",
            "cleared": row.cleared,
            "metal": metal[row.entry.id],
            "figures": trays[row.entry.id],
        }
        for row in rows
    ]
    return {
        "teams": teams,
        "metal_check": tournament.metal_check,
        "scales": [
            {
                "id": check.id,
                "scale": check.scale,
                "passed": check.passed,
                "when": when(check.created_at, tournament.zone),
            }
            for check in latest_checks(tournament)
        ],
        "small_club": rights.small_club,
        "minimums": [
            {
                "kind": sort.kind,
                "uniform": sort.uniform,
                "least": least,
                "noun": noun(sort),
            }
            for sort, least in missing([], tournament.rules).items()
        ],
        "kinds": {kind.value: _rules_for(kind, tournament.rules) for kind in Kind},
        "substances": [
            each.with_conditions for each in Substance.objects.approved_for(tournament)
        ],
    }


def _metal_checks(tournament: Tournament) -> dict[str, list[dict[str, Any]]]:
    """By the id of the entry."""
    checks = MetalCheck.objects.filter(entry__tournament=tournament)
    covers = defaultdict(list)
    for check_id, figure_id in checks.exclude(covers=None).values_list("id", "covers"):
        covers[check_id].append(figure_id)
    metal = defaultdict(list)
    for check in checks.prefetch_related("figures"):
        metal[check.entry_id].append(
            {
                "step": check.step,
                "figures": [figure.id for figure in check.figures.all()],
                "covers": covers[check.id],
                "note": check.note,
            }
        )
    return metal


def _trays(entries: Collection[Entry]) -> dict[str, list[dict[str, Any]]]:
    trays: dict[str, list[dict[str, Any]]] = {entry.id: [] for entry in entries}
    by_id = {entry.id: entry for entry in entries}
    figures = list(
        Figure.objects.filter(entry__in=entries, withdrawn=False).with_history()
    )
    for figure in figures:
        figure.entry = by_id[figure.entry_id]
    for card in cards(figures):
        trays[card["entry"]].append(card)
    return trays


def _rules_for(kind: Kind, rules: Rulebook) -> dict[str, Any]:
    measures = {}
    for rule in measures_for(kind):
        measure, bounds = MEASURES[rule], judge(rule, 0, kind, rules)
        measures[rule] = {
            "label": measure.label,
            "unit": measure.unit.symbol,
            "limit": bounds.limit,
            "least": bounds.least,
            "allowed": allowed(rule, kind, rules),
        }
    return {"measures": measures, "checks": checks_for(kind, rules)}
