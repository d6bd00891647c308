"""Games as pages show them: each side named, even before its team is known."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.db.models import Case, F, QuerySet, When
from django.template.loader import render_to_string

from league.rules.words import ordinal
from tournaments.models import Entry, Match, Stage, Tournament
from tournaments.models.entries import read_looks
from tournaments.models.matches import OVER, Status
from tournaments.queries.results.dependence import flag_games
from tournaments.queries.versions import until_changed
from tournaments.rules.brackets.slots import (
    HomeOf,
    LoserOf,
    Place,
    Source,
    Survivor,
    VisitorOf,
    WinnerOf,
)
from tournaments.rules.outcomes import Kind, Side

GAMES_PER_PAGE = 100
FROM_A_GAME = (WinnerOf, LoserOf, HomeOf, VisitorOf)


@dataclass(frozen=True)
class TeamLine:
    """One side of a game on a scoreboard or in a bracket."""

    entry: Entry | None
    name: str
    score: int | None = None
    won: bool = False


def with_lines(matches: Iterable[Match]) -> list[Match]:
    """Sets `lines` and `flag` on games of any stages or tournaments."""
    matches = list(matches)
    read_looks(entry for match in matches for entry in match.entries)
    known = {match.id: match for match in matches}
    unfilled = [match for match in matches if not (match.home_id and match.visitor_id)]
    stages = Stage.objects.select_related("from_stage").in_bulk(
        {match.stage_id for match in unfilled}
    )
    sources = (
        side for match in unfilled for side in (match.slot.home, match.slot.visitor)
    )
    feeders = [s.match for s in sources if isinstance(s, FROM_A_GAME)]
    # A series is named after its first game, which may not be here either.
    if any(id not in known or known[id].series_game > 1 for id in feeders):
        others = Match.objects.filter(stage__in=list(stages))
        known = {match.id: match for match in others.select_related("home", "visitor")}
    for match in matches:
        lines = [_line(match, side, known, stages) for side in Side]
        match.lines = lines  # type: ignore[attr-defined]
    flag_games(matches)
    return matches


def _line(
    match: Match, side: Side, others: Mapping[str, Match], stages: Mapping[str, Stage]
) -> TeamLine:
    entry, result = getattr(match, side), match.result
    if entry is None:
        source = getattr(match.slot, side)
        if match.number and match.status == Status.SKIPPED and match.series_game == 1:
            source = None
        return TeamLine(None, placeholder(source, stages[match.stage_id], others))
    if result is None or result.kind == Kind.VOID:
        return TeamLine(entry, entry.name)
    return TeamLine(
        entry, entry.name, getattr(result, f"{side}_score"), result.winning_side == side
    )


def placeholder(source: Source, stage: Stage, others: Mapping[str, Match]) -> str:
    """What to call a team that is still to be decided."""
    if isinstance(source, Place):
        return _place_name(source, stage)
    if isinstance(source, Survivor):
        if source.rank == 1:
            return "Best seed left"
        return f"{ordinal(source.rank)} best seed left"
    if isinstance(source, HomeOf | VisitorOf) and source.match in others:
        before = others[source.match]
        side = Side.HOME if isinstance(source, HomeOf) else Side.VISITOR
        team = getattr(before, side)
        return str(team or placeholder(getattr(before.slot, side), stage, others))
    if not isinstance(source, WinnerOf | LoserOf) or source.match not in others:
        return "Bye"
    last = feeder = others[source.match]
    while isinstance(earlier := feeder.slot.home, VisitorOf):
        feeder = others[earlier.match]
    if feeder.number is None and isinstance(source, WinnerOf):
        # Nobody sees a bye's game, so name whoever passes through it.
        names = (
            placeholder(side, stage, others)
            for side in (feeder.slot.home, feeder.slot.visitor)
        )
        return next((name for name in names if name != "Bye"), "Bye")
    if last.status in OVER and (feeder.result_id or isinstance(source, LoserOf)):
        return "Bye"
    who = "Winner" if isinstance(source, WinnerOf) else "Loser"
    if last is not feeder:
        return f"{who} of games {feeder.number}–{last.number}"
    return f"{who} of {feeder.label.lower()}"


def _place_name(place: Place, stage: Stage) -> str:
    earlier = stage.from_stage
    assert earlier
    if stage.takes_playoff_seeds:
        return (
            f"{place.group} seed {place.place}"
            if place.group
            else f"Seed {place.place}"
        )
    if (
        place.group is None
        and stage.wild_cards
        and (earlier.pools > 1 or earlier.by_division)
    ):
        return f"Wild card {place.place}"
    return f"{ordinal(place.place)} in {earlier.group_name(place.group) or earlier}"


def in_playing_order(matches: QuerySet[Match]) -> QuerySet[Match]:
    """Live games, then those to come by time, then finished ones, latest first."""
    group = Case(
        When(status=Status.LIVE, then=0), When(status__in=OVER, then=2), default=1
    )
    kickoff = Case(When(status__in=OVER, then=None), default=F("starts_at"))
    day = Case(When(status__in=OVER, then=None), default=F("day"))
    return matches.exclude(status=Status.SKIPPED).order_by(
        group,
        kickoff.asc(nulls_last=True),
        day.asc(nulls_last=True),
        Case(When(status=Status.WAITING, then=1), default=0),
        F("day").desc(nulls_last=True),
        F("result__sequence").desc(nulls_last=True),
        "position",
    )


def public_grid(tournament: Tournament) -> str:
    """The first page of games, which is the same for everybody."""
    games = in_playing_order(tournament.matches.filter(published=True).with_teams())[
        :GAMES_PER_PAGE
    ]
    return until_changed([tournament], "games", lambda: render_grid(tournament, games))


def render_grid(tournament: Tournament, games: Iterable[Match]) -> str:
    context = {"tournament": tournament, "games": with_lines(games)}
    return render_to_string("tournaments/matches/grid.html", context)
