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
        Post.HOME: ("Uniform", "home_uniform"),
        Post.VISITOR: ("Uniform", "visitor_uniform"),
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
    """For each team: its name, its points in four quarters and overtime, and its total. None is a blank."""
    rows = []
    for place, (side, total) in enumerate(
        zip(Side, (game.home_score, game.visitor_score), strict=True)
    ):
        points = [pair[place] for pair in game.periods] if game.started else []
        points[QUARTERS:] = [sum(points[QUARTERS:])] if points[QUARTERS:] else []
        cells = [cell for cell, _ in zip_longest(points, range(QUARTERS + 1))]
        rows.append((sheet.names[side], cells, total if game.started else None))
    return rows


def _warning(game: Game, rules: Rulebook) -> dict[str, Any]:
    """Its length, and for each quarter whether the clock was seen to reach it."""
    mode = game.clocks.mode
    seconds = (
        0
        if mode == "plays"
        else rules.number(
            "clock.warning_s" if mode == "timed" else "clock.warning_board_s"
        )
    )
    given = {
        line.period
        for line in game.lines
        if line.clock_ms is not None and line.clock_ms <= seconds * 1000
    }
    words = (
        count(seconds // 60, "minute")
        if mode == "timed" and not seconds % 60
        else count(seconds, "second")
    )
    boxes = [
        bool(seconds) and quarter in given & {2, QUARTERS}
        for quarter in range(1, QUARTERS + 1)
    ]
    return {"length": words if seconds else "None", "boxes": boxes}
