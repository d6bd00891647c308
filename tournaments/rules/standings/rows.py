"""The table itself: ranks within groups, the order across them, and playoff seeds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tournaments.rules.brackets.slots import CannotDraw
from tournaments.rules.standings.ordering import (
    Order,
    by_list,
    levels,
    nfl_division,
    nfl_wild_card,
)
from tournaments.rules.standings.records import (
    DEFAULT_TIEBREAKS,
    LOSS,
    TIE,
    WIN,
    Game,
    Records,
    Settings,
    Team,
    percentage,
)
from tournaments.rules.standings.tiebreaks import STEPS, Measures


@dataclass(frozen=True, slots=True)
class Row:
    entry: str
    group: str | None
    conference: str | None
    rank: int
    # Its rank among the teams of its group that can qualify. None if it cannot.
    place: int | None
    # Across groups: the winners, then the runners-up and so on, compared per game.
    # Teams that cannot qualify come last.
    overall_rank: int
    wins: int
    losses: int
    ties: int
    points_for: int
    points_against: int
    percentage: Fraction
    table_points: int | None
    # The tiebreaker that gave this rank, and its figures. Empty if it was not tied.
    decided_by: str | None
    explanation: str
    playoff_seed: int | None
    withdrawn: bool = False
    # The same, for its place among the teams of its rank in other groups.
    overall_explanation: str = ""
    touchdowns: int = 0
    adjustment: int = 0
    # How many more it must play to qualify.
    games_short: int = 0

    @property
    def played(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def record(self) -> str:
        return f"{self.wins}–{self.losses}" + (f"–{self.ties}" if self.ties else "")


def table(
    teams: Iterable[Team],
    games: Iterable[Game],
    byes: Iterable[str] = (),
    settings: Settings | None = None,
) -> list[Row]:
    """Rows by group name and rank. `byes` names a team once for each Swiss bye."""
    records = Records(teams, games, byes, settings or Settings())
    _check(records)
    measures = Measures(records)
    members = defaultdict(list)
    for team in sorted(
        records.teams.values(), key=lambda team: (team.group or "", team.entry)
    ):
        members[team.group].append(team.entry)
    groups = [_ranked(entries, measures) for entries in members.values()]
    competing = [
        [entry for entry in group if records.competes(entry)] for group in groups
    ]
    others = [
        [entry for entry in group if not records.competes(entry)] for group in groups
    ]
    places = {
        entry: place for group in competing for place, entry in enumerate(group, 1)
    }
    overall = _across(competing, measures) | _across(others, measures)
    seeds = _seeds(competing, measures)
    overall_ranks = {entry: rank for rank, entry in enumerate(overall, 1)}
    rows = []
    for group in groups:
        for rank, (entry, split) in enumerate(group.items(), 1):
            outings = records.outings[entry]
            had = Counter(outing.outcome for outing in outings)
            across = overall[entry]
            points = int(records.standing[entry]) if records.settings.points else None
            row = Row(
                entry=entry,
                group=records.teams[entry].group,
                conference=records.teams[entry].conference,
                rank=rank,
                place=places.get(entry),
                overall_rank=overall_ranks[entry],
                wins=had[WIN],
                losses=had[LOSS],
                ties=had[TIE],
                points_for=sum(outing.scored for outing in outings),
                points_against=sum(outing.allowed for outing in outings),
                percentage=percentage(outings),
                table_points=points,
                decided_by=split.step if split else None,
                explanation=split.explain(entry) if split else "",
                playoff_seed=seeds.get(entry),
                withdrawn=records.teams[entry].withdrawn,
                overall_explanation=across.explain(entry) if across else "",
                touchdowns=sum(outing.touchdowns for outing in outings),
                adjustment=records.teams[entry].adjustment,
                games_short=records.games_short(entry),
            )
            rows.append(row)
    return rows


def _check(records: Records) -> None:
    settings = records.settings
    if unknown := [key for key in _steps(settings) if key not in STEPS]:
        raise CannotDraw(f'There is no tiebreaker called "{unknown[0]}".')
    if settings.cap < 1:
        raise CannotDraw(
            f"The cap on point difference must be at least 1, not {settings.cap}."
        )


def _steps(settings: Settings) -> Sequence[str]:
    """The organizer's list. The NFL cannot compare pools, so the default stands in."""
    steps = DEFAULT_TIEBREAKS if settings.tiebreaks == "nfl" else settings.tiebreaks
    return [key for key in steps if key != "lot"]


def _ranked(entries: Sequence[str], measures: Measures) -> Order:
    settings = measures.records.settings
    order: Order = {}
    for tied in levels(entries, measures.records.merit):
        if settings.tiebreaks == "nfl":
            order |= nfl_division(tied, measures)
        else:
            order |= by_list(tied, _steps(settings), measures)
    return order


def _across(groups: Sequence[Sequence[str]], measures: Measures) -> Order:
    records = measures.records

    def standing(entry: str) -> tuple[bool, bool, Fraction | int]:
        enough, played, value = records.merit(entry)
        if records.settings.points:
            value = records.per_game(entry, value)
        return enough, played, value

    peers = defaultdict(list)
    for group in groups:
        for rank, entry in enumerate(group):
            peers[rank].append(entry)
    order: Order = {}
    for entries in peers.values():
        for tied in levels(entries, standing):
            order |= by_list(tied, _steps(records.settings), measures, per_game=True)
    return order


def _seeds(groups: Sequence[Sequence[str]], measures: Measures) -> dict[str, int]:
    """In each conference the group winners, then the wild cards.

    Nobody passes a team that is above it in its own group.
    """
    records = measures.records
    seeds = {}
    for conference in {team.conference for team in records.teams.values()}:
        queues = [
            [e for e in group if records.teams[e].conference == conference]
            for group in groups
        ]
        winners = [queue[:1] for queue in queues]
        rest = [queue[1:] for queue in queues]
        teams = sum(len(queue) for queue in queues)
        for seed in range(1, min(records.settings.playoff_seeds, teams) + 1):
            waiting = winners if any(winners) else rest
            heads = {queue[0]: queue for queue in waiting if queue}
            best = _best(list(heads), measures)
            seeds[heads[best].pop(0)] = seed
    return seeds


def _best(entries: Sequence[str], measures: Measures) -> str:
    settings = measures.records.settings
    tied = levels(entries, measures.records.merit)[0]
    if settings.tiebreaks == "nfl":
        return nfl_wild_card(tied, measures)
    return next(iter(by_list(tied, _steps(settings), measures)))
