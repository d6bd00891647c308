"""Closing an event, which settles its placings and holds its results still, and the report on it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Count, F, Q, Sum
from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.event_day.console import protest_lines
from inspections.models import Inspection, Waiver
from league.errors import Conflict
from league.models import Actor
from league.queries.access import authorize, rights_in
from league.queries.todos import Todo
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import changing
from tournaments.models import Entry, Stage, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.results.tables import is_complete, placed_by_table, table_of
from tournaments.rules.outcomes import Kind
from tournaments.services.edits import edit_within
from tournaments.services.results.brackets import refill
from tournaments.services.results.placings import set_placings

TOP = 6
COUNTS = {
    "teams": "Teams",
    "withdrawn": "Teams withdrawn",
    "played": "Games played",
    "forfeits": "Games forfeited",
    "points": "Points scored",
    "figures": "Figures inspected",
    "waivers_asked": "Waivers asked for",
    "waivers_granted": "Waivers granted",
    "protests": "Protests",
}


@dataclass(frozen=True)
class Report:
    tournament: Tournament
    counts: dict[str, int]
    top: list[Entry]

    @property
    def labelled(self) -> list[tuple[str, int]]:
        return [(COUNTS[key], number) for key, number in self.counts.items()]


def obstacles(actor: Actor, tournament: Tournament) -> list[Todo]:
    """Whatever stands in the way of closing, each with the way to clear it."""
    authorize(actor, Action.RUN_EVENT, tournament)
    stages = list(tournament.stages.all())
    steps = [step for stage in stages for step in _unfinished(stage)]
    if not stages:
        steps.append(
            (
                "Nothing has been drawn.",
                "Make the draw",
                reverse("stage_draw", args=[tournament.id]),
            )
        )
    steps += [
        (f"{line.subject} waits for a ruling.", line.verb, line.url)
        for line in protest_lines(tournament)
    ]
    return [Todo(tournament.name, *step) for step in steps]


def _unfinished(stage: Stage) -> Iterator[tuple[str, str, str]]:
    if not stage.published or stage.matches.filter(published=False).exists():
        yield f"{stage} has a draft.", "Publish or discard it", stage.get_absolute_url()
    elif left := stage.matches.exclude(status__in=OVER).count():
        games = reverse("matches", args=[stage.tournament_id])
        yield (
            f"{stage} has {count(left, 'game')} with no final result.",
            "See the games",
            games,
        )
    elif not is_complete(stage):
        yield (
            f"{stage} is still open for more games.",
            "End it",
            reverse("stage_end", args=[stage.id]),
        )


def close_event(actor: Actor, tournament: Tournament) -> Tournament:
    with changing(actor, Action.RUN_EVENT, tournament) as (change, tournament):
        reasons = [todo.text for todo in obstacles(actor, tournament)]
        if reasons:
            raise Conflict("\n".join(["It cannot be closed yet.", *reasons]))
        if tournament.closed_at:
            return tournament
        last = list(tournament.stages.all())[-1]
        if last.has_table and not tournament.champion_id:
            # No playoff is coming, so the pools are compared with each other.
            with edit_within(change, tournament) as edit:
                set_placings(edit, last, placed_by_table(table_of(last)))
        tournament.save_checked(closed_at=timezone.now())
        change.audit(tournament, say("tournament.closed", tournament=tournament))
    return tournament


def reopen_event(actor: Actor, tournament: Tournament) -> Tournament:
    with changing(actor, Action.RUN_EVENT, tournament) as (change, tournament):
        if tournament.closed_at:
            tournament.save_checked(closed_at=None)
            change.audit(tournament, say("tournament.reopened", tournament=tournament))
            refill(change, tournament)
    return tournament


def top_teams(tournament: Tournament) -> list[Entry]:
    """The top six, and any that share a place with them."""
    return list(
        tournament.entries.filter(placing__lte=TOP)
        .select_related("coach")
        .order_by("placing", "name")
    )


def closing_report(actor: Actor, tournament: Tournament) -> Report:
    """Inspections, waivers and protests are counted only for those who may see them."""
    played = Q(result__kind=Kind.PLAYED)
    # One that dropped out before the draw, or was replaced, never took part.
    took_part = tournament.entries.filter(
        Q(status=Entry.Status.ENTERED) | Q(participations__isnull=False)
    )
    counts = Entry.objects.filter(id__in=took_part).aggregate(
        teams=Count("id"),
        withdrawn=Count("id", filter=Q(status=Entry.Status.WITHDRAWN)),
    ) | tournament.matches.filter(published=True).aggregate(
        played=Count("id", filter=played | Q(result__kind=Kind.CONCESSION)),
        forfeits=Count(
            "id", filter=Q(result__kind__in=(Kind.FORFEIT, Kind.DOUBLE_FORFEIT))
        ),
        points=Sum(
            F("result__home_score") + F("result__visitor_score"),
            filter=played,
            default=0,
        ),
    )
    if rights_in(actor, tournament).may(Action.SEE_RECORDS):
        inspected = Inspection.objects.filter(figure__entry__tournament=tournament)
        counts |= inspected.aggregate(figures=Count("figure", distinct=True))
        counts |= tournament.waivers.aggregate(
            waivers_asked=Count("id"),
            waivers_granted=Count("id", filter=Q(status=Waiver.Status.GRANTED)),
        )
        counts["protests"] = tournament.protests.count()
    return Report(tournament, counts, top_teams(tournament))
