"""The settings for figures, equipment and rosters."""

from collections.abc import Mapping

from league.rules.measures import (
    COUNT,
    GRAMS,
    INCHES,
    MILLIMETRES,
    SECONDS,
    YARDS,
    YEAR,
)
from league.rules.rulebook.setting import Setting, Value

SECTIONS: Mapping[str, tuple[Setting, ...]] = {
    "Figures": (
        Setting("inspection.required", "Figures are inspected before play", True),
        Setting(
            "player.weight_g",
            "Heaviest player, with platform and base",
            3350,
            GRAMS,
            reading="A figure exactly at a limit passes.",
        ),
        Setting(
            "player.height_mm", "Tallest player, with platform", 39000, MILLIMETRES
        ),
        Setting("inspection.tolerance_g", "Allowance for the scale's error", 0, GRAMS),
        Setting("figure.raised_hand_mm", "Highest raised hand", 50000, MILLIMETRES),
        Setting("figure.span_mm", "Widest span of the fingertips", 36000, MILLIMETRES),
        Setting(
            "figure.overhang_mm",
            "Longest overhang",
            8000,
            MILLIMETRES,
            reading="Taken from the edge of the base, looking down, with a gauge.",
        ),
        Setting("figure.forward_hands_mm", "Widest forward hands", 8000, MILLIMETRES),
        Setting("player.platform_length_mm", "Longest platform", 25000, MILLIMETRES),
        Setting("player.platform_width_mm", "Widest platform", 16000, MILLIMETRES),
        Setting(
            "player.base_length_mm",
            "Longest base",
            32000,
            MILLIMETRES,
            reading="Platform and base sizes bind ordinary players only, since a "
            "passer's base has handles.",
        ),
        Setting("player.base_width_mm", "Widest base", 20000, MILLIMETRES),
        Setting(
            "ballast.disqualifies",
            "A figure that sheds ballast is disqualified",
            False,
            reading="Only the ballast is out. "
            "The figure finishes the game and is then rechecked.",
        ),
        Setting("inspection.tudor_only", "Only Tudor parts are allowed", False),
    ),
    "Throwers and kickers": (
        Setting("special.weight_g", "Heaviest thrower or kicker", 4000, GRAMS),
        Setting(
            "special.height_mm",
            "Tallest thrower or kicker",
            50000,
            MILLIMETRES,
            reading="The printed diagram's heights are matched to its labels by "
            "their order and size.",
        ),
        Setting("special.body_height_mm", "Tallest body", 39000, MILLIMETRES),
        Setting("special.hand_height_mm", "Highest throwing hand", 45000, MILLIMETRES),
        Setting("special.tee_height_mm", "Highest tee", 8000, MILLIMETRES),
        Setting("special.kick_yd", "Longest kick with the base flat", 75000, YARDS),
        Setting("special.min_model_year", "Oldest model", 1970000, YEAR),
    ),
    "Boards and equipment": (
        Setting(
            "board.length_in",
            "Longest field",
            48000,
            INCHES,
            reading="A larger board needs a waiver.",
        ),
        Setting("board.width_in", "Widest field", 24000, INCHES),
        Setting(
            "board.min_crossing_s",
            "Quickest crossing by a fast base",
            6000,
            SECONDS,
            reading="The coaches propose a speed and the referee decides. "
            "Both limits pass.",
        ),
        Setting("board.crossing_s", "Slowest crossing by a fast base", 9000, SECONDS),
        Setting(
            "ball.length_mm",
            "Longest ball",
            12000,
            MILLIMETRES,
            reading="Ball sizes are upper limits.",
        ),
        Setting("ball.width_mm", "Widest ball", 6000, MILLIMETRES),
        Setting("ball.thickness_mm", "Thickest ball", 6000, MILLIMETRES),
        Setting("goal_post.opening_in", "Widest goal", 2750, INCHES),
        Setting(
            "goal_post.min_crossbar_in",
            "Lowest crossbar",
            1812,
            INCHES,
            reading="The crossbar may be a sixteenth of an inch either side of 1.875 "
            "in.",
        ),
        Setting("goal_post.crossbar_in", "Highest crossbar", 1938, INCHES),
        Setting("goal_post.min_upright_in", "Shortest uprights", 4000, INCHES),
        Setting("marker.height_in", "Tallest marker", 2000, INCHES),
        Setting(
            "marker.width_in",
            "Widest marker",
            250,
            INCHES,
            reading="Both sizes are upper limits.",
        ),
        Setting("kit.min_balls", "Fewest balls at a game", 6000, COUNT),
        Setting("kit.balls", "Most balls at a game", 12000, COUNT),
        Setting("kit.goal_posts", "Most goal posts at a game", 2000, COUNT),
    ),
    "Rosters": (
        Setting("roster.min_dark", "Fewest players in dark jerseys", 11),
        Setting("roster.min_white", "Fewest players in white jerseys", 11),
        Setting("roster.min_triple_threats", "Fewest triple-threat quarterbacks", 1),
        Setting("roster.max_figures", "Most figures", 53),
        Setting(
            "roster.max_throwers",
            "Most throwers",
            2,
            reading="A triple-threat quarterback counts as a thrower, "
            "and may also kick.",
        ),
        Setting("roster.max_kickers", "Most kickers", 2),
    ),
}

FOOTBALL_STRATEGY: Mapping[str, Value] = {"inspection.required": False}
