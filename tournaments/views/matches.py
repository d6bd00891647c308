"""Games as pages show them: each side named, even before its team is known."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import render

from league.models import Actor
from league.views.pages import Request, page, paged
from tournaments.models import Entry, Match, Tournament
from tournaments.models.matches import Status
from tournaments.rules.outcomes import Side
from tournaments.rules.slots import LoserOf, Source, WinnerOf


@dataclass(frozen=True)
class Line:
    """One side of a game on a scoreboard or in a bracket."""

    entry: Entry | None
    name: str
    score: int | None = None
    won: bool = False


def visible_matches(actor: Actor, tournament: Tournament) -> list[Match]:
    """The tournament's games, each with `lines` set."""
    matches = {match.id: match for match in tournament.matches.visible_to(actor)}
    for match in matches.values():
        match.lines = lines_of(match, matches)  # type: ignore[attr-defined]
    return list(matches.values())


def with_lines(matches: Iterable[Match]) -> list[Match]:
    """For a few games, perhaps of several tournaments."""
    matches = list(matches)
    stages = {match.stage_id for match in matches if not (match.home_id and match.visitor_id)}
    others = {match.id: match for match in Match.objects.filter(stage__in=stages)}
    for match in matches:
        match.lines = lines_of(match, others)  # type: ignore[attr-defined]
    return matches


def lines_of(match: Match, others: Mapping[str, Match]) -> list[Line]:
    lines = []
    for side in Side:
        entry, result = getattr(match, side), match.result
        name = entry.name if entry else _placeholder(getattr(match.slot, side), others)
        score = getattr(result, f"{side}_score") if result else None
        lines.append(Line(entry, name, score, result is not None and result.winning_side == side))
    return lines


def _placeholder(source: Source, others: Mapping[str, Match]) -> str:
    if not isinstance(source, WinnerOf | LoserOf):
        return "Bye"
    feeder = others[source.match]
    if feeder.status == Status.FINAL:
        return "Bye"
    return f"{'Winner' if isinstance(source, WinnerOf) else 'Loser'} of {feeder.label.lower()}"


@page
def match_list(request: Request, tournament: Tournament) -> HttpResponse:
    games = [match for match in visible_matches(request.actor, tournament) if match.status != Status.SKIPPED]
    # What can be played now comes first, and the latest results lead the finished games.
    games.sort(key=lambda m: (2, -m.position) if m.result else (m.status == Status.WAITING, m.position))
    return render(
        request, "tournaments/matches/list.html", {"tournament": tournament, "games": paged(request, games)}
    )
