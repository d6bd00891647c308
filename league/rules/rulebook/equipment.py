"""The settings for figures and rosters."""

from collections.abc import Mapping

from league.rules.measures import GRAMS, MILLIMETRES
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
        Setting("player.height_mm", "Tallest player, with platform", 39000, MILLIMETRES),
        Setting("special.weight_g", "Heaviest thrower or kicker", 4000, GRAMS),
        Setting("special.height_mm", "Tallest thrower or kicker", 50000, MILLIMETRES),
    ),
    "Rosters": (
        Setting("roster.min_dark", "Fewest players in dark uniform", 11),
        Setting("roster.min_white", "Fewest players in white uniform", 11),
        Setting("roster.min_triple_threats", "Fewest triple-threat quarterbacks", 1),
        Setting("roster.max_figures", "Most figures", 53),
        Setting(
            "roster.max_throwers",
            "Most throwers",
            2,
            reading="A triple-threat quarterback counts as a thrower, and may also kick.",
        ),
        Setting("roster.max_kickers", "Most kickers", 2),
    ),
}

FOOTBALL_STRATEGY: Mapping[str, Value] = {"inspection.required": False}
