"""What a console is told once, so that it can apply a game's rules by itself."""

from typing import Any

from games.rules.sheets.event_types import TYPES, is_timekeeping
from games.rules.sheets.timekeeping import STAGES, play_clock
from games.rules.sheets.wording import LINES
from league.rules.rulebook import Rulebook
from league.rules.rulebook.penalties import FOULS


def rules_for_devices(rules: Rulebook, ties_allowed: bool) -> dict[str, Any]:
    return {
        "rules": dict(rules.values),
        "ties": ties_allowed,
        "types": {type: kind.described for type, kind in TYPES.items()},
        "timekeeping": [type for type in TYPES if is_timekeeping(type)],
        "playClocks": {
            variant: [vars(cue) for cue in play_clock(variant, rules).cues]
            for variant in STAGES
        },
        "fouls": {key: foul.name for key, foul in FOULS.items()},
        "phrases": LINES,
    }
