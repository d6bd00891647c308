"""A wide range for each number in a rulebook, which is there to catch slips."""

from league.rules.measures import YEAR
from league.rules.rulebook.setting import BadRulebook, Setting

LAST_YARD_LINE = 99
# How far a value may be from the built-in one. A misplaced decimal point puts it out by
# ten times.
TIMES = 5
# With none of these, no game could be played or won.
NEVER_ZERO = {
    "clock.quarter_minutes",
    "clock.quarter_board_s",
    "clock.quarter_plays",
    "overtime.minutes",
    "overtime.board_s",
    "downs.count",
    "downs.yards",
    "points.forfeit",
    "points.touchdown",
    "player.weight_g",
    "special.weight_g",
    "formation.figures",
    "strategy.play_s",
    "strategy.long_play_s",
    "strategy.short_play_s",
    "strategy.tie_overtime_minutes",
}
# Upper limits on something that a figure or a kit can do without.
MAY_BE_NONE = {
    "figure.overhang_mm",
    "figure.forward_hands_mm",
    "special.tee_height_mm",
    "kit.goal_posts",
}
# Where the built-in value is no guide. Measurements are in thousandths.
MOST = {
    "inspection.tolerance_g": 1_000,
    "special.kick_yd": 120_000,
    "points.forfeit": 99,
    "downs.count": 10,
    "formation.figures": 22,
}


def bounds(setting: Setting) -> tuple[int, int]:
    """The least and the most that a league may set."""
    key = setting.key
    usual = int(setting.default)
    if setting.unit is YEAR:
        return 1900_000, 2100_000
    if key.startswith("spot."):
        return 1, LAST_YARD_LINE
    if setting.unit:
        optional = ".min_" in key or key in MAY_BE_NONE
        # Rounded down to something that a person might type.
        step = 1000 if usual >= 1000 * TIMES else 10
        least = 0 if optional else usual // TIMES // step * step
        return least, MOST.get(key, usual * TIMES)
    if key.endswith("yards"):
        return 0, LAST_YARD_LINE
    room = 60 if key.endswith(("_s", "minutes")) else 10
    return 0, MOST.get(key, max(usual * TIMES, room))


def check_bounds(setting: Setting, value: int) -> None:
    if setting.key in NEVER_ZERO and not value:
        raise BadRulebook(f"“{setting.label}” cannot be zero.", setting.key)
    least, most = bounds(setting)
    if not least <= value <= most:
        allowed = f"from {setting.show(least)} to" if least else "at most"
        raise BadRulebook(
            f"“{setting.label}” must be {allowed} {setting.show(most)}, "
            f"not {setting.show(value)}.",
            setting.key,
        )
