"""Pictures of results, standings and brackets.

They show only what is published, and name no person, so no child is named in one.
"""

import re
from collections import Counter

from boardtime.sharing.canvas import (
    AMBER,
    CARD,
    CHALK,
    HEADER,
    LINE,
    MARGIN,
    QUIET,
    Canvas,
)
from league.models import League
from league.rules.looks import Look
from league.rules.words import day
from tournaments.models import Entry, Match, Stage, Tournament
from tournaments.queries.results.bracket_pictures import Card, Picture, pictures
from tournaments.queries.results.matches import with_lines
from tournaments.queries.results.played import played_games
from tournaments.queries.results.standings import Group, groups_of, standings_of
from tournaments.rules.tallies import Tally, tallies

# The shape that Facebook and most others give a link's picture.
WIDTH, HEIGHT = 1200, 630
ROW = 54
MOST_ROWS_A_GROUP = 64
# The early rounds of a larger bracket would make it too tall to read.
MOST_GAMES_A_ROUND = 16
# A bracket is laid out for the page, and drawn this much larger.
ZOOM = 2


def league_picture(league: League) -> bytes:
    return _title_card(league, "Scores, standings and stats", league.look, league.name)


def tournament_picture(tournament: Tournament) -> bytes:
    league, champion = tournament.league, tournament.champion
    if champion:
        return _title_card(league, tournament.name, champion.look, champion, "Champion")
    starts = day(tournament.starts_on) if tournament.starts_on else ""
    return _title_card(league, starts, league.look, tournament.name, tournament.venue)


def team_picture(entry: Entry) -> bytes:
    tournament = entry.tournament
    tally = tallies(played_games(tournament.matches.of(entry))).get(entry.id, Tally())
    record = tally.record if tally.results else ""
    return _title_card(tournament.league, tournament.name, entry.look, entry, record)


def _title_card(
    league: League, title: str, look: Look, name: object, remark: str = ""
) -> bytes:
    canvas, middle, room = Canvas(WIDTH, HEIGHT), WIDTH // 2, WIDTH - 2 * MARGIN
    canvas.header(league, title)
    canvas.badge(look, middle - 110, 180, 220)
    canvas.text(name, middle, 470, 84, CHALK, room, "m")
    canvas.text(remark, middle, 560, 48, AMBER, room, "m")
    return canvas.png()


def game_picture(match: Match) -> bytes:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.header(match.tournament.league, match.tournament.name)
    lines = with_lines([match])[0].lines  # type: ignore[attr-defined]
    for top, line in zip((160, 355), lines, strict=True):
        look = line.entry.look if line.entry else Look(CARD, LINE, "?")
        canvas.box(MARGIN, top, 860, 180, look.color)
        canvas.box(MARGIN, top + 170, 860, 10, look.second_color)
        canvas.badge(look, MARGIN + 25, top + 22, 126)
        canvas.text(line.name, MARGIN + 175, top + 85, 76, look.ink, 660)
        if line.score is not None:
            color = AMBER if line.won or not match.result_id else CHALK
            canvas.text(
                line.score, WIDTH - MARGIN - 125, top + 90, 160, color, 240, "m"
            )
    state = match.state.upper() if match.result_id else match.where_and_when
    if match.protested:
        state = "UNDER PROTEST"
    canvas.text(match.heading, MARGIN, 583, 36, QUIET, 540)
    canvas.text(state, WIDTH - MARGIN, 583, 40, AMBER, 540, "r")
    return canvas.png()


def stage_picture(stage: Stage) -> bytes:
    canvas = _standings(stage) if stage.has_table else _bracket(stage)
    canvas.header(stage.tournament.league, f"{stage.tournament}: {stage}")
    return canvas.png()


def _standings(stage: Stage) -> Canvas:
    groups = groups_of(stage, standings_of(stage))
    across = 2 if len(groups) > 1 else 1
    width = (WIDTH - MARGIN) // across - MARGIN
    places, top = [], HEADER + 20
    for start in range(0, len(groups), across):
        side_by_side = groups[start : start + across]
        for column, group in enumerate(side_by_side):
            places.append((group, MARGIN + column * (width + MARGIN), top))
        rows = max(len(group.standings) for group in side_by_side)
        top += (min(rows, MOST_ROWS_A_GROUP) + 1) * ROW + 20
    canvas = Canvas(WIDTH, max(HEIGHT, top + 20))
    for group, x, y in places:
        _draw_group(canvas, stage, group, x, y, width)
    return canvas


def _draw_group(
    canvas: Canvas, stage: Stage, group: Group, x: int, y: int, width: int
) -> None:
    right, middle = x + width - 16, ROW // 2
    canvas.text(group.name.upper(), x, y + middle, 28, AMBER, width - 220)
    canvas.text("W–L", right - 100, y + middle, 24, QUIET, align="r")
    canvas.text(
        "PTS" if stage.win_points else "PCT", right, y + middle, 24, QUIET, align="r"
    )
    for standing in group.standings[:MOST_ROWS_A_GROUP]:
        y += ROW
        row, look = standing.row, standing.entry.look
        merit = row.table_points if stage.win_points else standing.percentage
        canvas.box(x, y, width, ROW - 4, CARD)
        canvas.box(x, y, 8, ROW - 4, look.color)
        canvas.text(row.rank, x + 34, y + middle - 2, 26, QUIET, align="m")
        canvas.badge(look, x + 58, y + 5, 40)
        canvas.text(standing.entry, x + 110, y + middle - 2, 32, CHALK, width - 340)
        canvas.text(row.record, right - 100, y + middle - 2, 32, AMBER, 110, "r")
        canvas.text(merit, right, y + middle - 2, 30, QUIET, align="r")


def _bracket(stage: Stage) -> Canvas:
    games = with_lines(stage.matches.filter(published=True).with_teams())
    sizes = Counter((g.bracket, g.round) for g in games if g.series_game == 1)
    games = [g for g in games if sizes[g.bracket, g.round] <= MOST_GAMES_A_ROUND]
    parts = pictures(stage, games)
    widest = max((part.width * ZOOM for part in parts), default=0)
    height = HEADER + MARGIN + sum(part.height * ZOOM + MARGIN for part in parts)
    canvas = Canvas(max(WIDTH, widest + 2 * MARGIN), max(HEIGHT, height))
    top, left = HEADER + MARGIN // 2, (canvas.width - widest) // 2
    for part in parts:
        _draw_bracket(canvas, part, left, top)
        top += part.height * ZOOM + MARGIN
    return canvas


def _draw_bracket(canvas: Canvas, part: Picture, left: int, top: int) -> None:
    width = part.card_width * ZOOM
    for x, heading in part.headings:
        canvas.text(heading.upper(), left + x * ZOOM, top + 36, 26, AMBER, width)
    for path in re.findall(r"M(\d+) (\d+)H(\d+)V(\d+)H(\d+)", part.lines):
        x, y, bend, end_y, end_x = (int(number) * ZOOM for number in path)
        corners = [(x, y), (bend, y), (bend, end_y), (end_x, end_y)]
        canvas.draw.line([(left + x, top + y) for x, y in corners], LINE, 4)
    for card in part.cards:
        _draw_card(
            canvas, card, left + card.x * ZOOM, top + (card.y + 16) * ZOOM, width
        )


def _draw_card(canvas: Canvas, card: Card, x: int, y: int, width: int) -> None:
    for line, _ in card.sides:
        canvas.box(x, y, width, 54, CARD)
        if line.entry:
            canvas.box(x, y, 8, 54, line.entry.look.color)
            canvas.badge(line.entry.look, x + 16, y + 7, 40)
        color = CHALK if line.won or (line.entry and line.score is None) else QUIET
        canvas.text(line.name, x + 66, y + 27, 30, color, width - 136)
        if line.score is not None:
            color = AMBER if line.won else QUIET
            canvas.text(line.score, x + width - 14, y + 27, 34, color, align="r")
        y += 56
