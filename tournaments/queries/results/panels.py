"""The picture of a stage: its brackets, or its tables and rounds."""

from typing import Any

from django.db.models import Max, Min, Q, QuerySet
from django.template.loader import render_to_string

from tournaments.models import Entry, Match, Stage, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.results.bracket_pictures import pictures
from tournaments.queries.results.matches import (
    in_playing_order,
    public_grid,
    with_lines,
)
from tournaments.queries.results.standings import (
    groups_of,
    rounds_of,
    standings_of,
    table_rules,
    wild_card_race,
)

MOST_GAMES_SHOWN = 300


def public_panel(tournament: Tournament, stage_id: str | None) -> str:
    """What is published of a stage, or with none the tournament's games."""
    if stage_id is None:
        return public_grid(tournament)
    stage = tournament.stages.filter(id=stage_id, published=True).first()
    if stage is None:
        return ""
    return render_to_string("tournaments/stages/panel.html", panel(stage, drafts=False))


def panel(stage: Stage, drafts: bool, round: int | None = None) -> dict[str, Any]:
    """A long stage shows one round at a time: `round`, or the one being played."""
    tournament = stage.tournament
    matches: QuerySet[Match] = tournament.matches.filter(stage=stage).with_teams()
    matches = matches if drafts else matches.filter(published=True)
    context: dict[str, Any] = {"tournament": tournament, "stage": stage}
    if not stage.has_table:
        games = with_lines(matches)
        kept = [game for game in games if game.kept]
        return context | {
            "games": games,
            "pictures": pictures(stage, games),
            "kept": kept,
        }
    standings, pages = standings_of(stage, drafts), range(0)
    if stage.format == Stage.Format.OPEN:
        context["more_games"] = matches.count() > MOST_GAMES_SHOWN
        matches = in_playing_order(matches)[:MOST_GAMES_SHOWN]
    elif matches.count() > MOST_GAMES_SHOWN:
        matches, pages = _one_round(matches, round)
    games = with_lines(matches)
    return context | {
        "games": games,
        "rounds": rounds_of(games, stage),
        "round_pages": pages,
        "groups": groups_of(stage, standings),
        "wild_cards": wild_card_race(stage, standings, drafts),
        "table_rules": table_rules(stage),
        "left": stage.tournament.entries.filter(
            participations__stage=stage, status=Entry.Status.WITHDRAWN
        ),
        "any_lots": any(s.row.decided_by == "lot" and s.played for s in standings),
    }


def _one_round(
    matches: QuerySet[Match], number: int | None
) -> tuple[QuerySet[Match], range]:
    span = matches.aggregate(
        last=Max("round"), now=Min("round", filter=~Q(status__in=OVER))
    )
    pages = range(1, span["last"] + 1)
    if number is None or number not in pages:
        number = span["now"] or pages[-1]
    return matches.filter(round=number), pages
