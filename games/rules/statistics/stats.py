"""Team yards and figures' statistics. What nobody kept is None, never zero."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.rules.football.downs import Step
from games.rules.sheets.events import SCORES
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
    # By number, or by name for figures that share one. A statistic is None if no figure
    # was named for it.
    figures: Mapping[str, Mapping[str, int | None]]
    # Under the same keys, the ids of those that are on the roster.
    figure_ids: Mapping[str, str]


class Jersey(NamedTuple):
    number: str
    id: str
    name: str


def by_number(figure: str) -> tuple[int, str]:
    """A sort key that puts 7 before 51. Numbers are text, since 0 and 00 differ."""
    return len(figure), figure


def uses(row: Mapping[str, int | None]) -> int:
    """How often a figure had the ball in its hands."""
    return sum(row[key] or 0 for key in ("carries", "passes", "catches", "takeaways"))


class Statistics:
    """Both teams' statistics, added up one step at a time."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self._yards: dict[Side, Counter[str]] = {side: Counter() for side in Side}
        self._figures: dict[Side, dict[Jersey, Counter[str]]] = {
            side: defaultdict(Counter) for side in Side
        }
        # By id, since a figure that is renumbered during the game is still one figure.
        self._known: dict[str, Jersey] = {}
        for step in steps:
            self.add(step)

    def add(self, step: Step) -> None:
        if step.wiped or step.moot:
            return
        fields = step.event.fields
        if step.event.type in ("run", "pass"):
            self._yards[step.event.side][step.event.type] += step.yards
        for side, role, amounts in _credits(step):
            if role not in fields:
                continue
            id, name = fields.get(f"{role}_id", ""), fields.get(f"{role}_name", "")
            jersey = Jersey(fields[role], id, name)
            if id:
                jersey = self._known.setdefault(id, jersey)
            self._figures[side][jersey].update(amounts)

    def result(self) -> dict[Side, TeamStats]:
        return {side: _team(self._yards[side], self._figures[side]) for side in Side}


def _team(yards: Counter[str], figures: Mapping[Jersey, Counter[str]]) -> TeamStats:
    kept = set().union(*figures.values())
    wearers = Counter(jersey.number for jersey in figures)
    rows: dict[str, dict[str, int | None]] = {}
    ids = {}
    for jersey, row in figures.items():
        label = (
            jersey.name if jersey.name and wearers[jersey.number] > 1 else jersey.number
        )
        while label in rows:
            label += "′"
        rows[label] = {key: row[key] if key in kept else None for key in STATS}
        if jersey.id:
            ids[label] = jersey.id
    if not yards:
        return TeamStats(None, None, None, rows, ids)
    return TeamStats(yards.total(), yards["run"], yards["pass"], rows, ids)


def _credits(step: Step) -> Iterator[tuple[Side, str, dict[str, int]]]:
    """Whose figure, the field that names it, and what it earned."""
    event, result = step.event, step.event.fields.get("result")
    if event.type in ("run", "pass"):
        yield event.side.other, "tackler", {"tackles": 1}
    if event.type == "run":
        yield event.side, "figure", {"carries": 1, "rushing_yards": step.yards}
    elif result in ("complete", "incomplete", "interception"):
        caught = int(result == "complete")
        yield (
            event.side,
            "figure",
            {"passes": 1, "completions": caught, "passing_yards": step.yards},
        )
        yield event.side, "receiver", {"catches": caught, "receiving_yards": step.yards}
    if event.type == "turnover":
        yield event.side, "figure", {"giveaways": 1}
        yield event.side.other, "taker", {"takeaways": 1}
    elif event.type in (*SCORES, "try"):
        scored = {"touchdowns": 1} if event.type == "touchdown" else {}
        yield event.side, "figure", {**scored, "points": sum(event.points)}
