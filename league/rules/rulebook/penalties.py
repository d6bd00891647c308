"""The settings for penalties, such as `penalty.holding.offence.yards`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from league.rules.rulebook.setting import Setting

SPOTS = (
    ("previous", "From the previous spot"),
    ("foul", "From the spot of the foul"),
    ("deeper", "From the previous spot, or at the spot of the foul if that is deeper"),
    ("succeeding", "From where the next play would start"),
    ("kick", "Beyond the kick, and the receivers take the ball"),
    ("catch", "From the spot of the foul, and the receivers are given the catch"),
    ("equitable", "Or whatever the referee finds fair"),
)
DOWNS = (
    ("same", "No effect on the down"),
    ("loss", "Loss of down"),
    ("first", "Automatic first down"),
)
# Each side's name in a key, and in words.
UNITS = {"offence": "offense", "defence": "defense"}
TIMINGS = (
    ("dead", "Stops play"),
    ("live", "Play goes on"),
    ("either", "Before or during a play"),
)


@dataclass(frozen=True)
class Cost:
    yards: int
    spot: str = "previous"
    down: str = "same"


@dataclass(frozen=True)
class Foul:
    name: str
    when: str
    timing: str
    # On a kick the kickers are the offense. None: that side cannot commit it.
    offence: Cost
    defence: Cost | None = None
    declinable: bool = False
    reading: str = ""


FIVE = Cost(5)
FOULS: Mapping[str, Foul] = {
    "delay_of_game": Foul(
        "Delay of game", "A coach overruns a time limit.", "dead", FIVE, FIVE
    ),
    "false_start": Foul(
        "False start",
        "A moving passer or kicker sets off toward the line, "
        "or the motor is cut too soon before a kick.",
        "dead",
        FIVE,
    ),
    "holding": Foul(
        "Holding",
        "A figure's arm catches an opponent and keeps it from advancing or tackling.",
        "live",
        Cost(10),
        Cost(5, down="first"),
        declinable=True,
        reading="No spot is printed for the defense, so the previous spot is used.",
    ),
    "illegal_formation": Foul(
        "Illegal formation or procedure",
        "A side lines up wrongly once its audibles are done, "
        "or takes steps out of order.",
        "live",
        FIVE,
        FIVE,
        declinable=True,
    ),
    "illegal_forward_pass": Foul(
        "Illegal forward pass",
        "The passer has gone past the line on a pass play.",
        "live",
        Cost(5, "foul", "loss"),
        declinable=True,
    ),
    "illegal_free_kick": Foul(
        "Illegal free kick",
        "Short of the end zone, the kick goes out or does not travel far enough.",
        "dead",
        Cost(25, "kick"),
    ),
    "illegal_motion": Foul(
        "Illegal motion", "Two or more figures are put in motion.", "dead", FIVE
    ),
    "illegal_shift": Foul(
        "Illegal shift", "The offense takes too many audibles.", "dead", FIVE
    ),
    "illegal_substitution": Foul(
        "Illegal substitution",
        "Two teammates on the field share a number, "
        "or a figure is swapped mid-down for another number.",
        "either",
        FIVE,
        FIVE,
        declinable=True,
    ),
    "ineligible_receiver": Foul(
        "Ineligible receiver",
        "A pass in flight strikes a free lineman who may not catch it.",
        "live",
        FIVE,
        declinable=True,
        reading="No loss of down is printed, so the down is replayed.",
    ),
    "intentional_grounding": Foul(
        "Intentional grounding",
        "The passer gets rid of the ball to escape a loss.",
        "live",
        Cost(10, "deeper", "loss"),
        reading="It applies to a throw from the backfield that lands short of the "
        "line or off the board.",
    ),
    "fair_catch_interference": Foul(
        "Fair-catch interference",
        "The kickers point a figure at a returner who called a fair catch.",
        "live",
        Cost(15, "catch"),
    ),
    "helping_the_runner": Foul(
        "Interlocking, pushing or helping the runner",
        "Teammates lock arms, or shove their own carrier along within one zone.",
        "live",
        Cost(5, "foul"),
        Cost(5, "foul"),
        declinable=True,
    ),
    "offside": Foul(
        "Offside",
        "A base is in or beyond the neutral zone once the audibles are done.",
        "dead",
        FIVE,
        FIVE,
    ),
    "unfair_act": Foul(
        "Palpably unfair act",
        "Someone or something other than a figure interferes with play.",
        "either",
        Cost(0, "equitable"),
        Cost(0, "equitable"),
    ),
    "twelve_men": Foul(
        "Twelve men",
        "A side has too many figures on the field once it has set up.",
        "either",
        FIVE,
        FIVE,
        declinable=True,
    ),
    "unsportsmanlike_conduct": Foul(
        "Unsportsmanlike conduct",
        "A coach behaves badly. A grave case means ejection and a forfeit.",
        "either",
        Cost(15),
        Cost(15, "succeeding", "first"),
        reading="The first down and the succeeding spot apply against the defense "
        "only.",
    ),
}


def _settings(key: str, foul: Foul) -> Iterator[Setting]:
    yield Setting(
        f"penalty.{key}.timing",
        f"{foul.name}: when",
        foul.timing,
        choices=TIMINGS,
        reading=foul.reading,
    )
    yield Setting(
        f"penalty.{key}.declinable", f"{foul.name}: may be declined", foul.declinable
    )
    for unit, cost in (("offence", foul.offence), ("defence", foul.defence)):
        if cost:
            stem = f"penalty.{key}.{unit}"
            label = f"{foul.name} by the {UNITS[unit]}"
            yield Setting(f"{stem}.yards", f"{label}: yards", cost.yards)
            yield Setting(f"{stem}.spot", f"{label}: spot", cost.spot, choices=SPOTS)
            yield Setting(f"{stem}.down", f"{label}: down", cost.down, choices=DOWNS)


SETTINGS = (
    Setting(
        "penalty.half_distance",
        "A penalty moves the ball at most halfway to the goal line",
        True,
        reading="The printed rules are silent, so this follows professional "
        "football, as does replaying the down when both sides foul. An odd half yard "
        "goes to the side that fouled.",
    ),
    Setting(
        "penalty.run_off_s",
        "Seconds run off for a foul by the offense after the warning",
        10,
        reading="A run-off, or an extra play after a foul by the defense, "
        "is for the referee to decide.",
    ),
    Setting("penalty.run_off_board_s", "Board seconds run off for the same foul", 1),
    Setting(
        "penalty.illegal_safety_kick_yards",
        "Illegal free kick after a safety: yards",
        30,
    ),
    *(setting for key, foul in FOULS.items() for setting in _settings(key, foul)),
)
