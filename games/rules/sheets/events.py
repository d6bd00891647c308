"""One entry on a score sheet, and the ways in which it can be refused."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tournaments.rules.outcomes import Side

Names = Mapping[Side, str]

# Types of event that the rules treat alike.
OPENINGS = ("start", "second_half", "overtime")
SCORES = ("touchdown", "field_goal", "safety")
PLAYS = ("kickoff", "run", "pass", "turnover", "punt", "missed_field_goal")
# The fields that name a figure. The first two are of the event's own side.
ROLES = ("figure", "receiver", "tackler", "taker")


@dataclass(frozen=True)
class Event:
    """Store all five parts, exactly as `admit` returns them."""

    id: str
    type: str
    fields: Mapping[str, Any] = field(default_factory=dict)
    at: int = 0  # When it happened, in milliseconds on the server's clock.
    # Home's and the visitor's. A correction carries those of the event it puts on the
    # sheet.
    points: tuple[int, int] = (0, 0)

    @property
    def side(self) -> Side:
        return Side.HOME if self.fields["side"] == Side.HOME else Side.VISITOR


class Refused(ValueError):
    """The message is fit to show to the referee."""


class Invalid(Refused):
    """The input is wrong whatever the state of the game."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


class OutOfTurn(Refused):
    """The input is well formed, but wrong for the game as it stands."""


def points_for(side: Side, points: int) -> tuple[int, int]:
    return (points, 0) if side is Side.HOME else (0, points)


def named_figures(event: Event) -> dict[str, Side]:
    """Each role for which it names a figure, with that figure's side."""
    roles = [
        role for role in ROLES if role in event.fields or f"{role}_id" in event.fields
    ]
    return {
        role: event.side if role in ROLES[:2] else event.side.other for role in roles
    }
