from itertools import zip_longest
from typing import Any

from games.models import ScoreSheet, SheetEvent
from games.models.signatures import Post, Signer, signers
from games.queries.sheets.signatures import reading_of
from games.rules.sheets.game import Game
from league.rules.rulebook import Rulebook
from league.rules.words import count
from tournaments.rules.outcomes import QUARTERS, Side

UNITS = {"timed": "minute", "board": "board second", "plays": "play"}


def paper(sheet: ScoreSheet) -> dict[str, Any]:
    return paper_of(sheet, sheet.fold(), signers(sheet), sheet.events.first())


def paper_of(
    sheet: ScoreSheet, game: Game, signing: list[Signer], first: SheetEvent | None
) -> dict[str, Any]:
    everyone = {signer.post: signer for signer in signing}
    speed = game.pregame.get("board_speed_ms")
    details = {
        Post.HOME: ("Jerseys", "home_uniform"),
        Post.VISITOR: ("Jerseys", "visitor_uniform"),
        Post.REFEREE: ("Chains", "chains"),
        Post.TIMEKEEPER: ("Method", "timekeeping"),
        Post.REPLAY_OFFICIAL: ("Method", "replay"),
    }
    return {
        "tournament": sheet.match.tournament,
        "match": sheet.match,
        "sheet": sheet,
        "game": game,
        "reading": reading_of(sheet),
        "played_at": first.created_at if first else sheet.match.starts_at,
        "quarter": count(game.clocks.length, UNITS[game.clocks.mode]),
        "warning": _warning(game, sheet.rules),
        "on_board": sheet.rules.flag("board.used"),
        "speed": speed and f"{speed / 1000:g} seconds",
        "tosses": [
            line.text for line in game.lines if line.stands and line.type == "toss"
        ],
        "rows": score_rows(sheet, game),
        "posts": [
            (post.label, everyone.get(post), label, game.pregame.get(key, ""))
            for post, (label, key) in details.items()
        ],
    }


def score_rows(
    sheet: ScoreSheet, game: Game
) -> list[tuple[str, list[int | None], int | None]]:
    """Each team's name, points by quarter and overtime, and total. None is blank."""
    rows = []
    # After a concession, the total is the score that goes on record.
    final = game.outcome or game
    totals = (final.home_score, final.visitor_score)
    for place, (side, total) in enumerate(zip(Side, totals, strict=True)):
        points = [pair[place] for pair in game.periods] if game.started else []
        if overtimes := points[QUARTERS:]:
            points = [*points[:QUARTERS], sum(overtimes)]
        cells = [cell for cell, _ in zip_longest(points, range(QUARTERS + 1))]
        rows.append((sheet.names[side], cells, total if game.started else None))
    return rows


def _warning(game: Game, rules: Rulebook) -> dict[str, Any]:
    """Its length, and for each quarter whether the clock was seen to reach it."""
    mode = game.clocks.mode
    if mode == "plays":
        seconds = 0
    elif mode == "timed":
        seconds = rules.number("clock.warning_s")
    else:
        seconds = rules.number("clock.warning_board_s")
    given = {
        line.period
        for line in game.lines
        if line.clock_ms is not None and line.clock_ms <= seconds * 1000
    }
    words = count(seconds, "second")
    if mode == "timed" and seconds % 60 == 0:
        words = count(seconds // 60, "minute")
    boxes = [
        bool(seconds) and quarter in given & {2, QUARTERS}
        for quarter in range(1, QUARTERS + 1)
    ]
    return {"length": words if seconds else "None", "boxes": boxes}
