from math import ceil
from typing import Any

from django import template

from games.models import ScoreSheet
from games.models.signatures import signers
from games.queries.sheets.game_time import now_ms
from games.queries.sheets.live import game_state
from games.queries.sheets.sheets import may_keep
from games.queries.sheets.signatures import own_posts
from games.rules.sheets.clocks import Clock
from league.rules.access import Action, Rights
from tournaments.models import Match
from tournaments.models.matches import OVER

register = template.Library()


@register.simple_tag
def sheet_options(match: Match, rights: Rights) -> dict[str, Any]:
    """What this caller can do with the game's score sheet."""
    sheet = ScoreSheet.of(match)
    open_ = match.status not in OVER
    playable = open_ and match.published and len(match.entries) == 2
    finished = open_ and sheet.state["over"]
    return {
        "kept": sheet.version > 0,
        "live": game_state(sheet) if playable and sheet.version else None,
        "scoring": [] if open_ else sheet.summary["scoring"],
        "keep": playable and may_keep(rights, match, Action.KEEP_SHEET),
        "sign": finished
        and any(
            signer.state != "signed" for signer in own_posts(rights, signers(sheet))
        ),
        "certify": finished and rights.may(Action.CERTIFY, match.parties),
        "watch": playable,
        "crew": match.duties.select_related("person"),
    }


@register.simple_tag
def first_look(state: dict[str, Any]) -> dict[str, Any]:
    """What a game's or a board's scoreboard says until its script takes over."""
    game = state.get("game", state)
    if not game:
        return {"title": state["board"]}
    score = game["result"] or game["outcome"] or game
    words = {name: game[name] for name in ("title", "names", "badges", "situation")}
    words |= {name: score[name] for name in ("home_score", "visitor_score")}
    if game["closed"] or game["over"]:
        return words | {"clock": "Final" if game["result"] else "Over"}
    clocks = game["clocks"]
    if clocks["mode"] == "plays":
        face = str(clocks["plays_left"])
    else:
        left = Clock(**clocks["game"]).at(now_ms() + game["ahead_ms"])
        face = clock_face(left) if clocks["mode"] == "timed" else f"{left / 1000:.1f}"
    return words | {"period": game["period_name"], "clock": face}


@register.filter
def clock_face(ms: int | None) -> str:
    if ms is None:
        return ""
    minutes, seconds = divmod(ceil(ms / 1000), 60)
    return f"{minutes}:{seconds:02}"
