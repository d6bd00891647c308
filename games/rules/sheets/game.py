"""A log folded into the game as it stands."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from games.rules.football.ball import Ball
from games.rules.football.drives import Drive, latest_drive
from games.rules.football.overtime import what_ends_it
from games.rules.sheets.clocks import Clocks
from games.rules.sheets.doubts import doubts_about
from games.rules.sheets.events import PLAYS, SCORES, Event, Names
from games.rules.sheets.log import digest, placed, standing, voided
from games.rules.sheets.replay import Replay, replay_of
from games.rules.sheets.tally import Tally
from games.rules.sheets.timekeeping import Timekeeper
from games.rules.sheets.wording import describe, period_name, situation
from games.rules.statistics.scoring import Score, scoring_summary
from games.rules.statistics.stats import TeamStats, team_stats
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import QUARTERS, Kind, Outcome, Side, forfeit

SIDE_NAMES: Names = {Side.HOME: "Home", Side.VISITOR: "Visitor"}


@dataclass(frozen=True)
class LogLine:
    """One logged event, as last corrected. For a play or a foul, `text` is the referee's announcement."""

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
    # Unlike `stands`, false once a foul has wiped it out or a correction has ended the game before it.
    counts: bool = False


@dataclass(frozen=True)
class Prompt:
    """Something for the referee to decide. `type` is the event to log if they agree, if there is one."""

    text: str
    type: str | None = None


@dataclass(frozen=True)
class Game:
    # As played. After a forfeit the official score is in `outcome`.
    home_score: int
    visitor_score: int
    periods: tuple[
        tuple[int, int], ...
    ]  # Empty if a final score was entered in one lump.
    period: int  # 5 is the first overtime.
    period_name: str
    started: bool
    kickoff_due: (
        str | None
    )  # start, second_half or overtime: the event that would open play now.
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
    """Takes any log of admitted events. What corrections have made odd goes into `doubts`."""
    counted = standing(events)
    tally = Tally(counted, rules, ties_allowed, names)
    time = Timekeeper(tally.steps, rules)
    outcome = _outcome(tally) if tally.now.over else None
    if outcome:
        time.halt(max(event.at for event in counted))
    ball = Ball() if outcome else tally.now.ball
    return Game(
        home_score=tally.now.score[0],
        visitor_score=tally.now.score[1],
        periods=tally.now.periods if tally.now.by_period else (),
        period=tally.now.period,
        period_name=period_name(tally.now.period),
        started=tally.now.started,
        kickoff_due=None if outcome else _kickoff_due(tally, time),
        suspended=tally.now.suspended and not tally.now.over,
        over=tally.now.over,
        winner=outcome.winner if outcome else None,
        outcome=outcome,
        possession=ball.side,
        try_pending=None if outcome else tally.now.trying,
        ball=ball,
        situation=situation(ball, names),
        keeps_plays=tally.now.keeps_plays,
        drive=latest_drive(tally.steps),
        second_half_choice=tally.now.second_half_choice,
        ending=f"Play ended: {outcome.describe(*(names[side] for side in Side))}."
        if outcome
        else _ending(tally),
        prompt=None if outcome else _prompt(tally, time),
        doubts=(
            *tally.doubts,
            *doubts_about(counted, rules),
            *_lost_downs(events, tally),
        ),
        pregame=tally.pregame,
        fallen_ballast=tuple(
            event for event in counted if event.type == "fallen_ballast"
        ),
        clocks=time.result(),
        stats=team_stats(tally.steps),
        scoring=scoring_summary(tally.steps, time.readings, names),
        lines=tuple(_lines(events, tally, time)),
        digest=digest(events),
        replay=replay_of(events, tally.steps),
    )


def as_json(game: Game) -> dict[str, Any]:
    """Plain dicts, lists, text and numbers, under the names of the dataclasses' fields."""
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
    return "second_half" if time.half_time else None if tally.now.started else "start"


def _ending(tally: Tally) -> str:
    now = tally.now
    if now.period <= QUARTERS:
        level = "is a tie" if tally.skips_overtime else "goes to overtime"
        return f"The leader after four quarters wins. A level game {level}."
    expiry = (
        "If time runs out, the score stands."
        if tally.ties_allowed
        else "Play goes on until someone wins."
    )
    return f"{what_ends_it(now.overtime, now.leader, now.trying, tally.rules, tally.names)} {expiry}"


def _lost_downs(events: Sequence[Event], tally: Tally) -> Iterator[str]:
    """A correction can leave later plays to the side that did not have the ball."""
    if tally.adrift and any(event.type in ("spot", "kickoff") for event in events):
        yield (
            f"Down and distance are lost, since “{tally.adrift}” has no line of scrimmage. "
            "Check the entries before it in the log, or place the ball."
        )


def _prompt(tally: Tally, time: Timekeeper) -> Prompt | None:
    for step in reversed(tally.steps):
        if step.by_offence is not None and time.readings[step.event.id][1]:
            if step.by_offence:
                return Prompt(
                    "The offence fouled after the warning. Run time off the clock?",
                    "run_off",
                )
            return Prompt(
                "The defence fouled after the warning. You may give the offence an extra play."
            )
        if step.opens_period or step.event.type in (
            *PLAYS,
            *SCORES,
            "run_off",
            "snap",
            "board_on",
        ):
            break
    return None


def _lines(
    events: Sequence[Event], tally: Tally, time: Timekeeper
) -> Iterator[LogLine]:
    steps = {step.event.id: step for step in tally.steps}
    current = {event.id: event for event in placed(events)}
    gone = voided(events)
    texts: dict[str, str] = {}
    for event in events:
        if step := steps.get(event.id):
            text = step.text + (" Wiped out by a foul." if step.wiped else "")
            line = LogLine(
                event.id,
                step.event.type,
                step.event.fields,
                text,
                True,
                step.period,
                time.readings[event.id][0],
                step.score,
                step.points,
                not (step.wiped or step.moot),
            )
        elif shown := current.get(event.id):
            line = LogLine(
                event.id,
                shown.type,
                shown.fields,
                f"{describe(shown, tally.names)}.",
                False,
            )
        else:
            if event.type == "void":
                text = f"Taken back: {texts.get(event.fields['target'], 'an earlier entry.')}"
            else:
                new = Event(
                    event.id, event.fields["new_type"], event.fields["new_fields"]
                )
                text = f"Corrected to: {describe(new, tally.names)}."
            stands = event.id not in gone
            line = LogLine(
                event.id, event.type, event.fields, text, stands, counts=stands
            )
        texts[event.id] = line.text
        yield line
