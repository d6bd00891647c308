"""What a page about many teams needs of each roster, cached until the roster changes.

Judging thousands of figures takes a second, so each team has a version of its own.
Nothing is decided from these: a kickoff asks `clearances`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db.models import Count, F, Max, Q, Sum
from django.utils import timezone

from inspections.models import Figure, TeamFigure, Waiver
from inspections.queries.rosters.clearance import Clearance, clearances
from inspections.queries.station.items import problems_now
from inspections.rules.verdicts import Status
from tournaments.models import Entry, Tournament
from tournaments.queries.versions import cached, store, until_changed

KEPT_SECONDS = 600
T = TypeVar("T")


@dataclass(frozen=True)
class Failure:
    figure: str
    name: str
    # Empty for a figure that is barred whatever it measures.
    reading: str


@dataclass(frozen=True)
class Summary:
    counts: Counter[Status]
    short_of: list[str]
    roster_lacks: list[str]
    failures: list[Failure]

    @property
    def cleared(self) -> bool:
        return not self.short_of

    @property
    def figures(self) -> int:
        return self.counts.total()

    @property
    def eligible(self) -> int:
        return self.counts[Status.PASSED] + self.counts[Status.WAIVED]

    @property
    def due(self) -> bool:
        return bool(self.counts[Status.UNCHECKED] or self.counts[Status.RECHECK])


def summaries(entries: Collection[Entry]) -> dict[str, Summary]:
    return until_roster_changes(entries, "summary", _summarize)


def _summarize(entries: Collection[Entry]) -> dict[str, Summary]:
    return {id: _summary(team) for id, team in clearances(entries).items()}


def _summary(team: Clearance) -> Summary:
    failures = []
    for figure, verdict in team.having(Status.FAILED):
        reading = "" if verdict.barred else problems_now(figure)[0].removesuffix(".")
        failures.append(Failure(figure.id, str(figure), reading))
    counts = Counter(verdict.status for _, verdict in team.figures)
    return Summary(counts, team.short_of, team.roster_lacks, failures)


def until_roster_changes(
    entries: Collection[Entry],
    question: str,
    work_out: Callable[[list[Entry]], Mapping[str, T]],
) -> dict[str, T]:
    """An answer for each entry's id. `work_out` gets only the teams that changed."""
    versions = _roster_versions(entries)
    answers = {id: cached((question, id), version) for id, version in versions.items()}
    if changed := [entry for entry in entries if answers[entry.id] is None]:
        for id, answer in work_out(changed).items():
            store((question, id), versions[id], answer, KEPT_SECONDS)
            answers[id] = answer
    return answers


def _roster_versions(entries: Collection[Entry]) -> dict[str, object]:
    """Made of all that a team's verdicts rest on, so no service has to raise it."""
    tournaments = sorted({entry.tournament for entry in entries}, key=lambda t: t.id)
    ids = sorted(entry.id for entry in entries)
    question = ("rosters", ids, [each.weighings for each in tournaments])
    rosters = until_changed(tournaments, question, lambda: _roster_totals(ids))
    # A team's figures and their waivers can also be changed from its other events.
    teams = [entry.team_id for entry in entries]
    figures = TeamFigure.objects.filter(team__in=teams).values_list("team")
    edits = dict(figures.annotate(Sum("edits")))
    waivers = defaultdict(list)
    for team, *waiver in Waiver.objects.filter(team_figure__team__in=teams).values_list(
        "team_figure__team", "id", "status", "season_ends", "figure__entry__status"
    ):
        waivers[team].append(waiver)
    rules = {each.id: _rules_version(each) for each in tournaments}
    return {
        entry.id: (
            rosters.get(entry.id),
            edits.get(entry.team_id),
            waivers[entry.team_id],
            rules[entry.tournament_id],
        )
        for entry in entries
    }


def _roster_totals(ids: Collection[str]) -> dict[str, list[Any]]:
    """For each entry, totals that move when a figure comes, goes or is inspected."""
    rosters = Figure.objects.filter(entry__in=ids).values_list("entry").order_by()
    totals = rosters.annotate(
        rows=Count("position"),
        # Squared, so that swapping some figures for others is unlikely to keep the sum.
        playing=Sum(F("position") * F("position"), filter=Q(withdrawn=False)),
        swept=Count("position", filter=Q(swept=True)),
        inspected=Max("inspections__sequence"),
    )
    return {entry: counts for entry, *counts in totals}


def _rules_version(tournament: Tournament) -> object:
    return (
        tournament.edition_in_force.id,
        tournament.exceptions,
        tournament.metal_check,
        tournament.starts_on,
        tournament.champion_id,
        # A season waiver runs out by the date.
        timezone.localdate(timezone=tournament.zone),
    )
