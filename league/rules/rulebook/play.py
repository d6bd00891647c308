"""The settings for playing a game."""

from collections.abc import Mapping

from league.rules.rulebook.setting import Setting, Value

SECTIONS: Mapping[str, tuple[Setting, ...]] = {
    "Scoring": (Setting("points.forfeit", "Points for a win by forfeit", 7),),
}

FOOTBALL_STRATEGY: Mapping[str, Value] = {}
