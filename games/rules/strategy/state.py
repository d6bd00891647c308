"""What a game is played with, and how it stands between two turns."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from games.rules.football.ball import Ball
from games.rules.football.overtime import Overtime
from games.rules.online.kick_charts import Charts
from games.rules.strategy.charts import PlayChart
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import Side, ahead

Die = Callable[[], int]


@dataclass(frozen=True)
class Setup:
    rules: Rulebook
    ties_allowed: bool
    # The offenses to choose from, each under the call that chooses it.
    charts: Mapping[str, PlayChart]
    kicks: Charts


class Phase(StrEnum):
    """What the next turn decides."""

    AGREE = "agree"  # That the game counts.
    CHART = "chart"
    RECEIVE = "receive"  # Or kick, after a toss or at halftime.
    KICKOFF = "kickoff"
    DOWN = "down"
    PENALTY = "penalty"
    TRY = "try"
    TWO_POINTS = "two_points"
    CLOCK = "clock"  # Whether to stop it.
    END = "end"
    OVER = "over"


@dataclass(frozen=True)
class Team:
    score: int = 0
    timeouts: int = 0
    chart: str = ""
    # Its latest calls that have been revealed, oldest first.
    plays: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class State:
    """Nothing in it is secret."""

    number: int = 1  # Of the next turn.
    phase: Phase = Phase.AGREE
    period: int = 1
    clock: int = 0  # Seconds left in the period.
    # The last play's seconds that come off at the next snap, barring a timeout.
    running: int = 0
    ball: Ball = field(default_factory=Ball)
    trying: bool = False  # The ball is placed for a try.
    home: Team = Team()
    visitor: Team = Team()
    # Who has the choice after a toss, at halftime or on a penalty.
    chooser: Side = Side.HOME
    second_half_chooser: Side = Side.HOME
    overtime: Overtime | None = None

    def team(self, side: Side) -> Team:
        return self.home if side is Side.HOME else self.visitor

    def lead(self, side: Side) -> int:
        return self.team(side).score - self.team(side.other).score

    @property
    def leader(self) -> Side | None:
        return ahead(self.home.score, self.visitor.score)

    @property
    def offense(self) -> Side:
        """On a kickoff, the kickers."""
        return self.ball.offence or Side.HOME

    @property
    def ends_half(self) -> bool:
        return self.period not in (1, 3)


def opening(setup: Setup) -> State:
    team = Team(timeouts=setup.rules.number("timeout.per_half"))
    clock = setup.rules.number("clock.quarter_minutes") * 60
    return State(clock=clock, home=team, visitor=team)


def tie_overtime(rules: Rulebook) -> dict[str, int]:
    """The exceptions for a game that may end in a tie."""
    return {
        "overtime.minutes": rules.number("strategy.tie_overtime_minutes"),
        "overtime.timeouts": rules.number("strategy.tie_overtime_timeouts"),
    }


def as_json(state: State) -> dict[str, Any]:
    return asdict(state)


def from_json(stored: Mapping[str, Any]) -> State:
    fields = dict(stored)
    fields["phase"] = Phase(stored["phase"])
    side = stored["ball"]["side"]
    fields["ball"] = Ball(**{**stored["ball"], "side": side and Side(side)})
    for name in ("chooser", "second_half_chooser"):
        fields[name] = Side(stored[name])
    for name in ("home", "visitor"):
        team = stored[name]
        calls = {"plays": tuple(team["plays"]), "cards": tuple(team["cards"])}
        fields[name] = Team(**{**team, **calls})
    overtime = stored["overtime"]
    if overtime:
        fields["overtime"] = Overtime(Side(overtime["first"]), overtime["chances_used"])
    return State(**fields)
