"""Takes a call and plays every turn that it completes, in a match or in practice."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from random import SystemRandom

from games.models import SecretCall, StrategyGame, StrategyTurn
from games.queries.strategy.tables import Table
from games.rules.sheets.events import Event
from games.rules.strategy.computer import Computer
from games.rules.strategy.engine import advance
from games.rules.strategy.state import Phase, State, as_json
from games.rules.strategy.turns import callers, is_complete
from league.errors import Conflict, Forbidden, Invalid
from tournaments.rules.outcomes import Side


@dataclass(frozen=True)
class Sent:
    """A call as a device sends it."""

    id: str
    turn: int
    call: str
    # Needed only by someone who could be calling for either side.
    side: str = ""


def roll_die() -> int:
    return secrets.randbelow(6) + 1


def is_repeat(game: StrategyGame, seats: Sequence[Side], sent: Sent) -> bool:
    earlier = SecretCall.objects.filter(game_id=game.id, client_id=sent.id).first()
    if earlier is None:
        return False
    same = (earlier.turn, earlier.call) == (sent.turn, sent.call)
    if not (same and earlier.side in seats):
        raise Conflict("A different call has been made under that id.")
    return True


def calling_side(table: Table, seats: Sequence[Side], sent: Sent) -> Side:
    """The side whose call this is. It is refused if it cannot be made now."""
    if sent.side and sent.side not in seats:
        raise Forbidden("You do not call for that side.")
    if table.halted:
        raise Conflict(table.halted)
    if table.state.phase is Phase.OVER:
        raise Conflict("The game is over.")
    if sent.turn != table.state.number:
        raise Conflict(f"The game has moved on. This is turn {table.state.number}.")
    sides = [side for side in seats if sent.side in ("", side)]
    for side in sides:
        if sent.call in table.offered(side):
            return side
    for side in sides:
        if side in table.waiting_for:
            raise Invalid(f"Call one of: {', '.join(table.offered(side))}.", "call")
    raise Conflict("It is not your call. The game is waiting for the other side.")


def keep_call(game: StrategyGame, side: Side, sent: Sent) -> None:
    SecretCall.objects.create(
        game=game, client_id=sent.id, turn=sent.turn, side=side, call=sent.call
    )


def play_call(table: Table, side: Side, sent: Sent) -> list[Event]:
    """Gives the events for the score sheet. The caller saves the game."""
    game, state, events = table.game, table.state, []
    calls = dict(table.secret_calls)
    if state.phase is Phase.AGREE and game.computer:
        calls[Side(game.computer)] = "agree"
    keep_call(game, side, sent)
    calls[side] = sent.call
    while calls and is_complete(state, calls):
        turn = advance(table.setup, state, calls, roll_die)
        StrategyTurn.objects.create(
            game=game,
            number=state.number,
            calls=turn.calls,
            dice=turn.dice,
            narration=turn.lines,
            state=as_json(turn.state),
        )
        for place, (type, fields) in enumerate(turn.events):
            events.append(Event(game.event_id(state.number, place), type, fields))
        state = turn.state
        calls = _computers_call(table, state)
    game.state = as_json(state)
    game.version += 1
    return events


def _computers_call(table: Table, state: State) -> dict[Side, str]:
    """It calls as each turn opens, before there is any other call for it to see."""
    if table.game.computer not in callers(state):
        return {}
    side = Side(table.game.computer)
    call = Computer(table.setup).call(state, side, SystemRandom())
    keep_call(table.game, side, Sent(f"computer {state.number}", state.number, call))
    return {side: call}
