"""Team yards and figures' statistics. What nobody kept is None, never zero."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from games.rules.events import SCORES
from games.rules.tally import Step
from tournaments.rules.outcomes import Side

# The keys of a figure's statistics, with their headings.
STATS = {
    "carries": "Carries",
    "rushing_yards": "Rushing yards",
    "passes": "Passes",
    "completions": "Completions",
    "passing_yards": "Passing yards",
    "catches": "Catches",
    "receiving_yards": "Receiving yards",
    "tackles": "Tackles",
    "giveaways": "Giveaways",
    "takeaways": "Takeaways",
    "touchdowns": "Touchdowns",
    "points": "Points",
}


@dataclass(frozen=True)
class TeamStats:
    yards: int | None
    rushing_yards: int | None
    passing_yards: int | None  # Less the yards lost to sacks.
    # By number. A statistic is None if no figure of this team was named for it.
    figures: Mapping[str, Mapping[str, int | None]]


def by_number(figure: str) -> tuple[int, str]:
    """A sort key that puts 7 before 51. Numbers are text, since 0 and 00 differ."""
    return len(figure), figure


def team_stats(steps: Sequence[Step]) -> dict[Side, TeamStats]:
    yards: dict[Side, Counter[str]] = {side: Counter() for side in Side}
    figures: dict[Side, dict[str, Counter[str]]] = {side: defaultdict(Counter) for side in Side}
    for step in steps:
        if step.wiped or step.moot:
            continue
        if step.event.type in ("run", "pass"):
            yards[step.event.side][step.event.type] += step.yards
        for side, role, amounts in _credits(step):
            if role in step.event.fields:
                figures[side][step.event.fields[role]].update(amounts)
    return {side: _team(yards[side], figures[side]) for side in Side}


def _team(yards: Counter[str], figures: Mapping[str, Counter[str]]) -> TeamStats:
    kept = set().union(*figures.values())
    rows = {
        number: {key: row[key] if key in kept else None for key in STATS} for number, row in figures.items()
    }
    return (
        TeamStats(yards.total(), yards["run"], yards["pass"], rows)
        if yards
        else TeamStats(None, None, None, rows)
    )


def _credits(step: Step) -> Iterator[tuple[Side, str, dict[str, int]]]:
    """Whose figure, the field that names it, and what it earned."""
    event, result = step.event, step.event.fields.get("result")
    if event.type in ("run", "pass"):
        yield event.side.other, "tackler", {"tackles": 1}
    if event.type == "run":
        yield event.side, "figure", {"carries": 1, "rushing_yards": step.yards}
    elif result in ("complete", "incomplete", "interception"):
        caught = int(result == "complete")
        yield event.side, "figure", {"passes": 1, "completions": caught, "passing_yards": step.yards}
        yield event.side, "receiver", {"catches": caught, "receiving_yards": step.yards}
    if event.type == "turnover":
        yield event.side, "figure", {"giveaways": 1}
        yield event.side.other, "taker", {"takeaways": 1}
    elif event.type in (*SCORES, "try"):
        scored = {"touchdowns": 1} if event.type == "touchdown" else {}
        yield event.side, "figure", {**scored, "points": sum(event.points)}
