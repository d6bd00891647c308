"""A call as it is put to a coach: its name, and its row of the chart."""

from dataclasses import dataclass

from games.rules.strategy.charts import CARDS, PLAYS
from games.rules.strategy.engine import latest_cell, offense_chart
from games.rules.strategy.state import Phase, Setup, State
from games.rules.strategy.turns import TRY_PREFIX
from tournaments.rules.outcomes import Side


@dataclass(frozen=True)
class Offer:
    side: Side
    call: str
    name: str
    # A play's or a punt's cells by card, or a card's by play.
    row: dict[str, str]


def offer(setup: Setup, state: State, side: Side, call: str) -> Offer:
    if call in setup.charts:
        return Offer(side, call, setup.charts[call].name, {})
    key = call.removeprefix(TRY_PREFIX)
    if key not in (*PLAYS, *CARDS, "punt"):
        return Offer(side, call, call.replace("_", " ").capitalize(), {})
    chart = offense_chart(setup, state)
    if call == "punt":
        row = {card: str(chart.punts[card]) for card in CARDS}
        return Offer(side, call, "Punt", row)
    if key in PLAYS:
        row = {card: str(chart.cells[key][card]) for card in CARDS}
    else:
        row = {play: str(chart.cells[play][key]) for play in PLAYS}
    return Offer(side, call, chart.names.get(key, ""), row)


def flag(setup: Setup, state: State) -> str:
    """The cell whose penalty is to be accepted or declined, if there is one."""
    if state.phase is not Phase.PENALTY:
        return ""
    return str(latest_cell(setup, state)[0])
