"""Kicks. The two-dice charts are read as they are for a game played elsewhere."""

from games.rules.football.ball import GOAL, Ball
from games.rules.online.kicks import Logged, Resolver, brought_back
from games.rules.strategy.cells import Punt
from games.rules.strategy.plays import Play, logged_play, named
from games.rules.strategy.turns import to_goal
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import Side


def kickoff(ball: Ball, resolver: Resolver) -> Play:
    kickers, rules = resolver.kickers, resolver.rules
    event = resolver.kickoff().events[0]
    if ball.after_safety:
        event = _from_further_back(event, kickers, rules)
    return _kick(ball, event, f"Kickoff by {named(kickers)}", rules)


def onside(
    ball: Ball, kickers: Side, roll: int, trailing: bool, rules: Rulebook
) -> Play:
    total = roll if trailing else roll + 1
    kept = total <= rules.number("strategy.onside_kept_roll")
    if kept:
        spot = rules.number("spot.onside_kept")
    elif total < rules.number("strategy.onside_short_roll"):
        spot = GOAL - rules.number("spot.onside_lost")
    else:
        spot = GOAL - rules.number("spot.onside_short")
    [event] = brought_back("kickoff", kickers, spot, kept)
    return _kick(ball, event, f"Onside kick by {named(kickers)}", rules)


def punt(ball: Ball, cell: Punt, resolver: Resolver) -> Play:
    kickers, distance = resolver.kickers, to_goal(ball)
    if cell.fumbled and cell.yards < distance:
        events = brought_back("punt", kickers, GOAL - distance + cell.yards, kept=True)
    else:
        outcome = resolver.punt(distance, cell.yards, cell.returned, cell.long_gain)
        events = outcome.events
    text = f"Punt of {cell.yards} yards" if cell.yards > 0 else "Punt blocked"
    if cell.returned and events[0][1]["result"] != "touchback":
        text += f", returned {cell.returned}"
    return _kick(ball, events[0], text, resolver.rules)


def missed_field_goal(ball: Ball, rules: Rulebook) -> Play:
    fields = {"side": ball.side, "spot": rules.number("spot.missed_field_goal")}
    text = "The field goal is no good."
    return logged_play(ball, ("missed_field_goal", fields), text, rules)


def _from_further_back(event: Logged, kickers: Side, rules: Rulebook) -> Logged:
    _, fields = event
    spot = fields.get("spot", rules.number("spot.kickoff_touchback"))
    yards, kept = rules.number("strategy.safety_kick_yards"), fields["result"] == "kept"
    spot = max(1, spot - yards) if kept else min(GOAL, spot + yards)
    return brought_back("kickoff", kickers, spot, kept)[0]


def _kick(ball: Ball, event: Logged, text: str, rules: Rulebook) -> Play:
    _, fields = event
    if fields["result"] == "touchback":
        ending = "a touchback."
    elif fields["result"] == "kept":
        ending = "the kickers recover!"
    elif fields["spot"] == GOAL:
        ending = "taken all the way back!"
    else:
        ending = f"{named(fields['side'].other)} ball {_yard_line(fields['spot'])}."
    return logged_play(ball, event, f"{text}: {ending}", rules)


def _yard_line(spot: int) -> str:
    if spot * 2 > GOAL:
        return f"at the kickers' {GOAL - spot}"
    return f"at their own {spot}" if spot * 2 < GOAL else "at midfield"
