"""Whether a team may play. It is derived each time and never stored."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from inspections.models import Figure
from inspections.rules.catalogue import WEIGHT
from inspections.rules.limits import judge
from inspections.rules.numbers import number_warnings
from inspections.rules.rosters import shortfalls
from inspections.rules.verdicts import Status, Verdict
from league.rules.words import count, listed
from tournaments.models import Ban, Entry, Tournament


@dataclass(frozen=True)
class Clearance:
    entry: Entry
    figures: list[tuple[Figure, Verdict]]

    @cached_property
    def short_of(self) -> list[str]:
        """What the figures that may play lack of the minimum."""
        eligible = [
            figure.piece for figure, verdict in self.figures if verdict.eligible
        ]
        return shortfalls(eligible, self.entry.tournament.rules)

    @property
    def roster_lacks(self) -> list[str]:
        return shortfalls(
            [figure.piece for figure, _ in self.figures], self.entry.tournament.rules
        )

    @property
    def warnings(self) -> list[str]:
        heavy = []
        for figure, verdict in self.figures:
            own, rules = figure.team_figure, self.entry.tournament.rules
            if verdict.measured or not own.stated_mg:
                continue
            if judge(WEIGHT, own.stated_mg, figure.sort, rules).failed:
                heavy.append(
                    f"{figure} is said to weigh {own.stated_weight}, and would fail."
                )
        return [*heavy, *number_warnings([figure.piece for figure, _ in self.figures])]

    @property
    def cleared(self) -> bool:
        return not self.short_of

    @property
    def eligible_count(self) -> int:
        return sum(verdict.eligible for _, verdict in self.figures)

    @property
    def awaiting_detector(self) -> list[Figure]:
        """Those that would pass but for the metal check."""
        return [figure for figure, verdict in self.figures if verdict.awaits_detector]

    @property
    def unswept(self) -> list[Figure]:
        return [figure for figure, _ in self.figures if not figure.swept]

    @property
    def out(self) -> list[tuple[Figure, Verdict]]:
        return [
            (figure, verdict) for figure, verdict in self.figures if verdict.problems
        ]

    def having(self, status: Status) -> list[tuple[Figure, Verdict]]:
        return [
            (figure, verdict)
            for figure, verdict in self.figures
            if verdict.status is status
        ]


def clearances(entries: Collection[Entry]) -> dict[str, Clearance]:
    figures, by_id = defaultdict(list), {entry.id: entry for entry in entries}
    for figure in Figure.objects.filter(
        entry__in=entries, withdrawn=False
    ).with_history():
        figure.entry = by_id[figure.entry_id]
        figures[figure.entry_id].append((figure, figure.verdict))
    return {entry.id: Clearance(entry, figures[entry.id]) for entry in entries}


def uncleared(
    tournament: Tournament, entries: Iterable[Entry], judged: Collection[Clearance] = ()
) -> list[str]:
    """Why teams may not play. Pass their clearances as `judged`, if known."""
    entries = list(entries)
    coaches = [entry.coach_id for entry in entries]
    bans = [
        str(ban) for ban in Ban.objects.in_force(tournament).filter(coach__in=coaches)
    ]
    if not tournament.inspection_required:
        return bans
    return bans + [
        _why_not(team)
        for team in judged or clearances(entries).values()
        if not team.cleared
    ]


def _why_not(team: Clearance) -> str:
    lacking = listed(team.short_of)
    reason = f"{team.entry} is not cleared: it is short of {lacking} passed or waived."
    if waiting := team.awaiting_detector:
        needs = count(len(waiting), "figure needs", "figures need")
        reason += f" {needs} only the metal check."
    return reason
