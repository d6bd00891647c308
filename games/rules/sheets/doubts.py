"""Entries that are allowed but probably mistaken."""

from collections.abc import Iterable, Iterator

from games.rules.sheets.events import Event
from league.rules.rulebook import Rulebook


def doubts_about(events: Iterable[Event], rules: Rulebook) -> Iterator[str]:
    shortest, longest = (
        rules.number("clock.usual_shortest"),
        rules.number("clock.usual_longest"),
    )
    fastest, slowest = (
        rules.number("board.min_crossing_s"),
        rules.number("board.crossing_s"),
    )
    for event in events:
        fields = event.fields
        if event.type in ("period_score", "final_score"):
            for points in (fields["home"], fields["visitor"]):
                if not is_possible(points, rules):
                    yield f"No way of scoring adds up to {points}."
        elif event.type == "timing" and fields["mode"] != "board":
            length = fields.get("length", shortest)
            if not shortest <= length <= longest:
                yield (
                    f"A quarter is usually {shortest} to {longest} minutes or plays, "
                    f"not {length}."
                )
        elif (
            "board_speed_ms" in fields
            and not fastest <= fields["board_speed_ms"] <= slowest
        ):
            yield (
                f"A fast base should run the field in {fastest / 1000:g} to "
                f"{slowest / 1000:g} seconds."
            )


def is_possible(points: int, rules: Rulebook) -> bool:
    """Whether a team can score exactly this many."""
    touchdown, field_goal, safety, kick, play = (
        rules.number(f"points.{key}")
        for key in ("touchdown", "field_goal", "safety", "try_kick", "try_play")
    )
    ways = (safety, field_goal, touchdown, touchdown + kick, touchdown + play)
    totals = {0}
    for total in range(1, points + 1):
        if any(total - way in totals for way in ways):
            totals.add(total)
    return points in totals
