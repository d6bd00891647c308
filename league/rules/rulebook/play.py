"""The settings for play. Times are whole seconds unless the key says otherwise."""

from collections.abc import Mapping

from league.rules.rulebook import penalties
from league.rules.rulebook.setting import Setting, Value

MODES = (
    ("timed", "Minutes on a clock"),
    ("board", "Seconds of board time"),
    ("plays", "A count of plays"),
)
OVERTIMES = (
    ("modified_sudden_death", "Modified sudden death"),
    ("both_possess", "Both sides get the ball"),
)

SECTIONS: Mapping[str, tuple[Setting, ...]] = {
    "Scoring": (
        Setting("points.touchdown", "Points for a touchdown", 6),
        Setting("points.field_goal", "Points for a field goal", 3),
        Setting("points.safety", "Points for a safety", 2),
        Setting(
            "points.try_kick",
            "Points for a try that is kicked",
            1,
            reading="The defense cannot score on a try, "
            "and none follows a touchdown that wins in overtime.",
        ),
        Setting("points.try_play", "Points for a try that is run or passed", 2),
        Setting(
            "points.forfeit",
            "Points for a win by forfeit",
            7,
            reading="This is the official score even if the winner led by more. "
            "The score as played is kept.",
        ),
    ),
    "Game clock": (
        Setting("clock.mode", "Quarters are measured in", "timed", choices=MODES),
        Setting("clock.quarter_minutes", "Minutes in a timed quarter", 15),
        Setting("clock.quarter_board_s", "Board seconds in a quarter", 60),
        Setting(
            "clock.quarter_plays",
            "Plays in a quarter",
            15,
            reading="Only downs from scrimmage count: not kickoffs, "
            "tries or downs that are replayed.",
        ),
        Setting(
            "clock.usual_shortest",
            "Fewest minutes or plays usual in a quarter",
            8,
            reading="A quarter outside the usual range is queried, but allowed.",
        ),
        Setting("clock.usual_longest", "Most minutes or plays usual in a quarter", 15),
        Setting(
            "clock.continuous",
            "The clock runs between plays",
            True,
            reading="A continuous clock stops only for timeouts and the warning. "
            "Otherwise it also stops for an incomplete pass, a carrier out of "
            "bounds, a score and a change of possession.",
        ),
        Setting(
            "clock.warning_s",
            "Seconds left at the warning",
            120,
            reading="The warning is given in the second and fourth quarters and in "
            "overtime.",
        ),
        Setting("clock.warning_board_s", "Board seconds left at the warning", 15),
        Setting(
            "clock.closing_board_s",
            "Board seconds that close a timed half",
            10,
            reading="When they begin is not printed. "
            "They take over at the warning; 0 turns them off.",
        ),
        Setting("clock.half_time_minutes", "Minutes of halftime", 15),
        Setting("timeout.per_half", "Timeouts for each team in a half", 3),
        Setting("timeout.full_s", "Seconds in a timeout", 60),
        Setting(
            "timeout.short_s",
            "Seconds in a following timeout",
            30,
            reading="A following timeout is one called after another with no play in "
            "between.",
        ),
    ),
    "Play clock": (
        Setting("play_clock.length_s", "Seconds to snap the ball", 60),
        Setting(
            "play_clock.defence_set_s",
            "Seconds for the defense to set up",
            30,
            reading="Each stage is counted from the start of the play clock.",
        ),
        Setting(
            "play_clock.offence_set_s",
            "Seconds for the offense or kickers to set up",
            40,
        ),
        Setting(
            "play_clock.defence_done_s",
            "Seconds until the defense or receivers must be ready",
            50,
        ),
        Setting("action.pass_s", "Seconds to pass", 15),
        Setting("action.adjust_s", "Seconds to pivot or adjust", 5),
        Setting("action.kick_s", "Seconds to kick from scrimmage", 5),
        Setting("action.aim_s", "Seconds to aim at a loose kick", 10),
        Setting("action.rush_board_s", "Board seconds before a kick from scrimmage", 1),
        Setting("action.recover_board_s", "Most board seconds to recover a kick", 3),
        Setting(
            "action.kneel_least_board_s", "Fewest board seconds for a spike or kneel", 1
        ),
        Setting(
            "action.kneel_most_board_s", "Most board seconds for a spike or kneel", 3
        ),
    ),
    "Overtime": (
        Setting(
            "overtime.rule",
            "How overtime is won",
            "modified_sudden_death",
            choices=OVERTIMES,
            reading="Receivers who lose the kickoff have had their chance, unless "
            "the referee records the kickers as first to have the ball. A reply to a "
            "field goal ends at a turnover, so a later safety cannot win for the "
            "side that trails; this departs from the printed wording.",
        ),
        Setting(
            "overtime.when_ties_allowed",
            "A game that may end in a tie still has overtime",
            True,
            reading="It has one period, and then the score stands. "
            "A bracket game adds periods, and possession carries over.",
        ),
        Setting("overtime.minutes", "Minutes in a timed overtime period", 15),
        Setting("overtime.board_s", "Board seconds in an overtime period", 60),
        Setting("overtime.timeouts", "Timeouts for each team in overtime", 2),
        Setting(
            "overtime.timeout_periods",
            "Overtime periods that those timeouts must last",
            1,
        ),
        Setting("overtime.timeout_s", "Seconds in an overtime timeout", 30),
    ),
    "Downs and kicks": (
        Setting("downs.count", "Downs in a series", 4),
        Setting("downs.yards", "Yards for a first down", 10),
        Setting("spot.kickoff", "Yard line of a kickoff", 35),
        Setting("spot.safety_kick", "Yard line of the kick after a safety", 20),
        Setting("spot.try_kick", "Yard line of a try that is kicked", 15),
        Setting("spot.try_play", "Yard line of a try that is run or passed", 2),
        Setting(
            "spot.touchback",
            "Yard line after a touchback",
            20,
            reading="No yard line is printed. "
            "This and the next follow professional football of the time.",
        ),
        Setting(
            "spot.kickoff_touchback", "Yard line after a touchback on a free kick", 25
        ),
        Setting(
            "spot.field_goal_range",
            "Farthest yard line for a field goal attempt",
            47,
            reading="It is the line of scrimmage that counts, "
            "and the yard line itself is in range.",
        ),
        Setting(
            "spot.missed_field_goal",
            "Worst yard line for the defense after a missed field goal",
            20,
            reading="The defense takes this or the previous spot, "
            "whichever is better for it.",
        ),
        Setting(
            "kick.flew_out_yards",
            "Yards credited to a punt that flies off the side",
            25,
        ),
        Setting(
            "kick.flew_out_from_punter",
            "Those yards are measured from the punter",
            True,
            reading="As printed. Turn it off to measure from the line of scrimmage.",
        ),
        Setting("kick.free_least_yards", "Yards that a free kick must travel", 10),
    ),
    "On the board": (
        Setting(
            "board.used", "Games are played with figures on a vibrating board", True
        ),
        Setting(
            "tackle.front_only",
            "Only the front of a base can tackle",
            False,
            reading="Otherwise any touch of bases by an upright opponent is a tackle.",
        ),
        Setting("formation.figures", "Most figures a side on the field", 11),
        Setting("formation.on_line", "Fewest offensive figures on the line", 7),
        Setting("formation.depth_yards", "Yards of depth that the offense may use", 20),
        Setting(
            "formation.stacking_yards",
            "Yards from the line within which figures may not be stacked",
            10,
            reading="This binds eligible receivers and every defender.",
        ),
        Setting("formation.passer_yards", "Deepest quarterback, in yards", 10),
        Setting("formation.punter_yards", "Depth of the punter, in yards", 15),
        Setting(
            "formation.kicker_yards", "Depth of the field-goal kicker, in yards", 8
        ),
        Setting(
            "formation.audibles",
            "Audibles for the offense",
            2,
            reading="No more than one of them may be a shift or a motion.",
        ),
    ),
    "Penalties": penalties.SETTINGS,
}

FOOTBALL_STRATEGY: Mapping[str, Value] = {
    "board.used": False,
    "clock.closing_board_s": 0,
    "overtime.rule": "both_possess",
    "overtime.timeouts": 3,
    "overtime.timeout_periods": 2,
}
FOOTBALL_STRATEGY_USES = {
    *(setting.key for setting in SECTIONS["Scoring"]),
    "clock.quarter_minutes",
    "clock.warning_s",
    "spot.try_play",
    "timeout.per_half",
    "overtime.rule",
    "overtime.when_ties_allowed",
    "overtime.minutes",
    "overtime.timeouts",
    "overtime.timeout_periods",
    "downs.count",
    "downs.yards",
    "spot.touchback",
    "spot.kickoff_touchback",
    "spot.missed_field_goal",
}
