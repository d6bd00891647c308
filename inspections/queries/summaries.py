"""What a page about many teams needs of each roster, remembered until the roster changes.

Judging thousands of figures takes a second. Nothing is decided from these: a kickoff asks `clearances`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from django.core.cache import caches
from django.db.models import Count, F, Max, Q, Sum
from django.utils import timezone

from inspections.models import Figure, TeamFigure, Waiver
from inspections.queries.clearance import clearances
from inspections.queries.items import problems_now
from inspections.rules.verdicts import Status
from league.rules.digests import digest_of
from tournaments.models import Entry
from tournaments.queries.versions import until_changed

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
    return remembered(entries, _summarise)


def _summarise(entries: Collection[Entry]) -> dict[str, Summary]:
    return {
        id: Summary(
            Counter(verdict.status for _, verdict in team.figures),
            team.short_of,
            team.roster_lacks,
            [
                Failure(
                    figure.id,
                    str(figure),
                    ""
                    if verdict.barred
                    else problems_now(figure, team.entry.tournament.rules)[
                        0
                    ].removesuffix("."),
                )
                for figure, verdict in team.having(Status.FAILED)
            ],
        )
        for id, team in clearances(entries).items()
    }


def remembered(
    entries: Collection[Entry], work_out: Callable[[list[Entry]], Mapping[str, T]]
) -> dict[str, T]:
    """Each team's answer is filed under all that it rests on, so no service has to say when it changes."""
    basis = _basis(entries)
    keys = {e.id: digest_of((work_out.__name__, e.id, basis[e.id])) for e in entries}
    known = caches["teams"].get_many(keys.values())
    if missing := [entry for entry in entries if keys[entry.id] not in known]:
        fresh = {keys[id]: answer for id, answer in work_out(missing).items()}
        caches["teams"].set_many(fresh, KEPT_SECONDS)
        known |= fresh
    return {id: known[key] for id, key in keys.items()}


def _rosters(entries: Collection[Entry]) -> list[Any]:
    rosters = Figure.objects.filter(entry__in=entries).values("entry").order_by()
    return list(
        rosters.annotate(
            rows=Count("position"),
            playing=Sum(F("position") * F("position"), filter=Q(withdrawn=False)),
            swept=Count("position", filter=Q(swept=True)),
            inspected=Max("inspections__sequence"),
        )
    )


def _basis(entries: Collection[Entry]) -> dict[str, list[Any]]:
    basis: dict[str, list[Any]] = defaultdict(list)
    waivers = defaultdict(list)
    tournaments = sorted(
        {entry.tournament for entry in entries}, key=lambda tournament: tournament.id
    )
    question = (
        "rosters",
        [entry.id for entry in entries],
        [each.weighings for each in tournaments],
    )
    for roster in until_changed(tournaments, question, lambda: _rosters(entries)):
        basis[roster["entry"]].append(roster)
    # A team's figures and their waivers can also be changed from its other events.
    teams = [entry.team_id for entry in entries]
    figures = TeamFigure.objects.filter(team__in=teams).values_list("team")
    edited = dict(figures.annotate(Sum("edits")))
    asked = Waiver.objects.filter(team_figure__team__in=teams)
    for team, *state in asked.values_list(
        "team_figure__team", "id", "status", "season_ends"
    ):
        waivers[team].append(state)
    events = {
        t.id: (
            t.edition_in_force.id,
            t.exceptions,
            t.metal_check,
            t.starts_on,
            t.champion_id,
            timezone.localdate(timezone=t.zone),
        )
        for t in tournaments
    }
    for entry in entries:
        basis[entry.id] += [
            edited.get(entry.team_id),
            waivers[entry.team_id],
            events[entry.tournament_id],
        ]
    return basis
