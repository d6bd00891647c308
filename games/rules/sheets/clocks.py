"""Clocks as data from which any device can work out the time by subtraction."""

from collections.abc import Mapping
from dataclasses import dataclass

from tournaments.rules.outcomes import Side


@dataclass(frozen=True)
class Cue:
    remaining_ms: int
    words: str


@dataclass(frozen=True)
class Clock:
    remaining_ms: int  # As of `running_since`, or for good if that is None.
    running_since: int | None = None
    cues: tuple[Cue, ...] = ()
    stops_at_ms: int = 0  # It halts here by itself: at zero, or at the warning.

    def at(self, now: int) -> int:
        """The reading at `now`, in milliseconds on the server's clock.

        A browser does the same sum.
        """
        if self.running_since is None:
            return self.remaining_ms
        return max(
            self.stops_at_ms, self.remaining_ms - max(0, now - self.running_since)
        )

    def is_running(self, now: int) -> bool:
        return self.running_since is not None and self.at(now) > self.stops_at_ms

    def started(self, now: int, halt_ms: int = 0) -> "Clock":
        left = self.at(now)
        return Clock(left, now, self.cues, halt_ms if left > halt_ms else 0)

    def stopped(self, now: int) -> "Clock":
        return (
            self if self.running_since is None else Clock(self.at(now), None, self.cues)
        )

    def set(self, remaining_ms: int, now: int, halt_ms: int = 0) -> "Clock":
        clock = Clock(max(0, remaining_ms), None, self.cues)
        return clock.started(now, halt_ms) if self.is_running(now) else clock


@dataclass(frozen=True)
class Clocks:
    """A clock at zero ends nothing by itself: the referee ends the period."""

    mode: str  # timed, board or plays
    length: int  # Minutes, board seconds or plays in a quarter.
    continuous: bool
    game: Clock | None  # None when plays are counted.
    plays_left: int | None
    warning_ms: int  # 0 in a period without a warning.
    # The board seconds that end a timed half. Show them in place of `game` once that is
    # at `warning_ms`.
    closing: Clock | None
    play: Clock
    passing: Clock
    timeout: Clock | None
    timeout_by: Side | None
    timeouts_left: Mapping[Side, int]
    half_time: Clock | None
    # So that a device which is offline can carry on: the ball is in play; its down was
    # counted at the snap; the next snap is a try.
    live: bool
    counted: bool
    untimed: bool
