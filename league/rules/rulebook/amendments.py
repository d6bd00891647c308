"""Reading, checking and describing changes to a rulebook."""

from collections.abc import Mapping
from dataclasses import dataclass

from league.rules.rulebook import SETTINGS, Rulebook, equipment, setting_for
from league.rules.rulebook.bounds import check_bounds
from league.rules.rulebook.setting import BadRulebook, Value

# Figures are inspected once for a whole tournament, and a forfeit is worth the same
# throughout it.
EVENT_WIDE = {
    "points.forfeit",
    *(s.key for section in equipment.SECTIONS.values() for s in section),
}
# The first of each pair may not exceed the second.
ORDERED = (
    ("board.min_crossing_s", "board.crossing_s"),
    ("goal_post.min_crossbar_in", "goal_post.crossbar_in"),
    ("kit.min_balls", "kit.balls"),
    ("roster.min_triple_threats", "roster.max_throwers"),
    ("clock.usual_shortest", "clock.usual_longest"),
    ("play_clock.defence_set_s", "play_clock.length_s"),
    ("play_clock.offence_set_s", "play_clock.length_s"),
    ("play_clock.defence_done_s", "play_clock.length_s"),
    ("action.kneel_least_board_s", "action.kneel_most_board_s"),
)


@dataclass(frozen=True)
class Amendment:
    key: str
    old: Value
    new: Value

    def __str__(self) -> str:
        setting = SETTINGS[self.key]
        return (
            f"{setting.label}: {setting.show(self.new)} (was {setting.show(self.old)})"
        )


def differences(before: Rulebook, after: Rulebook) -> list[Amendment]:
    pairs = ((key, before.values[key], after.values[key]) for key in SETTINGS)
    return [Amendment(key, old, new) for key, old, new in pairs if old != new]


def read_changes(rules: Rulebook, typed: Mapping[str, str]) -> dict[str, Value]:
    """The typed values that differ from the rules, once they have been checked."""
    values = {key: setting_for(key).parse(text) for key, text in typed.items()}
    changes = {
        key: value for key, value in values.items() if value != rules.values[key]
    }
    check_changes(rules, changes)
    return changes


def check_changes(rules: Rulebook, changes: Mapping[str, Value]) -> None:
    after = rules.amended(changes)
    if after == rules:
        raise BadRulebook(
            "Nothing would change. "
            "Give at least one rule a value that it does not have now."
        )
    for key, value in changes.items():
        if type(value) is int:
            check_bounds(SETTINGS[key], value)
    for low, high in ORDERED:
        if after.number(low) > after.number(high):
            raise BadRulebook(
                f"{_described(after, low)} cannot be more than "
                f"{_described(after, high)}.",
                low if low in changes else high,
            )
    least = sum(
        after.number(f"roster.min_{sort}")
        for sort in ("dark", "white", "triple_threats")
    )
    most = after.number("roster.max_figures")
    if least > most:
        raise BadRulebook(
            f"A roster would need {least} figures but could hold only {most}."
        )


def _described(rules: Rulebook, key: str) -> str:
    setting = SETTINGS[key]
    return f"“{setting.label}” ({setting.show(rules.values[key])})"
