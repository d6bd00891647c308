"""The running tally of one pass over the standing events: score, period, possession and the end."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from games.rules.ball import GOAL, Ball, after_play, free_kick, gain
from games.rules.events import OPENINGS, PLAYS, SCORES, Event, Names
from games.rules.overtime import Overtime
from games.rules.penalties import KICKING_FOULS, cost_of, enforce
from games.rules.wording import DOWN_EFFECTS, describe, situation
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import QUARTERS, Side, ahead


@dataclass(slots=True)
class Step:
    """What one event did, for the passes that keep time and statistics."""

    event: Event
    period: int
    text: str
    score: tuple[int, int] = (0, 0)
    yards: int = 0
    opens_period: int = 0
    changed_hands: bool = False
    wiped: bool = False
    moot: bool = False  # A correction has ended the game before it.
    replays_down: bool = False
    by_offence: bool | None = None  # Set for a foul that was enforced.


class Tally:
    """Scratch state, changed in place for speed. It never leaves this package."""

    def __init__(self, events: Iterable[Event], rules: Rulebook, ties_allowed: bool, names: Names) -> None:
        self.rules, self.ties_allowed, self.names = rules, ties_allowed, names
        self.periods = [(0, 0)]
        self.score = (0, 0)
        self.by_period = True
        self.started = self.over = self.suspended = False
        self.forfeited_by: Side | None = None
        self.conceded = False
        self.ball = Ball()
        self.touchdown: Event | None = None  # The one whose try is pending.
        self.overtime: Overtime | None = None
        self.second_half_choice: Side | None = None
        self.pregame: dict[str, Any] = {}
        self.steps: list[Step] = []
        self.doubts: list[str] = []
        # The last play and how things stood before it, for a foul that wipes it out.
        self.last_play: tuple[Step, Ball, Overtime | None] | None = None
        for event in events:
            self._take(event)

    @property
    def period(self) -> int:
        return len(self.periods)

    @property
    def leader(self) -> Side | None:
        return ahead(*self.score)

    @property
    def skips_overtime(self) -> bool:
        return self.ties_allowed and not self.rules.flag("overtime.when_ties_allowed")

    @property
    def trying(self) -> Side | None:
        return self.touchdown.side if self.touchdown else None

    def ball_at_foul(self, penalty: Event) -> Ball:
        return self.last_play[1] if self.last_play and penalty.fields.get("during_play") else self.ball

    def _take(self, event: Event) -> None:
        step = Step(event, self.period, describe(event, self.names))
        if self.over:
            step.event, step.moot = replace(event, points=(0, 0)), True
            if any(event.points):
                self.doubts.append(f"“{step.text}” comes after play had ended. Its points do not count.")
        else:
            self._add(step)
            had_ball = self.ball.side
            self._apply(step)
            step.changed_hands = self.ball.side is not had_ball
            if self.overtime and self.overtime.is_won(self.leader, self.trying):
                self.over = True
        if self.over and not (self.leader or self.ties_allowed or self.forfeited_by):
            # A correction has levelled a finished knockout game.
            self.over = False
            self.periods += [(0, 0)] * (QUARTERS + 1 - self.period)
            step.opens_period = self.period
        step.text += "."
        if step.moot:
            step.text += " Not counted: play had ended."
        elif (event.type in PLAYS or event.type in ("spot", "penalty")) and (
            now := situation(self.ball, self.names)
        ):
            step.text += f" {now}"
        step.score = self.score
        self.steps.append(step)

    def _add(self, step: Step) -> None:
        home, visitor = step.event.points
        self.score = (self.score[0] + home, self.score[1] + visitor)
        self.periods[-1] = (self.periods[-1][0] + home, self.periods[-1][1] + visitor)

    def _apply(self, step: Step) -> None:
        event = step.event
        match event.type:
            case "pregame":
                self.pregame |= event.fields
            case "toss":
                self._toss(event)
            case type if type in OPENINGS:
                self._kick_off(event)
            case type if type in SCORES:
                self._score(step)
            case "try":
                if not self.touchdown:
                    self.doubts.append(f"“{step.text}” does not come straight after its touchdown.")
                self._next(free_kick(event.side.other, self.rules))
            case "possession_lost":
                self._next(Ball(event.side.other))
                self._lose_chance(event.side)
            case "end_period" | "period_score" | "final_score":
                self._end_period(step)
            case "suspend" | "resume":
                self.suspended = event.type == "suspend"
            case "concede" | "ejection":
                self.forfeited_by, self.over = event.side, True
                self.conceded = event.type == "concede"
            case "penalty":
                self._penalty(step)
            case "spot":
                self._next(after_play(self.ball, event, self.rules))
            case type if type in PLAYS:
                self._play(step)

    def _next(self, ball: Ball) -> None:
        """Play moves on. A try that was not logged is passed over."""
        self.ball, self.started, self.touchdown, self.last_play = ball, True, None, None

    def _toss(self, toss: Event) -> None:
        chooser, choice = toss.side, toss.fields["choice"]
        if choice == "defer":
            chooser, choice = chooser.other, toss.fields.get("loser_choice", "receive")
        if self.period <= QUARTERS:
            self.second_half_choice = chooser.other
        # A toss written down late must not move the ball.
        if not self.started or (self.period > QUARTERS and not self.overtime):
            self.ball = free_kick(chooser if choice == "receive" else chooser.other, self.rules)

    def _kick_off(self, event: Event) -> None:
        self._next(free_kick(event.side, self.rules))
        if event.type == "start":
            self.second_half_choice = self.second_half_choice or event.side.other
        elif event.type == "overtime" and self.period > QUARTERS:
            self.overtime = Overtime(event.side)

    def _overtime(self, first: Side) -> Overtime | None:
        """If the kickoff was not logged, whoever is first seen with the ball received it."""
        return self.overtime or (Overtime(first) if self.period > QUARTERS else None)

    def _lose_chance(self, side: Side) -> None:
        if overtime := self._overtime(side):
            self.overtime = overtime.after_loss(side)

    def _score(self, step: Step) -> None:
        event, side, spot = step.event, step.event.side, self.ball.spot
        if event.type == "field_goal" and spot and GOAL - spot > self.rules.number("spot.field_goal_range"):
            self.doubts.append(f"“{step.text}” was kicked from out of range.")
        if overtime := self._overtime(self.ball.side or (side.other if event.type == "safety" else side)):
            self.overtime = overtime.after_score(event.type, side, self.rules)
        if event.type == "touchdown":
            self._next(Ball(side))
            self.touchdown = event
        else:
            safety = event.type == "safety"
            self._next(free_kick(side if safety else side.other, self.rules, safety))

    def _play(self, step: Step) -> None:
        event, side = step.event, step.event.side
        holder = side.other if event.type == "kickoff" else side
        before = self.ball if self.ball.offence is side else Ball(side)
        if event.type == "kickoff" and before.kick_from is None:
            before = free_kick(holder, self.rules)
        self.overtime = self._overtime(holder)
        self._next(after_play(before, event, self.rules))
        self.last_play = (step, before, self.overtime)
        step.yards = gain(event, before)
        if step.yards != event.fields.get("yards", 0):
            step.text = describe(replace(event, fields={**event.fields, "yards": step.yards}), self.names)
        # A return for a touchdown is settled by the touchdown, which must still be logged.
        if self.ball.side is not holder and not self.ball.due:
            self._lose_chance(holder)

    def _penalty(self, step: Step) -> None:
        event, decision = step.event, step.event.fields.get("decision", "accepted")
        if decision == "declined":
            step.text += ": declined"
            return
        at_foul = self.ball_at_foul(event)
        cost = cost_of(event, at_foul, self.rules)
        if (
            self.last_play
            and event.fields.get("during_play")
            and (decision == "offset" or cost.spot != "succeeding")
        ):
            play, self.ball, self.overtime = self.last_play
            stands = decision == "accepted" and (cost.down == "loss" or cost.spot in KICKING_FOULS)
            step.replays_down = not (play.wiped or stands or play.event.type == "kickoff")
            play.wiped = True
        if decision == "offset":
            step.text += ": the fouls offset, replay the down"
            return
        before = self.ball
        self.ball, distance = enforce(before, event.side, cost, event.fields.get("spot"), self.rules)
        step.text += f": {distance}{DOWN_EFFECTS[cost.down]}"
        step.by_offence = at_foul.offence is event.side if at_foul.offence else None
        if before.side and self.ball.side is not before.side:
            self._lose_chance(before.side)

    def _end_period(self, step: Step) -> None:
        event = step.event
        self._next(free_kick(self.trying.other, self.rules) if self.trying else replace(self.ball, due=None))
        if event.type != "end_period":
            points = self.score if event.type == "final_score" else self.periods[-1]
            if points != (event.fields["home"], event.fields["visitor"]):
                self.doubts.append(
                    f"“{step.text}” no longer adds up: the sheet makes it {points[0]}–{points[1]}."
                )
        if event.type == "final_score":
            self.by_period, self.over = False, True
            self.periods += [(0, 0)] * (QUARTERS - self.period)
        elif self._is_last_period(event):
            self.over = True
        else:
            self.periods.append((0, 0))
            step.opens_period = self.period
            if self.period == 3 and self.second_half_choice:
                self.ball = free_kick(self.second_half_choice, self.rules)
            elif self.period in (3, QUARTERS + 1):
                self.ball = Ball()

    def _is_last_period(self, event: Event) -> bool:
        if self.period < QUARTERS:
            return False
        if self.period == QUARTERS:
            return bool(self.leader) or self.skips_overtime
        # In a knockout game a reply that is under way carries over into the next period.
        reply_owed = event.type == "end_period" and self.overtime and self.overtime.chances_used < 2
        return self.ties_allowed or bool(self.leader and not reply_owed)
