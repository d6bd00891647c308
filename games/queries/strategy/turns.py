"""A game's turns, as the API, the stream and the table's page give them."""

from collections.abc import Iterable, Sequence
from typing import Any

from games.models import StrategyTurn
from games.queries.strategy.tables import Table, seats_at, table_of
from games.rules.sheets.events import Names
from games.rules.sheets.wording import period_name, situation
from games.rules.strategy.offers import flag, offer
from games.rules.strategy.state import Phase, State, from_json
from league.models import Actor
from league.queries.access import rights_in
from tournaments.models import Match
from tournaments.rules.outcomes import Side

RECENT = 8


def public_turn(table: Table) -> dict[str, Any]:
    """What anyone who can see the game may know. No call is in it until played."""
    match = table.sheet and table.sheet.match
    latest = table.game.turns.order_by("-number")[:RECENT]
    return {
        "number": table.state.number,
        "version": table.game.version + (table.sheet.version if table.sheet else 0),
        "attempt": table.sheet.key if table.sheet else "",
        "waiting_for": table.waiting_for,
        "offered": {side: table.offered(side) for side in Side},
        "halted": table.halted,
        "suspended": bool(table.sheet and table.sheet.state["suspended"]),
        "result": str(match.result) if match and match.result else "",
        "names": table.names,
        "computer": table.game.computer or None,
        "state": _shown(table.state, table.names),
        "recent": played_turns(reversed(list(latest)), table.names),
    }


def own_turn(table: Table, seats: Sequence[Side]) -> dict[str, Any]:
    """With the options and the secret call of whoever sits there."""
    state = table.state
    # Someone who acts for both sides takes them in turn, or else chooses one to play.
    awaited = [side for side in seats if side in table.waiting_for]
    sides = awaited if state.phase is Phase.AGREE else (awaited or seats)[:1]
    return {
        **public_turn(table),
        "sides": seats,
        "called": {
            side: table.secret_calls[side]
            for side in seats
            if side in table.secret_calls
        },
        "flag": flag(table.setup, state) if seats else "",
        "options": [
            vars(offer(table.setup, state, side, call))
            for side in sides
            for call in table.offered(side)
        ],
    }


def match_turn(actor: Actor, match: Match) -> dict[str, Any]:
    table, rights = table_of(match), rights_in(actor, match.tournament)
    return own_turn(table, seats_at(match, rights, table.game.computer))


def played_turns(turns: Iterable[StrategyTurn], names: Names) -> list[dict[str, Any]]:
    return [
        {
            "number": turn.number,
            "calls": turn.calls,
            "dice": turn.dice,
            "lines": [line.format_map(names) for line in turn.narration],
            "state": _shown(from_json(turn.state), names),
        }
        for turn in turns
    ]


def _shown(state: State, names: Names) -> dict[str, Any]:
    ball = state.ball
    return {
        "phase": state.phase,
        "period": state.period,
        "period_name": period_name(state.period),
        "clock": state.clock,
        "running": state.running,
        "ball": {
            "side": ball.side,
            "spot": ball.spot,
            "down": ball.down,
            "line_to_gain": ball.line_to_gain,
        },
        "offense": ball.offence,
        "situation": _situation(state, names),
        "teams": {
            side: {
                "score": state.team(side).score,
                "timeouts": state.team(side).timeouts,
                "chart": state.team(side).chart,
            }
            for side in Side
        },
    }


def _situation(state: State, names: Names) -> str:
    if state.phase in (Phase.END, Phase.OVER):
        return ""
    if state.trying:
        return f"Try for {names[state.offense]}."
    if state.ball.kick_from is not None:
        return f"{names[state.offense]} to kick off."
    return situation(state.ball, names)
