"""The report on a finished event."""

from dataclasses import dataclass

from django.db.models import Count, F, Q, Sum

from inspections.models import Inspection, Waiver
from league.models import Actor
from league.queries.access import rights_in
from league.rules.access import Action
from tournaments.models import Entry, Tournament
from tournaments.rules.outcomes import Kind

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


def top_teams(tournament: Tournament) -> list[Entry]:
    """The top six, and any that share a place with them."""
    return list(
        tournament.entries.filter(placing__lte=TOP)
        .select_related("coach", "team")
        .order_by("placing", "name")
    )


def closing_report(actor: Actor, tournament: Tournament) -> Report:
    counts = _team_counts(tournament) | _game_counts(tournament)
    if rights_in(actor, tournament).may(Action.SEE_RECORDS):
        counts |= _private_counts(tournament)
    return Report(tournament, counts, top_teams(tournament))


def _team_counts(tournament: Tournament) -> dict[str, int]:
    # One that dropped out before the draw, or was replaced, never took part.
    took_part = tournament.entries.filter(
        Q(status=Entry.Status.ENTERED) | Q(participations__isnull=False)
    )
    return Entry.objects.filter(id__in=took_part).aggregate(
        teams=Count("id"),
        withdrawn=Count("id", filter=Q(status=Entry.Status.WITHDRAWN)),
    )


def _game_counts(tournament: Tournament) -> dict[str, int]:
    played = Q(result__kind=Kind.PLAYED)
    conceded = Q(result__kind=Kind.CONCESSION)
    forfeited = Q(result__kind__in=(Kind.FORFEIT, Kind.DOUBLE_FORFEIT))
    points = F("result__home_score") + F("result__visitor_score")
    return tournament.matches.filter(published=True).aggregate(
        played=Count("id", filter=played | conceded),
        forfeits=Count("id", filter=forfeited),
        points=Sum(points, filter=played, default=0),
    )


def _private_counts(tournament: Tournament) -> dict[str, int]:
    inspected = Inspection.objects.filter(figure__entry__tournament=tournament)
    counts = inspected.aggregate(figures=Count("figure", distinct=True))
    counts |= tournament.waivers.aggregate(
        waivers_asked=Count("id"),
        waivers_granted=Count("id", filter=Q(status=Waiver.Status.GRANTED)),
    )
    counts["protests"] = tournament.protests.count()
    return counts
