"""Every type of event and its fields: the one source for validation, forms and the
API's documents.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from games.rules.sheets.events import Invalid
from league.rules.rulebook.penalties import FOULS
from league.rules.rulebook.play import MODES
from tournaments.rules.outcomes import HIGHEST_SCORE, Side

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


@dataclass(frozen=True)
class Field:
    kind: type  # str, int, bool or dict
    help: str
    required: bool = False
    choices: tuple[str, ...] = ()
    # The bounds of a number, or of the length of a text.
    least: int = 0
    most: int = 200

    def fault(self, value: Any) -> str:
        if not isinstance(value, self.kind) or (
            self.kind is int and isinstance(value, bool)
        ):
            wanted = {
                str: "text",
                int: "a whole number",
                bool: "true or false",
                dict: "an object",
            }
            return f"must be {wanted[self.kind]}"
        if self.choices and value not in self.choices:
            return f"must be one of: {', '.join(self.choices)}"
        if type(value) is int and not self.least <= value <= self.most:
            return f"must be from {self.least} to {self.most}"
        if isinstance(value, str) and (
            len(value) > self.most or UNSTORABLE.search(value)
        ):
            return f"must be plain text of at most {self.most} characters"
        return ""


@dataclass(frozen=True)
class EventType:
    group: str  # record, flow, score, play, clock or correction
    help: str
    fields: Mapping[str, Field]

    @property
    def described(self) -> dict[str, dict[str, Any]]:
        """The fields, for JSON."""
        return {
            name: {**vars(field), "kind": field.kind.__name__}
            for name, field in self.fields.items()
        }


def _type(group: str, help: str, /, **fields: Field) -> EventType:
    return EventType(group, help, fields)


def _choice(help: str, *choices: str) -> Field:
    return Field(str, help, choices=choices)


def _needed(field: Field) -> Field:
    return replace(field, required=True)


def _side(help: str) -> Field:
    return _needed(_choice(help, *(side.value for side in Side)))


def _figure(role: str, who: str) -> dict[str, Field]:
    return {
        role: Field(str, f"The number of {who}.", most=8),
        f"{role}_id": Field(
            str, "Its id on the roster, since numbers repeat. Either is enough."
        ),
        f"{role}_name": Field(str, "Filled in from the roster, such as “Dark 33”."),
    }


NOTE = Field(str, "The reason, in the referee's words.")
SCORER = {"side": _side("Who scored."), **_figure("figure", "the scorer")}
TOTALS = {
    side.value: Field(int, f"All {side} points.", True, most=HIGHEST_SCORE)
    for side in Side
}
PERIOD = Field(
    int, "The period meant, so that two devices cannot end two.", least=1, most=99
)
OFFENCE = _side("Who had the ball.")
RECEIVERS = _side("Who receives.")
YARDS = Field(int, "Yards gained; negative for a loss.", least=-100, most=100)
SPOT = Field(
    int,
    "Where it ended, in yards from the goal line of the side that now has the ball.",
    most=100,
)
STOPPED = replace(
    SPOT, help="Where it stopped, from that side's goal line. It overrides the yards."
)
TACKLE = {
    **_figure("tackler", "the tackler"),
    "out_of_bounds": Field(bool, "The carrier went out."),
}
CLOCK = _choice("Which clock; the game clock if left out.", "game", "play", "pass")
TARGET = Field(str, "An earlier event's id.", True)
NEW = {
    "new_type": Field(str, "The type that belongs there.", True),
    "new_fields": Field(dict, "Its fields."),
}

TYPES: Mapping[str, EventType] = {
    "pregame": _type(
        "record",
        "What was agreed before kickoff. A later one changes only the fields it gives.",
        home_uniform=Field(str, "What the home team wears."),
        visitor_uniform=Field(str, "What the visitors wear."),
        board_speed_ms=Field(
            int, "A fast base's approved time from goal to goal.", least=1, most=60_000
        ),
        chains=Field(str, "Who moves the chains."),
        timekeeping=Field(str, "How time is kept."),
        replay=Field(str, "How plays are reviewed."),
    ),
    "timing": _type(
        "record",
        "How this game is timed, if not as in the rulebook.",
        mode=_needed(_choice("What measures a quarter.", *dict(MODES))),
        length=Field(
            int, "Minutes, board seconds or plays in a quarter.", least=1, most=999
        ),
        continuous=Field(bool, "The clock runs between plays."),
    ),
    "toss": _type(
        "flow",
        "The coin toss, before the game or before overtime.",
        side=_side("Who won it."),
        choice=_needed(_choice("The winner's choice.", "receive", "kick", "defer")),
        loser_choice=_choice(
            "After a deferral; receive if left out.", "receive", "kick"
        ),
        end=Field(str, "The end that the side without the choice defends."),
    ),
    "start": _type("flow", "The opening kickoff.", side=RECEIVERS),
    "second_half": _type("flow", "The second-half kickoff.", side=RECEIVERS),
    "overtime": _type(
        "flow", "The overtime kickoff, after a tied fourth quarter.", side=RECEIVERS
    ),
    "end_period": _type("flow", "Ends the current period.", period=PERIOD),
    "possession_lost": _type(
        "flow",
        "A possession, or the chance of one, ends without a score.",
        side=OFFENCE,
    ),
    "suspend": _type("flow", "Halts the game and its clocks.", note=NOTE),
    "resume": _type(
        "record", "Takes up a suspended game. The clocks wait to be started."
    ),
    "concede": _type(
        "record",
        "A coach gives up, and forfeits.",
        side=_side("Who concedes."),
        note=NOTE,
    ),
    "ejection": _type(
        "record",
        "A coach is ejected, and forfeits.",
        side=_side("Who is ejected."),
        note=NOTE,
    ),
    "fallen_ballast": _type(
        "record",
        "Ballast came off a figure, which must be rechecked.",
        side=_side("Whose figure."),
        **_figure("figure", "the figure"),
    ),
    "touchdown": _type("score", "A touchdown, whoever had the ball.", **SCORER),
    "field_goal": _type("score", "A field goal.", **SCORER),
    "safety": _type("score", "A safety. The scorer gets the ball.", **SCORER),
    "try": _type(
        "score",
        "The try after a touchdown.",
        **SCORER,
        points=Field(
            int, "0 if it failed, 1 if kicked, 2 if run or passed.", True, most=2
        ),
        touchdown=Field(
            str, "The id of its touchdown. Filled in when the try is recorded."
        ),
    ),
    "period_score": _type(
        "score",
        "Ends the current period with these points in it, counting any already logged.",
        **TOTALS,
        period=PERIOD,
    ),
    "final_score": _type(
        "score",
        "Ends the game at this score, counting points already logged.",
        **TOTALS,
    ),
    "spot": _type(
        "play",
        "Places the ball, to begin or to put right the down and distance.",
        side=_side("Who has the ball."),
        spot=replace(SPOT, required=True, least=1, most=99),
        down=Field(int, "First if left out.", least=1, most=9),
        distance=Field(
            int, "Yards to gain; a full series if left out.", least=1, most=99
        ),
    ),
    "kickoff": _type(
        "play",
        "How a free kick ended. A fair catch is a return to that spot.",
        side=_side("Who kicked."),
        result=_needed(
            _choice(
                "Kept means by the kickers.",
                "returned",
                "touchback",
                "out_of_bounds",
                "kept",
            )
        ),
        spot=SPOT,
    ),
    "run": _type(
        "play",
        "A run or a kneel.",
        side=OFFENCE,
        yards=_needed(YARDS),
        spot=STOPPED,
        **_figure("figure", "the carrier"),
        **TACKLE,
    ),
    "pass": _type(
        "play",
        "A pass that was not intercepted, a spike or a sack.",
        side=OFFENCE,
        result=_needed(_choice("How it ended.", "complete", "incomplete", "sack")),
        yards=YARDS,
        spot=STOPPED,
        **_figure("figure", "the passer"),
        **_figure("receiver", "the receiver"),
        **TACKLE,
    ),
    "turnover": _type(
        "play",
        "A down on which the ball was lost. Spot 0 is a touchback.",
        side=OFFENCE,
        result=_needed(_choice("How it was lost.", "interception", "fumble")),
        spot=SPOT,
        **_figure("figure", "the figure that lost it"),
        **_figure("taker", "the figure that took it"),
    ),
    "punt": _type(
        "play",
        "A punt. One that is downed, caught or bounces out is a return to that spot.",
        side=OFFENCE,
        result=_needed(
            _choice(
                "Kept means after a fumble.",
                "returned",
                "touchback",
                "flew_out",
                "kept",
            )
        ),
        spot=SPOT,
    ),
    "missed_field_goal": _type(
        "play", "Give a spot only if it was returned.", side=OFFENCE, spot=SPOT
    ),
    "penalty": _type(
        "play",
        "A foul. Log offsetting fouls once, or once for each side.",
        side=_side("Who fouled."),
        foul=_needed(_choice("Which foul. Other needs a note.", *FOULS, "other")),
        decision=_choice("Accepted if left out.", "accepted", "declined", "offset"),
        when=_choice(
            "During the down just logged (`play`), after the ball changed hands on "
            "it (`return`), before a free kick (`kick`), or since then, perhaps on a "
            "play that is not logged (`between`). Worked out from `during_play` if "
            "left out.",
            "play",
            "return",
            "kick",
            "between",
        ),
        during_play=Field(
            bool,
            "It came in the down just logged, and is enforced against all of that "
            "down.",
        ),
        unit=_choice(
            "Which the side was, if down and distance are not being kept.",
            "offence",
            "defence",
        ),
        spot=replace(
            SPOT,
            help=(
                "Where it happened, from the offense's goal line (on a return, the "
                "returners')."
            ),
        ),
        yards=Field(int, "Yards, in place of the rulebook's.", most=99),
        down=_choice(
            "The effect on the down, in place of the rulebook's.",
            "same",
            "loss",
            "first",
        ),
        **_figure("figure", "the offender"),
        note=NOTE,
    ),
    "snap": _type(
        "clock",
        "The ball is in play: ends a timeout, stops the play clock, starts a timed "
        "clock.",
        free_kick=Field(
            bool, "A free kick, which is neither counted nor timed until `clock_start`."
        ),
    ),
    "whistle": _type(
        "clock",
        "The ball is dead. Logging the play has the same effect.",
        stops_clock=Field(bool, "Out of bounds, incomplete or a change of possession."),
    ),
    "board_on": _type(
        "clock",
        "The motor starts, and board time with it. A snap, if the ball was dead.",
    ),
    "board_off": _type("clock", "The motor stops."),
    "clock_start": _type(
        "clock", "Starts a clock; harmless if it is running.", clock=CLOCK
    ),
    "clock_stop": _type(
        "clock", "Stops a clock; harmless if it is stopped.", clock=CLOCK
    ),
    "clock_set": _type(
        "record",
        "Corrects a clock, which keeps running if it was.",
        clock=replace(CLOCK, choices=(*CLOCK.choices, "closing")),
        remaining_ms=Field(int, "What it should read.", True, most=60_000_000),
    ),
    "plays_set": _type(
        "record",
        "Corrects the count of plays.",
        remaining=Field(int, "Plays left in the period.", True, most=999),
    ),
    "play_clock": _type(
        "clock",
        "Starts the play clock afresh.",
        variant=_choice(
            "A huddle if left out.", "huddle", "hurry_up", "spike", "free_kick"
        ),
    ),
    "timeout": _type(
        "clock",
        "A timeout; harmless if that side's is still running.",
        side=_side("Who called it."),
    ),
    "run_off": _type(
        "clock", "Takes the rulebook's run-off from the clock after a foul."
    ),
    "void": _type(
        "correction",
        "Takes back any event, even a void or another correction.",
        target=TARGET,
    ),
    "correct": _type(
        "correction",
        "Replaces an event, keeping its place and time.",
        target=TARGET,
        **NEW,
    ),
    "insert": _type(
        "correction",
        "Adds a missed event just before the target.",
        target=TARGET,
        **NEW,
    ),
}


def is_timekeeping(type: str) -> bool:
    """Whether a timekeeper may log it. A run-off is the referee's decision."""
    return type in ("clock_set", "plays_set") or (
        TYPES[type].group == "clock" and type != "run_off"
    )


def cleaned(type: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """The fields without those left blank. Raises `Invalid`."""
    if type not in TYPES:
        raise Invalid(f"There is no event of type “{type}”.", "type")
    fields = {name: value for name, value in given.items() if value not in (None, "")}
    for name in sorted(fields.keys() - TYPES[type].fields.keys()):
        raise Invalid(f"“{type}” has no field “{name}”.", name)
    for name, field in TYPES[type].fields.items():
        fault = (
            field.fault(fields[name])
            if name in fields
            else "is required"
            if field.required
            else ""
        )
        if fault:
            raise Invalid(f"“{name}” {fault}.", name)
    if type == "fallen_ballast" and not fields.keys() & {"figure", "figure_id"}:
        raise Invalid("“figure” is required.", "figure")
    if "new_type" in fields:
        if (
            fields["new_type"] not in TYPES
            or TYPES[fields["new_type"]].group == "correction"
        ):
            raise Invalid(
                "Give a type of event that is not itself a correction.", "new_type"
            )
        fields["new_fields"] = cleaned(fields["new_type"], fields.get("new_fields", {}))
    return fields
