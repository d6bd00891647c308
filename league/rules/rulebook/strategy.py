"""The settings of Football Strategy as Boardtime itself plays it."""

from league.rules.rulebook.setting import Setting

SETTINGS = (
    Setting("strategy.play_s", "Seconds for a gain, a loss or an interception", 30),
    Setting("strategy.long_play_s", "Seconds for a long play that ends in bounds", 45),
    Setting("strategy.long_play_yards", "Yards that make a play long", 20),
    Setting("strategy.short_play_s", "Seconds for any other play or kick", 15),
    Setting(
        "strategy.timeout_saves_s",
        "Most seconds that a timeout saves",
        30,
        reading="It is called after the play, and before the next snap.",
    ),
    Setting(
        "strategy.deep_barred_yards",
        "Yards from the goal line within which plays 17 to 20 are barred",
        20,
    ),
    Setting(
        "strategy.medium_barred_yards",
        "Yards from the goal line within which plays 13 to 16 are barred",
        10,
    ),
    Setting("strategy.long_gain_yards", "Yards for a Long Gain on a roll of 2", 50),
    Setting("strategy.long_gain_step_yards", "Yards fewer for each higher roll", 5),
    Setting(
        "strategy.long_gain_bonus_yards",
        "On a roll of 1, yards added for each pip of another die",
        10,
    ),
    Setting(
        "strategy.end_zone_yards",
        "Depth of the end zone, in yards",
        10,
        reading="An interception on the end line is a touchback.",
    ),
    Setting(
        "strategy.field_goal_yards",
        "Most yards from the goal line for a field goal attempt",
        45,
    ),
    Setting(
        "strategy.safety_kick_yards",
        "Yards added for the receivers on the kick after a safety",
        25,
        reading="That kick cannot be onside.",
    ),
    Setting("strategy.onside_kept_roll", "Highest roll that keeps an onside kick", 2),
    Setting("strategy.onside_short_roll", "Lowest roll for a short onside kick", 6),
    Setting("spot.onside_kept", "Kickers' yard line if they keep an onside kick", 40),
    Setting("spot.onside_lost", "Kickers' yard line if they lose an onside kick", 35),
    Setting("spot.onside_short", "Kickers' yard line after a short onside kick", 30),
    Setting(
        "strategy.tie_overtime_minutes",
        "Minutes of overtime in a game that may end in a tie",
        10,
    ),
    Setting(
        "strategy.tie_overtime_timeouts",
        "Timeouts in the overtime of a game that may end in a tie",
        2,
    ),
)
KEYS = {setting.key for setting in SETTINGS}
