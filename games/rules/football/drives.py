"""The drive in progress, for those who follow a game."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from games.rules.football.ball import GOAL
from games.rules.football.downs import Step
from games.rules.sheets.events import SCORES
from tournaments.rules.outcomes import Side

MOVES = ("run", "pass", "penalty")


@dataclass
class Drive:
    side: Side
    start: int
    # Each run, pass and penalty, with the spot at which it left the ball.
    moves: list[tuple[str, int]] = field(default_factory=list)
    score: str = ""  # The type of the score that ended it.


def latest_drive(steps: Iterable[Step]) -> Drive | None:
    """One that scored stays up until the next begins.

    None while down and distance are not being kept.
    """
    drive: Drive | None = None
    for step in steps:
        type, ball = step.event.type, step.ball
        if step.wiped or step.moot or step.event.fields.get("decision") == "declined":
            continue
        going = drive if drive and not drive.score else None
        if ball.side and ball.spot is not None:
            if not going or going.side is not ball.side or type in ("kickoff", "punt"):
                drive = Drive(ball.side, ball.spot)
            elif type in MOVES:
                going.moves.append((type, ball.spot))
        elif going and type in SCORES:
            going.score = type
        elif going and ball.due and type in MOVES:
            going.moves.append((type, GOAL if ball.due[0] == "touchdown" else 0))
        elif going and not (ball.due and ball.side is going.side):
            drive = None
    return drive
