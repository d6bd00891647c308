"""A log folded into the game as it stands."""

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from games.rules.football.ball import Ball
from games.rules.football.downs import Step
from games.rules.football.drives import Drive, latest_drive
from games.rules.football.overtime import what_ends_it
from games.rules.sheets.clocks import Clocks
from games.rules.sheets.doubts import doubts_about
from games.rules.sheets.events import PLAYS, SCORES, Event, Names
from games.rules.sheets.log import CORRECTIONS, Digest, placed, standing, voided
from games.rules.sheets.replay import Replay, replay_of
from games.rules.sheets.tally import Tally
from games.rules.sheets.timekeeping import Timekeeper
from games.rules.sheets.wording import describe, period_name, situation
from games.rules.statistics.scoring import Score, scoring_summary
from games.rules.statistics.stats import Statistics, TeamStats
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import QUARTERS, Kind, Outcome, Side, forfeit

SIDE_NAMES: Names = {Side.HOME: "Home", Side.VISITOR: "Visitor"}
# After any of these, it is too late to act on the foul before it.
PLAY_GOES_ON = (*PLAYS, *SCORES, "run_off", "snap", "board_on")


@dataclass(frozen=True)
class LogLine:
    """One logged event, as last corrected. `text` is what the referee announces."""

    id: str
    type: str
    fields: Mapping[str, Any]
    text: str
    stands: bool
    # Known only for an event that stands on the sheet.
    period: int | None = None
    clock_ms: int | None = None
    score: tuple[int, int] | None = None
    points: tuple[int, int] = (0, 0)
    # False if a foul wiped it out, or a correction ended the game before it.
    counts: bool = False


@dataclass(frozen=True)
class Prompt:
    """A question for the referee. `type` is the event to log, if any, on a yes."""

    text: str
    type: str | None = None


@dataclass(frozen=True)
class Game:
    # As played. After a forfeit the official score is in `outcome`.
    home_score: int
    visitor_score: int
    # Empty if a final score was entered in one lump.
    periods: tuple[tuple[int, int], ...]
    period: int  # 5 is the first overtime.
    period_name: str
    started: bool
    # The event that would open play now: start, second_half or overtime.
    kickoff_due: str | None
    suspended: bool
    over: bool
    winner: Side | None
    outcome: Outcome | None  # The result to record, once play is over.
    possession: Side | None
    try_pending: Side | None
    ball: Ball
    situation: str
    keeps_plays: bool
    drive: Drive | None
    second_half_choice: Side | None
    ending: str  # What ends the game from here, or how it ended.
    prompt: Prompt | None
    doubts: tuple[str, ...]
    pregame: Mapping[str, Any]
    fallen_ballast: tuple[Event, ...]
    clocks: Clocks
    stats: Mapping[Side, TeamStats]
    scoring: tuple[Score, ...]
    lines: tuple[LogLine, ...]  # In the order logged.
    digest: str
    replay: Replay


def fold(
    events: Sequence[Event],
    rules: Rulebook,
    ties_allowed: bool,
    names: Names = SIDE_NAMES,
) -> Game:
    """Takes any admitted log. What corrections have made odd goes into `doubts`."""
    return Fold(events, rules, ties_allowed, names).game()


class _RunningTally(Tally):
    def add(self, event: Event) -> Step:
        self._take(event)
        return self.steps[-1]


class _RunningTimekeeper(Timekeeper):
    def add(self, step: Step) -> None:
        """For a step that is no earlier than any it has taken."""
        now = step.event.at
        left = None if self.mode == "plays" else self.clocks[self._main(now)].at(now)
        self.readings[step.event.id] = (left, self._warned(now))
        self._take(step, now)


class Fold:
    """A log's fold that can carry on, so that one more event costs one more step."""

    def __init__(
        self,
        events: Sequence[Event],
        rules: Rulebook,
        ties_allowed: bool,
        names: Names = SIDE_NAMES,
    ) -> None:
        self.rules, self.ties_allowed, self.names = rules, ties_allowed, names
        self.log = list(events)
        self.digest = Digest(events)
        self._latest_time = 0
        self._doubts: list[str] = []
        self._start_over()

    def add(self, event: Event) -> None:
        """Takes an event that was admitted to this log."""
        self.log.append(event)
        self.digest.add(event)
        # A correction changes the past, and so does an event that was uploaded late.
        if event.type in CORRECTIONS or event.at < self._latest_time:
            self._start_over()
            return
        self._entries.append(event)
        self._latest_time = event.at
        self._doubts += doubts_about([event], self.rules)
        last_down = self.tally.down.steps if self.tally.down else []
        was_wiped = [(step, step.wiped) for step in last_down]
        step = self.tally.add(event)
        self._time.add(step)
        # A foul can wipe out the down before it, or bring it back.
        if any(earlier.wiped != wiped for earlier, wiped in was_wiped):
            self._read_steps()
        else:
            self.lines.append(_counted_line(step, self._time))
            self._statistics.add(step)

    def _start_over(self) -> None:
        counted = standing(self.log)
        self.tally = _RunningTally(counted, self.rules, self.ties_allowed, self.names)
        self._time = _RunningTimekeeper(self.tally.steps, self.rules)
        self._entries = placed(self.log)
        self._latest_time = max((event.at for event in counted), default=0)
        self._doubts = list(doubts_about(counted, self.rules))
        self._read_steps()

    def _read_steps(self) -> None:
        self.lines = list(_lines(self.log, self._entries, self.tally, self._time))
        self._statistics = Statistics(self.tally.steps)

    @property
    def fallen_ballast(self) -> tuple[Event, ...]:
        steps = self.tally.steps
        return tuple(
            step.event for step in steps if step.event.type == "fallen_ballast"
        )

    def game(self) -> Game:
        """The game as it stands. Adding to the fold afterward does not change it."""
        tally, now = self.tally, self.tally.now
        time = copy(self._time)
        time.timeouts_left = dict(time.timeouts_left)
        outcome = _outcome(tally) if now.over else None
        if outcome:
            time.halt(self._latest_time)
        ball = Ball() if outcome else now.ball
        return Game(
            home_score=now.score[0],
            visitor_score=now.score[1],
            periods=now.periods if now.by_period else (),
            period=now.period,
            period_name=period_name(now.period),
            started=now.started,
            kickoff_due=None if outcome else _kickoff_due(tally, time),
            suspended=now.suspended and not now.over,
            over=now.over,
            winner=outcome.winner if outcome else None,
            outcome=outcome,
            possession=ball.side,
            try_pending=None if outcome else now.trying,
            ball=ball,
            situation=situation(ball, self.names),
            keeps_plays=now.keeps_plays,
            drive=latest_drive(tally.steps),
            second_half_choice=now.second_half_choice,
            ending=_ending(tally, outcome),
            prompt=None if outcome else _prompt(tally, time),
            doubts=(*tally.doubts, *self._doubts, *_lost_downs(self.log, tally)),
            pregame=dict(tally.pregame),
            fallen_ballast=self.fallen_ballast,
            clocks=time.result(),
            stats=self._statistics.result(),
            scoring=scoring_summary(tally.steps, time.readings, self.names),
            lines=tuple(self.lines),
            digest=str(self.digest),
            replay=replay_of(self.log, self._entries, tally.steps),
        )


def as_json(game: Game) -> dict[str, Any]:
    """Plain dicts, lists, text and numbers, keyed by the dataclasses' fields."""
    plain: dict[str, Any] = json.loads(json.dumps(game, default=_fields))
    return plain


def _fields(record: Any) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__dataclass_fields__}


def _outcome(tally: Tally) -> Outcome:
    if tally.forfeited_by:
        outcome = forfeit(tally.forfeited_by, tally.rules.number("points.forfeit"))
        return replace(outcome, kind=Kind.CONCESSION) if tally.conceded else outcome
    quarters, extra = list(tally.now.periods[:QUARTERS]), tally.now.periods[QUARTERS:]
    if extra:
        quarters.append(
            (sum(home for home, _ in extra), sum(visitor for _, visitor in extra))
        )
    return Outcome(
        Kind.PLAYED,
        *tally.now.score,
        tally.now.leader,
        tuple(quarters) if tally.now.by_period else (),
    )


def _kickoff_due(tally: Tally, time: Timekeeper) -> str | None:
    if tally.now.period > QUARTERS:
        return None if tally.now.overtime else "overtime"
    if time.half_time:
        return "second_half"
    return None if tally.now.started else "start"


def _ending(tally: Tally, outcome: Outcome | None) -> str:
    if outcome:
        score = outcome.describe(tally.names[Side.HOME], tally.names[Side.VISITOR])
        return f"Play ended: {score}."
    now = tally.now
    if now.period <= QUARTERS:
        level = "is a tie" if tally.skips_overtime else "goes to overtime"
        return f"The leader after four quarters wins. A tied game {level}."
    expiry = (
        "If time runs out, the score stands."
        if tally.ties_allowed
        else "Play goes on until someone wins."
    )
    rule = what_ends_it(now.overtime, now.leader, now.trying, tally.rules, tally.names)
    return f"{rule} {expiry}"


def _lost_downs(events: Sequence[Event], tally: Tally) -> Iterator[str]:
    """A correction can leave later plays to the side that did not have the ball."""
    if tally.adrift and any(event.type in ("spot", "kickoff") for event in events):
        yield (
            f"Down and distance are lost, since “{tally.adrift}” has no line of "
            "scrimmage. Check the entries before it in the log, or place the ball."
        )


def _prompt(tally: Tally, time: Timekeeper) -> Prompt | None:
    for step in reversed(tally.steps):
        if step.by_offence is not None and time.readings[step.event.id][1]:
            if step.by_offence:
                return Prompt(
                    "The offense fouled after the warning. Run time off the clock?",
                    "run_off",
                )
            return Prompt(
                "The defense fouled after the warning. You may give the offense an "
                "extra play."
            )
        if step.opens_period or step.event.type in PLAY_GOES_ON:
            break
    return None


def _lines(
    log: Sequence[Event], entries: Sequence[Event], tally: Tally, time: Timekeeper
) -> Iterator[LogLine]:
    steps = {step.event.id: step for step in tally.steps}
    corrected = {event.id: event for event in entries}
    gone = voided(log)
    texts: dict[str, str] = {}
    for event in log:
        if step := steps.get(event.id):
            line = _counted_line(step, time)
        elif entry := corrected.get(event.id):
            text = f"{describe(entry, tally.names)}."
            line = LogLine(event.id, entry.type, entry.fields, text, stands=False)
        else:
            text = _correction_text(event, texts, tally.names)
            stands = event.id not in gone
            line = LogLine(
                event.id, event.type, event.fields, text, stands, counts=stands
            )
        texts[event.id] = line.text
        yield line


def _counted_line(step: Step, time: Timekeeper) -> LogLine:
    event = step.event
    clock_ms, _ = time.readings[event.id]
    return LogLine(
        event.id,
        event.type,
        event.fields,
        text=f"{step.text} Wiped out by a foul." if step.wiped else step.text,
        stands=True,
        period=step.period,
        clock_ms=clock_ms,
        score=step.score,
        points=step.points,
        counts=not (step.wiped or step.moot),
    )


def _correction_text(event: Event, texts: Mapping[str, str], names: Names) -> str:
    if event.type == "void":
        return f"Taken back: {texts.get(event.fields['target'], 'an earlier entry.')}"
    new = Event(event.id, event.fields["new_type"], event.fields["new_fields"])
    return f"Corrected to: {describe(new, names)}."
