"""The picture of a stage: its brackets, or its tables and rounds."""

from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone

from tournaments.models import Entry, Match, Stage, Tournament
from tournaments.models.matches import OVER, Status
from tournaments.queries.results.bracket_pictures import pictures
from tournaments.queries.results.matches import (
    in_playing_order,
    public_grid,
    with_lines,
)
from tournaments.queries.results.standings import (
    games_without_touchdowns,
    groups_of,
    rounds_of,
    standings_of,
    table_rules,
    wild_card_race,
    with_form,
)
from tournaments.queries.snapshot import Snapshot

MOST_GAMES_SHOWN = 300
STILL_THIS_WEEK = timedelta(days=3)


def public_panel(tournament: Tournament, stage_id: str | None) -> str:
    """What is published of a stage, or with none the tournament's games."""
    if stage_id is None:
        return public_grid(tournament)
    stage = tournament.stages.filter(id=stage_id, published=True).first()
    if stage is None:
        return ""
    return render_to_string("tournaments/stages/panel.html", panel(stage, drafts=False))


def panel(
    stage: Stage, drafts: bool, round: int | None = None, on_paper: bool = False
) -> dict[str, Any]:
    """A season or a long stage shows one round: `round`, or the one being played."""
    tournament = stage.tournament
    shown = tournament.matches.filter(stage=stage)
    shown = shown if drafts else shown.filter(published=True)
    context: dict[str, Any] = {"tournament": tournament, "stage": stage}
    if not stage.has_table:
        games = with_lines(shown.with_teams())
        kept = [game for game in games if game.kept]
        return context | {
            "games": games,
            "pictures": pictures(stage, games),
            "kept": kept,
            "series_games": [
                game
                for game in games
                if game.best_of > 1
                and game.status not in (Status.WAITING, Status.SKIPPED)
            ],
            "byes": _byes(stage, games),
        }
    snapshot = Snapshot(tournament)
    standings = with_form(stage, standings_of(stage, drafts, snapshot))
    matches: QuerySet[Match] = shown
    size = matches.count()
    pages: list[int] = []
    if size and _goes_by_weeks(stage, matches) and not on_paper:
        context["by_weeks"] = True
        matches, pages = _one_round(matches, round)
    elif stage.format == Stage.Format.OPEN:
        context["more_games"] = size > MOST_GAMES_SHOWN
        matches = in_playing_order(matches)[:MOST_GAMES_SHOWN]
    elif size > MOST_GAMES_SHOWN:
        matches, pages = _one_round(matches, round)
    # The table has read the teams. A join would build each again for every game.
    games = with_lines(snapshot.hold(game) for game in matches.select_related("result"))
    return context | {
        "games": games,
        "rounds": rounds_of(games, stage),
        "round_pages": pages,
        **_neighbors(pages, games),
        "on_paper": on_paper,
        "groups": groups_of(stage, standings),
        "wild_cards": wild_card_race(stage, standings, drafts, snapshot),
        "table_rules": table_rules(stage),
        "adjustments": stage.adjustments.filter(lifted=False).select_related("entry"),
        "no_touchdowns": games_without_touchdowns(stage),
        "left": _withdrawn_from(stage, snapshot),
        "any_lots": any(s.row.decided_by == "lot" and s.played for s in standings),
    }


def _withdrawn_from(stage: Stage, snapshot: Snapshot) -> list[Entry]:
    field = {participant.entry_id for participant in snapshot.participants(stage)}
    gone = field & snapshot.withdrawn
    return [entry for entry in snapshot.entries if entry.id in gone]


def _byes(stage: Stage, games: list[Match]) -> list[Entry]:
    """Who sits out the latest round, where the picture has no later game for them."""
    if not stage.paired_by_round:
        return []
    latest = [game for game in games if game.round == games[-1].round]
    return [game.home for game in latest if game.home and not game.number]


def _goes_by_weeks(stage: Stage, matches: QuerySet[Match]) -> bool:
    """Open play does only if each game was imported with its week."""
    if stage.format == Stage.Format.OPEN:
        return not matches.exclude(round_name__startswith="Week ").exists()
    return stage.weekly


def _one_round(
    matches: QuerySet[Match], number: int | None
) -> tuple[QuerySet[Match], list[int]]:
    pages = sorted(set(matches.values_list("round", flat=True)))
    if number not in pages:
        number = current_round(matches) or pages[-1]
    return matches.filter(round=number), pages


def current_round(matches: QuerySet[Match]) -> int | None:
    """That of the next game with a date, or else the first that is unfinished.

    So one overdue game does not hold the whole league in an old week.
    """
    unfinished = matches.exclude(status__in=OVER)
    since = timezone.now() - STILL_THIS_WEEK
    coming = unfinished.filter(Q(starts_at__gte=since) | Q(day__gte=since.date()))
    rounds = coming if coming.exists() else unfinished
    return rounds.order_by("round").values_list("round", flat=True).first()


def _neighbors(pages: list[int], games: list[Match]) -> dict[str, int | None]:
    if not pages:
        return {}
    shown = games[0].round
    return {
        "previous_round": max((n for n in pages if n < shown), default=None),
        "following_round": min((n for n in pages if n > shown), default=None),
    }
