"""Where a game stands, what each entry did to it, and a down as one thing."""

from dataclasses import dataclass, field

from games.rules.football.ball import Ball
from games.rules.football.overtime import Overtime
from games.rules.sheets.events import PLAYS, Event
from tournaments.rules.outcomes import Side, ahead


@dataclass(slots=True)
class Position:
    """The game between two entries.

    A copy is all that it takes to carry on from there.
    """

    periods: tuple[tuple[int, int], ...] = ((0, 0),)
    by_period: bool = True
    started: bool = False
    over: bool = False
    suspended: bool = False
    keeps_plays: bool = False
    ball: Ball = field(default_factory=Ball)
    # The side that is owed a try, and the id of its touchdown.
    trying: Side | None = None
    touchdown: str | None = None
    overtime: Overtime | None = None
    second_half_choice: Side | None = None

    @property
    def period(self) -> int:
        return len(self.periods)

    @property
    def score(self) -> tuple[int, int]:
        return sum(home for home, _ in self.periods), sum(
            visitor for _, visitor in self.periods
        )

    @property
    def leader(self) -> Side | None:
        return ahead(*self.score)


@dataclass(slots=True)
class Step:
    """What one event did, for the passes that keep time and statistics."""

    event: Event
    period: int
    text: str
    # The game just before it, if it belongs to no earlier down.
    before: Position | None = None
    # These two are as it left them.
    score: tuple[int, int] = (0, 0)
    ball: Ball = field(default_factory=Ball)
    yards: int = 0
    opens_period: int = 0
    changed_hands: bool = False
    try_next: bool = False
    wiped: bool = False
    moot: bool = False  # A correction has ended the game before it.
    # To a quarter that is measured in plays, by a foul that replays the down.
    plays_returned: int = 0
    by_offence: bool | None = None  # Set for a foul that was enforced.

    @property
    def points(self) -> tuple[int, int]:
        return (0, 0) if self.wiped or self.moot else self.event.points


@dataclass
class Down:
    """The snap, the play, any change of possession, any score, and the fouls that came
    during them.
    """

    snap: Position
    result: Position  # As it would stand with no foul.
    steps: list[Step]  # The play and then its score. A sheet may have either alone.
    returners: Side | None = None  # Who took the ball away, or fielded a kick.
    fouls: list[Event] = field(default_factory=list)  # Those that were not declined.
    replayed: bool = False

    @property
    def play(self) -> Step | None:
        return next((step for step in self.steps if step.event.type in PLAYS), None)

    @property
    def scorer(self) -> Side | None:
        """Who scored, whether or not the points are logged yet."""
        if self.result.ball.due:
            return self.result.ball.due[1]
        return next(
            (step.event.side for step in self.steps if any(step.event.points)), None
        )

    def has(self, *types: str) -> bool:
        return any(step.event.type in types for step in self.steps)
