"""The teams for a draw, and how far a stage has been paired."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Max

from tournaments.models import Entry, Stage, Tournament
from tournaments.rules.formats.seeding import in_seed_order


def seed_order(tournament: Tournament) -> list[Entry]:
    entries = tournament.entries.playing().select_related("coach")
    return in_seed_order(list(entries), lambda entry: entry.seed)


def latest_round(stage: Stage) -> int:
    return int(stage.matches.aggregate(last=Max("round", default=0))["last"])


def by_division(entries: Sequence[Entry]) -> list[tuple[str, str, list[Entry]]]:
    """Each conference and division, with its teams."""
    teams = defaultdict(list)
    for entry in entries:
        teams[entry.conference, entry.division].append(entry)
    return [(*names, teams[names]) for names in sorted(teams)]
