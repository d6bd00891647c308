"""Checks the numbers that someone types in for one player in one game."""

from collections import Counter
from collections.abc import Iterable, Mapping

from games.rules.statistics.stats import TOUCHDOWNS
from games.rules.statistics.tables import LABELS
from league.rules.rulebook import Rulebook

MOST = 9999
# Each of these is some of the other.
PARTS = {
    "completions": "passes",
    "passing_touchdowns": "completions",
    "interceptions_thrown": "passes",
    "rushing_touchdowns": "carries",
    "receiving_touchdowns": "catches",
    "field_goals": "field_goal_tries",
    "return_touchdowns": "returns",
}


def mistake_in(numbers: Mapping[str, int]) -> str:
    """What cannot be right, or nothing."""
    for stat, value in numbers.items():
        if abs(value) > MOST or (value < 0 and not stat.endswith("_yards")):
            return f"{LABELS[stat]} cannot be {value}."
    for part, whole in PARTS.items():
        if whole in numbers and numbers.get(part, 0) > numbers[whole]:
            return (
                f"{LABELS[part]} ({numbers[part]}) cannot be more than "
                f"{LABELS[whole].lower()} ({numbers[whole]})."
            )
    return ""


def with_scoring(numbers: Mapping[str, int], rules: Rulebook) -> dict[str, int]:
    """Works out the touchdowns and points, unless they are given."""
    touchdowns = sum(numbers.get(stat, 0) for stat in set(TOUCHDOWNS.values()))
    touchdowns = numbers.get("touchdowns", touchdowns)
    points = (
        touchdowns * rules.number("points.touchdown")
        + numbers.get("field_goals", 0) * rules.number("points.field_goal")
        + numbers.get("extra_points", 0) * rules.number("points.try_kick")
    )
    scoring = {"touchdowns": touchdowns, "points": points}
    return {stat: value for stat, value in scoring.items() if value} | dict(numbers)


def beyond_score(
    lines: Iterable[Mapping[str, int]], score: int, rules: Rulebook
) -> str:
    """Whether one team's lines hold more points than it scored."""
    totals: Counter[str] = Counter()
    for numbers in lines:
        totals.update(with_scoring(numbers, rules))
    # A passer's touchdowns are also the receivers', who may have been left out.
    unclaimed = max(totals["passing_touchdowns"] - totals["receiving_touchdowns"], 0)
    points = totals["points"] + unclaimed * rules.number("points.touchdown")
    if points > score:
        return f"These numbers come to {points} points, but the team scored {score}."
    return ""
