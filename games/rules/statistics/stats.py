"""Team yards and figures' statistics. What nobody kept is None, never zero."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.rules.football.ball import GOAL, Ball
from games.rules.football.downs import Step
from games.rules.sheets.events import SCORES, Event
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
# A figure has one of these only if it concerns that figure.
DETAILS = {
    "passing_touchdowns": "Touchdown passes",
    "interceptions_thrown": "Interceptions thrown",
    "rushing_touchdowns": "Rushing touchdowns",
    "receiving_touchdowns": "Receiving touchdowns",
    "field_goals": "Field goals",
    "field_goal_tries": "Field goals tried",
    "extra_points": "Extra points",
    "punts": "Punts",
    "punt_yards": "Punt yards",
    "returns": "Kick and punt returns",
    "return_yards": "Return yards",
    "return_touchdowns": "Return touchdowns",
    "sacks": "Sacks",
    "interceptions": "Interceptions",
    "defensive_touchdowns": "Defensive touchdowns",
}
# By the type of the play that scored.
TOUCHDOWNS = {
    "run": "rushing_touchdowns",
    "pass": "receiving_touchdowns",
    "kickoff": "return_touchdowns",
    "punt": "return_touchdowns",
    "missed_field_goal": "return_touchdowns",
    "turnover": "defensive_touchdowns",
}
# The field of a play that names who had the ball at its end.
CARRIERS = {"run": "figure", "pass": "receiver", "turnover": "taker"}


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
    # The kicks and punts for which no figure was named.
    kicks: Mapping[str, int]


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
        self._kicks: dict[Side, Counter[str]] = {side: Counter() for side in Side}
        # As the last step left it, and the last play, which a touchdown may follow.
        self._ball = Ball()
        self._play: Event | None = None
        for step in steps:
            self.add(step)

    def add(self, step: Step) -> None:
        ball, self._ball = self._ball, step.ball
        if step.wiped or step.moot:
            return
        event = step.event
        if event.type in ("run", "pass"):
            self._yards[event.side][event.type] += step.yards
        for side, role, amounts in _credits(step):
            self._credit(event, side, role, amounts)
        if kick := _kick(step, ball):
            self._credit(event, event.side, "figure", kick)
            if "figure" not in event.fields:
                self._kicks[event.side].update(kick)
        if (
            event.type == "touchdown"
            and self._play
            and _scored(self._play, event, ball)
        ):
            self._credit_touchdown(self._play, event)
        if event.type in (*TOUCHDOWNS, *SCORES):
            self._play = event if event.type in TOUCHDOWNS else None

    def _credit(
        self, event: Event, side: Side, role: str, amounts: Mapping[str, int]
    ) -> None:
        fields = event.fields
        if role not in fields:
            return
        id, name = fields.get(f"{role}_id", ""), fields.get(f"{role}_name", "")
        jersey = Jersey(fields[role], id, name)
        if id:
            jersey = self._known.setdefault(id, jersey)
        self._figures[side][jersey].update(amounts)

    def _credit_touchdown(self, play: Event, touchdown: Event) -> None:
        side, scored = touchdown.side, {TOUCHDOWNS[play.type]: 1}
        if play.type == "pass":
            self._credit(play, side, "figure", {"passing_touchdowns": 1})
        if "figure" in touchdown.fields:
            self._credit(touchdown, side, "figure", scored)
        elif play.type in CARRIERS:
            self._credit(play, side, CARRIERS[play.type], scored)

    def result(self) -> dict[Side, TeamStats]:
        return {
            side: _team(self._yards[side], self._figures[side], dict(self._kicks[side]))
            for side in Side
        }


def _team(
    yards: Counter[str], figures: Mapping[Jersey, Counter[str]], kicks: dict[str, int]
) -> TeamStats:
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
        rows[label] |= {key: row[key] for key in DETAILS if key in row}
        if jersey.id:
            ids[label] = jersey.id
    if not yards:
        return TeamStats(None, None, None, rows, ids, kicks)
    return TeamStats(yards.total(), yards["run"], yards["pass"], rows, ids, kicks)


def _credits(step: Step) -> Iterator[tuple[Side, str, dict[str, int]]]:
    """Whose figure, the field that names it, and what it earned."""
    event, result = step.event, step.event.fields.get("result")
    if event.type in ("run", "pass"):
        yield event.side.other, "tackler", {"tackles": 1}
    if result == "sack":
        yield event.side.other, "tackler", {"sacks": 1}
    if result == "interception":
        yield event.side, "figure", {"interceptions_thrown": 1}
        yield event.side.other, "taker", {"interceptions": 1}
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


def _kick(step: Step, before: Ball) -> dict[str, int]:
    """What a kick adds to its kicker."""
    event = step.event
    if event.type in ("field_goal", "missed_field_goal"):
        return {"field_goals": int(event.type == "field_goal"), "field_goal_tries": 1}
    if event.type == "try" and event.fields["points"] == 1:
        return {"extra_points": 1}
    if event.type == "punt" and before.spot and step.ball.side is event.side.other:
        # The log does not say where it was caught, so these are net yards.
        end = step.ball.spot or GOAL
        return {"punts": 1, "punt_yards": GOAL - before.spot - end}
    return {}


def _scored(play: Event, touchdown: Event, ball: Ball) -> bool:
    """Whether this was the play that scored, or only the last that was logged."""
    if ball.due == ("touchdown", touchdown.side):
        return True
    if play.type not in ("run", "pass") or play.side is not touchdown.side:
        return False
    carrier = play.fields.get(CARRIERS[play.type])
    no_spots = ball.spot is None
    return (
        no_spots and carrier is not None and carrier == touchdown.fields.get("figure")
    )
