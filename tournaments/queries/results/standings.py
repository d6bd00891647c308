"""A stage's tables and rounds, as a page shows them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import Q

from league.rules.words import count, listed
from tournaments.models import Entry, Match, Stage
from tournaments.models.entries import read_looks
from tournaments.queries.results.matches import placeholder
from tournaments.queries.results.played import played_games
from tournaments.queries.results.tables import (
    advancing,
    is_complete,
    passed_over,
    table_of,
)
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.outcomes import Kind, Side
from tournaments.rules.standings import LABELS, Row
from tournaments.rules.tallies import Tally, tallies


@dataclass(frozen=True)
class Standing:
    row: Row
    entry: Entry
    # It would play in a later stage, were the table to end like this.
    advances: bool
    passed_over: bool = False
    # Its place there can no longer change.
    qualified: bool = False
    across_groups: bool = False
    # These two are filled in by `with_form`.
    streak: str = ""
    group_record: str = ""

    @property
    def played(self) -> int:
        return self.row.played

    @property
    def why(self) -> str:
        explanation = (
            self.row.overall_explanation if self.across_groups else self.row.explanation
        )
        return explanation if self.played else ""

    @property
    def percentage(self) -> str:
        return f"{float(self.row.percentage):.3f}".removeprefix("0")

    @property
    def difference(self) -> str:
        difference = self.row.points_for - self.row.points_against
        return f"{difference:+}".replace("-", "−") if difference else "0"


@dataclass(frozen=True)
class Group:
    name: str
    standings: list[Standing]
    # The names of places whose teams are not known yet.
    to_come: list[str]


def _later(stage: Stage, snapshot: Snapshot, drafts: bool) -> list[Stage]:
    """A director sees who goes through before publishing the stage that they go to."""
    return [later for later in snapshot.fed_by(stage) if drafts or later.published]


def standings_of(
    stage: Stage, drafts: bool = False, snapshot: Snapshot | None = None
) -> list[Standing]:
    snapshot = snapshot or Snapshot(stage.tournament)
    rows = table_of(stage, snapshot)
    entries = {entry.id: entry for entry in snapshot.entries}
    read_looks(entries.values())
    through: set[object] = set()
    seated: set[object] = set()
    left_out: list[str] = []
    for later in _later(stage, snapshot, drafts):
        field = snapshot.participants(later)
        seated.update(participant.entry_id for participant in field)
        left_out += passed_over(later, snapshot)
        if not is_complete(stage, snapshot):
            through.update(advancing(later, field, rows).values())
    begun = {row.group for row in rows if row.played}
    return [
        Standing(
            row,
            entries[row.entry],
            advances=row.entry in seated
            or (row.group in begun and row.entry in through.difference(left_out)),
            passed_over=row.entry in left_out,
            qualified=row.entry in seated,
        )
        for row in rows
    ]


def with_form(stage: Stage, standings: Sequence[Standing]) -> list[Standing]:
    """Adds each team's streak, and its record against its own division or pool."""
    games = played_games(stage.matches.all())
    if stage.withdrawals == Stage.Withdrawals.VOID:
        gone = set(stage.participants.filter(withdrawn=True).values_list("entry"))
        games = [g for g in games if gone.isdisjoint([(g.home,), (g.visitor,)])]
    group_of = {standing.row.entry: standing.row.group for standing in standings}
    rivalries = [g for g in games if group_of.get(g.home) == group_of.get(g.visitor)]
    overall, in_group = tallies(games), tallies(rivalries)
    return [
        replace(
            standing,
            streak=overall.get(standing.row.entry, Tally()).streak,
            group_record=in_group.get(standing.row.entry, Tally()).record,
        )
        for standing in standings
    ]


def groups_of(stage: Stage, standings: Sequence[Standing]) -> list[Group]:
    groups: dict[str, Group] = {}

    def group(name: str | None) -> Group:
        return groups.setdefault(name or "", Group(stage.group_name(name), [], []))

    for standing in sorted(
        standings, key=lambda standing: standing.row.conference or ""
    ):
        group(standing.row.group).standings.append(standing)
    for participant in stage.participants.filter(entry=None).order_by("group", "seed"):
        group(participant.group).to_come.append(
            placeholder(participant.origin, stage, {})
        )
    for each in groups.values():
        each.standings.sort(key=lambda standing: standing.row.rank)
    return list(groups.values())


def wild_card_race(
    stage: Stage, standings: Sequence[Standing], drafts: bool, snapshot: Snapshot
) -> list[Standing]:
    """The teams just below the qualifying places, compared across groups."""
    fed = _later(stage, snapshot, drafts)
    later = next((later for later in fed if later.wild_cards), None)
    if later is None or len({standing.row.group for standing in standings}) < 2:
        return []
    race = [s for s in standings if (s.row.place or 0) > later.advance_per_pool]
    deepest = max((s.row.place or 0 for s in race if s.advances), default=0)
    return sorted(
        (replace(s, across_groups=True) for s in race if (s.row.place or 0) <= deepest),
        key=lambda s: s.row.overall_rank,
    )


def table_rules(stage: Stage) -> str:
    first = "win percentage, with a tie as half a win"
    if stage.format == Stage.Format.SWISS:
        first = "wins, with a tie as half a win"
    if stage.win_points:
        win, tie, loss = stage.win_points, stage.tie_points, stage.loss_points
        first = f"points: {win} for a win, {tie} for a tie and {loss} for a loss"
    if stage.touchdown_points:
        first += f", plus {stage.touchdown_points} for each touchdown"
    if stage.min_games:
        first += f". A team needs {count(stage.min_games, 'game')} to qualify"
    if stage.tiebreaks == "nfl":
        return f"Ordered by {first}. Ties are broken as in the NFL."
    steps = []
    for step in stage.tiebreaks:
        if step == "capped_point_difference":
            steps.append(f"point difference capped at {stage.difference_cap} a game")
        elif step != "lot":
            steps.append(LABELS[step].lower())
    steps.append("drawing lots")
    rules = f"Ordered by {first}. Ties are broken in turn by {listed(steps)}."
    if not stage.forfeit_points:
        rules += " Forfeit scores are left out of tiebreakers."
    return rules


def games_without_touchdowns(stage: Stage) -> list[Match]:
    """Where touchdowns earn points: the games in which some may have gone uncounted."""
    if not stage.touchdown_points:
        return []
    unknown = Q()
    for side in Side:
        scored = Q(**{f"result__{side}_score__gt": 0})
        counted = Q(**{f"result__stats__{side}__has_key": "touchdowns"})
        unknown |= scored & ~Q(id__in=stage.matches.filter(counted).values("id"))
    return list(stage.matches.filter(unknown, result__kind=Kind.PLAYED))


def rounds_of(matches: Sequence[Match], stage: Stage) -> list[tuple[int, list[Match]]]:
    rounds = defaultdict(list)
    for match in matches:
        # In open play a game has a week only if it was imported with one.
        loose = stage.format == Stage.Format.OPEN and not match.round_name.startswith(
            "Week "
        )
        rounds[0 if loose else match.round].append(match)
    return sorted(rounds.items())
