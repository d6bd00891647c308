"""How events move the clocks."""

from collections.abc import Sequence

from games.rules.football.downs import Step
from games.rules.sheets.clocks import Clock, Clocks, Cue
from games.rules.sheets.events import OPENINGS, PLAYS, SCORES, Event
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import QUARTERS, Side

SECOND, MINUTE = 1000, 60_000
QUARTER_KEYS = {
    "timed": "clock.quarter_minutes",
    "board": "clock.quarter_board_s",
    "plays": "clock.quarter_plays",
}
# For each variant of the play clock: the setting at which a stage ends, and what is
# then due.
STAGES = {
    "huddle": {
        "defence_set_s": "Defense set",
        "offence_set_s": "Offense set",
        "defence_done_s": "Defense done",
    },
    "hurry_up": {"offence_set_s": "Offense set", "defence_done_s": "Defense done"},
    "spike": {"offence_set_s": "Offense set"},
    "free_kick": {"offence_set_s": "Kickers set", "defence_done_s": "Receivers set"},
}


def play_clock(variant: str, rules: Rulebook) -> Clock:
    length = rules.number("play_clock.length_s")
    stages = STAGES[variant].items()
    cues = [
        Cue((length - rules.number(f"play_clock.{key}")) * SECOND, words)
        for key, words in stages
    ]
    return Clock(length * SECOND, cues=(*cues, Cue(0, "Delay of game")))


class Timekeeper:
    """Scratch state, like `Tally`.

    Events are taken by their time, so a late upload falls into place.
    """

    def __init__(self, steps: Sequence[Step], rules: Rulebook) -> None:
        self.rules = rules
        self.mode = rules.text("clock.mode")
        self.length = rules.number(QUARTER_KEYS[self.mode])
        self.continuous = rules.flag("clock.continuous")
        self.fresh = {
            "play": play_clock("huddle", rules),
            "pass": Clock(
                rules.number("action.pass_s") * SECOND,
                cues=(Cue(0, "Time to pass is up"),),
            ),
        }
        self.timeouts_left = dict.fromkeys(Side, rules.number("timeout.per_half"))
        self.clocks: dict[str, Clock] = {}
        self.half_time: Clock | None = None
        self.timeout: Clock | None = None
        self.timeout_by: Side | None = None
        # By event id: the time left as it happened, and whether that was after the
        # warning.
        self.readings: dict[str, tuple[int | None, bool]] = {}
        self._open(1)
        for step in sorted(steps, key=lambda step: step.event.at):
            now = step.event.at
            left = (
                None if self.mode == "plays" else self.clocks[self._main(now)].at(now)
            )
            self.readings[step.event.id] = (left, self._warned(now))
            self._take(step, now)

    def result(self) -> Clocks:
        counted = self.mode == "plays"
        return Clocks(
            mode=self.mode,
            length=self.length,
            continuous=self.continuous,
            game=None if counted else self.clocks["game"],
            plays_left=max(0, self.plays_left) if counted else None,
            warning_ms=self.warning_ms,
            closing=self.clocks["closing"] if self.closes else None,
            play=self.clocks["play"],
            passing=self.clocks["pass"],
            timeout=self.timeout,
            timeout_by=self.timeout_by,
            timeouts_left=self.timeouts_left,
            half_time=self.half_time,
            live=self.live,
            counted=self.counted,
            untimed=self.untimed,
        )

    def in_timeout(self, side: Side, now: int) -> bool:
        return bool(
            self.timeout and self.timeout_by is side and self.timeout.is_running(now)
        )

    def halt(self, now: int) -> None:
        self.clocks = {name: clock.stopped(now) for name, clock in self.clocks.items()}
        self._end_break()

    def _open(self, period: int) -> None:
        number, timed = self.rules.number, self.mode == "timed"
        length = (
            self.length
            if period <= QUARTERS
            else number("overtime.minutes" if timed else "overtime.board_s")
        )
        length_ms = length * (MINUTE if timed else SECOND)
        warning_ms = (
            number("clock.warning_s" if timed else "clock.warning_board_s") * SECOND
        )
        warns = self.mode != "plays" and period not in (1, 3) and warning_ms < length_ms
        self.warning_ms = warning_ms if warns else 0
        # Board time is the motor's, so the warning cannot halt it in the middle of a
        # play.
        self.halt_ms = self.warning_ms if timed else 0
        self.closes = bool(self.halt_ms and number("clock.closing_board_s"))
        end = (Cue(0, "Time is up"),)
        self.clocks = {
            **self.fresh,
            "game": Clock(
                length_ms,
                cues=(Cue(self.warning_ms, "Warning"), *end)
                if self.warning_ms
                else end,
            ),
            "closing": Clock(number("clock.closing_board_s") * SECOND, cues=end),
        }
        self.period, self.plays_left = period, self.length
        self.timeout = self.timeout_by = None
        # The ball is in play; its down was counted at the snap; the next snap is a try.
        self.live = self.counted = self.untimed = False

    def _warned(self, now: int) -> bool:
        return bool(self.warning_ms) and self.clocks["game"].at(now) <= self.warning_ms

    def _main(self, now: int) -> str:
        return "closing" if self.closes and self._warned(now) else "game"

    def _on_board_time(self, now: int) -> bool:
        return self.mode == "board" or self._main(now) == "closing"

    def _take(self, step: Step, now: int) -> None:
        event, fields = step.event, step.event.fields
        name = fields.get("clock", "game")
        match event.type:
            case "timing":
                self._retime(event)
            case "snap":
                self._snap(now, fields.get("free_kick", False))
            case "board_on":
                self._snap(now)
                if self._on_board_time(now) and not self.untimed:
                    self._run(now)
            case "board_off" if self._on_board_time(now):
                self._stop(now)
            case "whistle":
                self._whistle(now, fields.get("stops_clock", False))
            case "clock_start" if name == "game":
                self._end_break()
                self._run(now)
            case "clock_start":
                stale = name == "pass" and not self.clocks[name].is_running(now)
                self.clocks[name] = (self.fresh if stale else self.clocks)[
                    name
                ].started(now)
            case "clock_stop" if name == "game":
                self._stop(now)
            case "clock_stop":
                self.clocks[name] = self.clocks[name].stopped(now)
            case "clock_set":
                self._set(name, fields["remaining_ms"], now)
            case "run_off":
                key = (
                    "penalty.run_off_board_s"
                    if self._on_board_time(now)
                    else "penalty.run_off_s"
                )
                name = self._main(now)
                self._set(
                    name,
                    self.clocks[name].at(now) - self.rules.number(key) * SECOND,
                    now,
                )
            case "plays_set":
                self.plays_left = fields["remaining"]
            case "play_clock":
                self.live = False
                self.clocks["play"] = play_clock(
                    fields.get("variant", "huddle"), self.rules
                ).started(now)
            case "timeout":
                self._timeout(event.side, now)
            case "suspend":
                # Halftime lasts until the second half is kicked off.
                half_time = self.half_time
                self.halt(now)
                self.half_time = half_time
            case type if type in OPENINGS:
                self._end_break()
            case "penalty":
                self.plays_left += step.plays_returned
                self.untimed = step.try_next
            case type if type in (*PLAYS, *SCORES, "try", "possession_lost"):
                self._down_ended(step, now)
        if step.opens_period:
            self._next_period(step.opens_period, now)

    def _retime(self, event: Event) -> None:
        mode = event.fields["mode"]
        length = event.fields.get("length", self.rules.number(QUARTER_KEYS[mode]))
        self.continuous = event.fields.get("continuous", self.continuous)
        if (mode, length) != (self.mode, self.length):
            self.mode, self.length = mode, length
            self._open(self.period)

    def _next_period(self, period: int, now: int) -> None:
        self._end_break()
        self._open(period)
        if period == 3:
            length = self.rules.number("clock.half_time_minutes") * MINUTE
            self.half_time = Clock(length, now, (Cue(0, "Halftime is over"),))
        elif period > QUARTERS and not (period - QUARTERS - 1) % (
            self.rules.number("overtime.timeout_periods") or 1
        ):
            self.timeouts_left = dict.fromkeys(
                Side, self.rules.number("overtime.timeouts")
            )

    def _end_break(self) -> None:
        if self.half_time:
            self.timeouts_left = dict.fromkeys(
                Side, self.rules.number("timeout.per_half")
            )
        self.timeout = self.timeout_by = self.half_time = None

    def _run(self, now: int) -> None:
        name = self._main(now)
        self.clocks[name] = self.clocks[name].started(
            now, self.halt_ms if name == "game" else 0
        )

    def _stop(self, now: int) -> None:
        for name in ("game", "closing"):
            self.clocks[name] = self.clocks[name].stopped(now)

    def _set(self, name: str, remaining_ms: int, now: int) -> None:
        self.clocks[name] = self.clocks[name].set(
            remaining_ms, now, self.halt_ms if name == "game" else 0
        )
        if name == "game" and self.closes:
            # Only one of the two may run.
            idle = "game" if self._warned(now) else "closing"
            self.clocks[idle] = self.clocks[idle].stopped(now)

    def _snap(self, now: int, free_kick: bool = False) -> None:
        self._end_break()
        self.clocks["play"] = self.clocks["play"].stopped(now)
        if self.live:
            return
        self.live = True
        if not (free_kick or self.untimed):
            self.plays_left -= 1
            self.counted = True
            if not self._on_board_time(now):
                self._run(now)

    def _whistle(self, now: int, stops_clock: bool) -> None:
        if self.live:
            self.untimed = False
        self.live = False
        self.clocks["pass"] = self.fresh["pass"]
        # The timekeeper may already have started the next play clock while the referee
        # logs the play.
        if not self.clocks["play"].is_running(now):
            self.clocks["play"] = self.fresh["play"]
        if self._on_board_time(now) or (stops_clock and not self.continuous):
            self._stop(now)

    def _down_ended(self, step: Step, now: int) -> None:
        type, fields = step.event.type, step.event.fields
        # A down whose snap was logged has been counted, and its timeout ended, already.
        if not self.counted:
            self._end_break()
            self.plays_left -= type == "field_goal" or (
                type in PLAYS and type != "kickoff"
            )
        dead = fields.get("out_of_bounds") or fields.get("result") == "incomplete"
        self._whistle(now, dead or step.changed_hands or type not in ("run", "pass"))
        self.counted, self.untimed = False, type == "touchdown"

    def _timeout(self, side: Side, now: int) -> None:
        if self.in_timeout(side, now):
            return
        key = "timeout.short_s" if self.timeout else "timeout.full_s"
        seconds = self.rules.number(
            "overtime.timeout_s" if self.period > QUARTERS else key
        )
        self._end_break()
        self._stop(now)
        self.clocks |= self.fresh
        self.live = False
        self.timeout, self.timeout_by = (
            Clock(seconds * SECOND, now, (Cue(0, "Timeout is over"),)),
            side,
        )
        self.timeouts_left[side] = max(0, self.timeouts_left[side] - 1)
