"""Events and situations in the referee's words."""

from games.rules.football.ball import GOAL, Ball
from games.rules.sheets.events import Event, Names
from league.rules.rulebook.penalties import FOULS
from league.rules.words import count, ordinal
from tournaments.rules.outcomes import QUARTERS

# By type, or by type and result. A blank is a field's name, or one of the phrases made
# in `describe`.
LINES = {
    "pregame": "Pre-game record",
    "timing": "Timing set: {mode}",
    "toss": "{side} won the toss and chose to {choice}",
    "start": "Opening kickoff to {side}",
    "second_half": "Second-half kickoff to {side}",
    "overtime": "Overtime kickoff to {side}",
    "end_period": "End of the period",
    "possession_lost": "{side} gave up the ball",
    "suspend": "Game suspended",
    "resume": "Game resumed",
    "concede": "{side} conceded",
    "ejection": "{side} forfeited: coach ejected",
    "fallen_ballast": "Ballast fell from {side}",
    "touchdown": "Touchdown, {side}",
    "field_goal": "Field goal, {side}",
    "safety": "Safety scored by {side}",
    "try 0": "Try by {side} failed",
    "try 1": "Try kicked by {side}",
    "try 2": "Try run or passed in by {side}",
    "period_score": "Period ended with {home}–{visitor} scored in it",
    "final_score": "Final score {home}–{visitor}",
    "spot": "Ball placed for {side}",
    "kickoff returned": "Kickoff by {side}",
    "kickoff touchback": "Kickoff by {side} for a touchback",
    "kickoff out_of_bounds": "Kickoff by {side} out of bounds",
    "kickoff kept": "Kickoff by {side}, recovered by the kickers",
    "run": "Run by {side} for {yards}",
    "pass complete": "Pass by {side}{to} complete for {yards}",
    "pass incomplete": "Pass by {side} incomplete",
    "pass sack": "{side} sacked for {yards}",
    "turnover interception": "Pass by {side} intercepted",
    "turnover fumble": "Fumble lost by {side}",
    "punt returned": "Punt by {side}",
    "punt touchback": "Punt by {side} for a touchback",
    "punt flew_out": "Punt by {side} off the side of the board",
    "punt kept": "Punt by {side}, fumbled back to the kickers",
    "missed_field_goal": "Field goal missed by {side}",
    "penalty": "{foul}, {side}",
    "snap": "Snap",
    "whistle": "Whistle",
    "board_on": "Board on",
    "board_off": "Board off",
    "clock_start": "Started the {clock} clock",
    "clock_stop": "Stopped the {clock} clock",
    "clock_set": "Corrected the {clock} clock",
    "plays_set": "Plays left set to {remaining}",
    "play_clock": "Play clock restarted",
    "timeout": "Timeout, {side}",
    "run_off": "Time run off",
}
DOWN_EFFECTS = {"same": "", "loss": ", loss of down", "first": ", automatic first down"}


def describe(event: Event, names: Names) -> str:
    """Any event but a correction, with no closing full stop."""
    fields = {"clock": "game", **event.fields}
    if "side" in fields:
        figure = f"#{fields['figure']}" if "figure" in fields else ""
        if event.type == "fallen_ballast":
            figure = fields.get("figure_name", figure)
        fields["side"] = f"{names[event.side]} {figure}".strip()
    # Only a pass that was tapped on the field, so that signed sheets read as they did.
    names_receiver = "receiver" in fields and "spot" in fields
    fields["to"] = f" to #{fields['receiver']}" if names_receiver else ""
    if event.type in ("run", "pass"):
        yards = fields.get("yards", 0)
        fields["yards"] = ("a loss of " if yards < 0 else "") + count(
            abs(yards), "yard"
        )
    if "foul" in fields:
        fields["foul"] = (
            FOULS[fields["foul"]].name if fields["foul"] in FOULS else "Foul"
        )
    line = (
        LINES.get(event.type)
        or LINES[f"{event.type} {fields.get('result', fields.get('points'))}"]
    )
    return line.format_map(fields) + (
        f" ({fields['note']})" if "note" in fields else ""
    )


def situation(ball: Ball, names: Names) -> str:
    """`Home ball, 2nd and 7 at its own 28.` Empty unless the down is being kept."""
    if ball.due:
        return f"{ball.due[0].capitalize()} for {names[ball.due[1]]}."
    if ball.side and ball.try_from:
        kick, play = ball.try_from
        return (
            f"{names[ball.side]} to try: a kick from the {kick}, or a play from the "
            f"{play}."
        )
    if (
        ball.side is None
        or ball.spot is None
        or ball.down is None
        or ball.line_to_gain is None
    ):
        return ""
    distance = "goal" if ball.line_to_gain == GOAL else ball.line_to_gain - ball.spot
    if ball.spot * 2 == GOAL:
        where = "midfield"
    else:
        where = (
            f"its own {ball.spot}"
            if ball.spot * 2 < GOAL
            else f"the {names[ball.side.other]} {GOAL - ball.spot}"
        )
    return f"{names[ball.side]} ball, {ordinal(ball.down)} and {distance} at {where}."


def period_name(period: int) -> str:
    if period <= QUARTERS:
        return f"{ordinal(period)} quarter"
    return (
        "overtime"
        if period == QUARTERS + 1
        else f"{ordinal(period - QUARTERS)} overtime"
    )
