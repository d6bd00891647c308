"""The running tally of one pass over the standing events: score, period, possession and
the end.

The console repeats it in static/js/game/rules/tally.js, so that it can work offline.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from games.rules.football import fouls
from games.rules.football.ball import GOAL, Ball, after_play, free_kick, gain
from games.rules.football.downs import Down, Position, Step
from games.rules.football.overtime import Overtime
from games.rules.sheets.event_types import is_timekeeping
from games.rules.sheets.events import OPENINGS, PLAYS, SCORES, Event, Names
from games.rules.sheets.wording import describe, situation
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import QUARTERS, Side


class Tally:
    """Scratch state, changed in place for speed. It never leaves this package."""

    def __init__(
        self, events: Iterable[Event], rules: Rulebook, ties_allowed: bool, names: Names
    ) -> None:
        self.rules, self.ties_allowed, self.names = rules, ties_allowed, names
        self.now = Position()
        # The last one, for as long as a foul can still be called on it.
        self.down: Down | None = None
        self.forfeited_by: Side | None = None
        self.conceded = False
        self.pregame: dict[str, Any] = {}
        self.steps: list[Step] = []
        self.touchdowns: dict[str, Step] = {}
        self.doubts: list[str] = []
        # The first of the latest runs and passes to have had no line of scrimmage.
        self.adrift = ""
        for event in events:
            self._take(event)

    @property
    def skips_overtime(self) -> bool:
        return self.ties_allowed and not self.rules.flag("overtime.when_ties_allowed")

    def is_on_last_down(self, event: Event) -> bool:
        """Whether it is a foul during that down, which counts even if the down ended
        the game.
        """
        return self.down is not None and event.fields.get("when") in fouls.DURING_A_DOWN

    def _take(self, event: Event) -> None:
        step = Step(event, self.now.period, describe(event, self.names))
        touchdown = self.touchdowns.get(event.fields.get("touchdown", ""))
        if self.now.over and not self.is_on_last_down(event):
            step.moot = True
            if any(event.points):
                self.doubts.append(
                    f"“{step.text}” comes after play had ended. Its points do not "
                    "count."
                )
        elif touchdown and touchdown.wiped:
            step.wiped = True
        elif not is_timekeeping(event.type):
            self._count(step)
        step.text += "."
        if step.moot:
            step.text += " Not counted: play had ended."
        elif event.type in (*PLAYS, "spot", "penalty"):
            step.text = f"{step.text} {situation(self.now.ball, self.names)}".strip()
        step.score, step.ball, step.try_next = (
            self.now.score,
            self.now.ball,
            bool(self.now.trying),
        )
        self.steps.append(step)

    def _count(self, step: Step) -> None:
        now, before, down = self.now, replace(self.now), self.down
        *earlier, (home, visitor) = now.periods
        now.periods = (
            *earlier,
            (home + step.event.points[0], visitor + step.event.points[1]),
        )
        self._apply(step, before)
        step.changed_hands = now.ball.side is not before.ball.side
        if now.overtime and now.overtime.is_won(now.leader, now.trying):
            now.over = True
        if now.over and not (now.leader or self.ties_allowed or self.forfeited_by):
            # A correction has levelled a finished knockout game.
            now.over = False
            now.periods += ((0, 0),) * (QUARTERS + 1 - now.period)
            step.opens_period = now.period
        if self.down and self.down.steps[-1] is step:
            self.down.result = replace(now)
        if not (before.trying or before.ball.due) and (
            down is None or down is not self.down
        ):
            step.before = before

    def _apply(self, step: Step, before: Position) -> None:
        event = step.event
        match event.type:
            case "pregame":
                self.pregame |= event.fields
            case "toss":
                self._toss(event)
            case type if type in OPENINGS:
                self._kick_off(event)
            case type if type in SCORES:
                self._score(step, before)
            case "try":
                if not before.trying:
                    self.doubts.append(
                        f"“{step.text}” does not come straight after its touchdown."
                    )
                self._next(free_kick(event.side.other, self.rules))
                self.down = Down(before, before, [step])
            case "possession_lost":
                snap = self._snap(before, event.side)
                self._next(Ball(event.side.other))
                self._lose_chance(event.side)
                self.down = Down(snap, snap, [step], returners=event.side.other)
            case "end_period" | "period_score" | "final_score":
                self._end_period(step)
            case "suspend" | "resume":
                self.now.suspended = event.type == "suspend"
            case "concede" | "ejection":
                self.forfeited_by, self.conceded = event.side, event.type == "concede"
                self.now.over, self.down = True, None
            case "penalty":
                self._penalty(step)
            case "spot":
                self.now.keeps_plays = True
                self._next(after_play(self.now.ball, event, self.rules))
            case type if type in PLAYS:
                self._play(step, before)

    def _next(self, ball: Ball) -> None:
        """Play moves on. A try that was not logged is passed over."""
        now = self.now
        now.ball, now.started = ball, True
        now.trying = now.touchdown = self.down = None
        self.adrift = ""

    def _snap(self, before: Position, offence: Side) -> Position:
        """The game as a down began, given who turned out to have the ball."""
        from_scrimmage = before.ball.spot is not None and before.ball.side is offence
        ball = before.ball if from_scrimmage else Ball(offence)
        return replace(
            before,
            ball=ball,
            trying=None,
            touchdown=None,
            overtime=self._overtime(offence),
        )

    def _toss(self, toss: Event) -> None:
        now, chooser, choice = self.now, toss.side, toss.fields["choice"]
        if choice == "defer":
            chooser, choice = chooser.other, toss.fields.get("loser_choice", "receive")
        if now.period <= QUARTERS:
            now.second_half_choice = chooser.other
        # A toss written down late must not move the ball.
        if not now.started or (now.period > QUARTERS and not now.overtime):
            now.ball = free_kick(
                chooser if choice == "receive" else chooser.other, self.rules
            )

    def _kick_off(self, event: Event) -> None:
        self._next(free_kick(event.side, self.rules))
        if event.type == "start":
            self.now.second_half_choice = (
                self.now.second_half_choice or event.side.other
            )
        elif event.type == "overtime" and self.now.period > QUARTERS:
            self.now.overtime = Overtime(event.side)

    def _overtime(self, first: Side) -> Overtime | None:
        """If the kickoff was not logged, whoever is first seen with the ball received
        it.
        """
        return self.now.overtime or (
            Overtime(first) if self.now.period > QUARTERS else None
        )

    def _lose_chance(self, side: Side) -> None:
        if overtime := self._overtime(side):
            self.now.overtime = overtime.after_loss(side)

    def _score(self, step: Step, before: Position) -> None:
        event, side, ball = step.event, step.event.side, before.ball
        longest = self.rules.number("spot.field_goal_range")
        if event.type == "field_goal" and ball.spot and GOAL - ball.spot > longest:
            self.doubts.append(f"“{step.text}” was kicked from out of range.")
        offence = side.other if event.type == "safety" else side
        if self.down and ball.due == (event.type, side):
            down = self.down
        else:
            # Its play was not logged. If the other side had a line of scrimmage, this
            # was a return.
            taken_away = (
                event.type == "touchdown"
                and ball.spot is not None
                and ball.side is not side
            )
            snap = self._snap(before, side.other if taken_away else offence)
            down = Down(snap, snap, [], returners=side if taken_away else None)
        if overtime := self._overtime(ball.side or offence):
            self.now.overtime = overtime.after_score(event.type, side, self.rules)
        if event.type == "touchdown":
            self._next(Ball(side))
            self.now.trying, self.now.touchdown = side, event.id
            self.touchdowns[event.id] = step
        else:
            self._next(
                free_kick(
                    offence.other, self.rules, after_safety=event.type == "safety"
                )
            )
        # A safety that a foul brought about is not there for another foul to wipe out.
        if not (down.fouls and event.type == "safety"):
            down.steps.append(step)
            self.down = down

    def _play(self, step: Step, before: Position) -> None:
        event, side = step.event, step.event.side
        holder = side.other if event.type == "kickoff" else side
        ball = before.ball if before.ball.offence is side else Ball(side)
        if event.type == "kickoff" and ball.kick_from is None:
            ball = free_kick(holder, self.rules)
        snap = replace(self._snap(before, holder), ball=ball)
        step.yards = gain(event, ball)
        if step.yards != event.fields.get("yards", 0):
            step.text = describe(
                replace(event, fields={**event.fields, "yards": step.yards}), self.names
            )
        carried, adrift = event.type in ("run", "pass"), self.adrift or step.text
        self.now.overtime, self.now.keeps_plays = snap.overtime, True
        self._next(after_play(ball, event, self.rules))
        if carried and ball.spot is None:
            self.adrift = adrift
        kept = carried or event.fields.get("result") == "kept"
        self.down = Down(snap, snap, [step], returners=None if kept else side.other)
        # A return for a touchdown is settled by the touchdown, which must still be
        # logged.
        if self.now.ball.side is not holder and not self.now.ball.due:
            self._lose_chance(holder)

    def _penalty(self, step: Step) -> None:
        foul, down = step.event, self.down
        if foul.fields.get("decision") == "declined":
            step.text += ": declined"
            return
        if "when" not in foul.fields:
            enforcement = fouls.as_first_recorded(foul, self.now, down, self.rules)
            down = down if enforcement.keeps == "nothing" else None
        elif down and self.is_on_last_down(foul):
            enforcement = fouls.during_down(foul, down, self.rules)
            down.fouls.append(foul)
        else:
            enforcement = fouls.between_downs(foul, self.now, self.rules)
            down = self.down = None
        if down:
            self._take_back(step, down, enforcement)
        before, after = self.now.ball, enforcement.ball
        self.now.ball = after
        if after.kick_from is not None and after.side is not before.side:
            self.now.trying = self.now.touchdown = None
        step.text += f": {enforcement.words}"
        step.by_offence = enforcement.by_offence
        # With no down and distance, a foul may show who has the ball. That is no
        # turnover.
        guessed = (
            down is None
            and before.spot is None
            and foul.fields.get("when") == "between"
        )
        if (
            before.side
            and after.side is not before.side
            and not (guessed or self.now.over)
        ):
            self._lose_chance(before.side)

    def _take_back(
        self, foul: Step, down: Down, enforcement: fouls.Enforcement
    ) -> None:
        """Goes back to the snap, or to the end of the down if all of it stands."""
        now, then = self.now, down.result if enforcement.keeps == "all" else down.snap
        now.periods, now.ball, now.over, now.overtime = (
            then.periods,
            then.ball,
            then.over,
            then.overtime,
        )
        now.trying, now.touchdown = then.trying, then.touchdown
        for step in down.steps:
            scored = any(step.event.points)
            step.wiped = enforcement.keeps == "nothing" or (
                enforcement.keeps == "play" and scored
            )
        counted = down.has(
            "run", "pass", "turnover", "punt", "missed_field_goal", "field_goal"
        )
        foul.plays_returned = counted * (enforcement.replays_down - down.replayed)
        down.replayed = enforcement.replays_down

    def _end_period(self, step: Step) -> None:
        now, event = self.now, step.event
        if now.trying and event.type == "end_period":
            self.doubts.append(
                f"No try is logged for the touchdown by {self.names[now.trying]}."
            )
        self._next(
            free_kick(now.trying.other, self.rules)
            if now.trying
            else replace(now.ball, due=None)
        )
        if event.type != "end_period":
            points = now.score if event.type == "final_score" else now.periods[-1]
            if points != (event.fields["home"], event.fields["visitor"]):
                self.doubts.append(
                    f"“{step.text}” no longer adds up: the sheet makes it "
                    f"{points[0]}–{points[1]}."
                )
        if event.type == "final_score":
            now.by_period, now.over = False, True
            now.periods += ((0, 0),) * (QUARTERS - now.period)
        elif self._is_last_period(event):
            now.over = True
        else:
            now.periods += ((0, 0),)
            step.opens_period = now.period
            if now.period == 3 and now.second_half_choice:
                now.ball = free_kick(now.second_half_choice, self.rules)
            elif now.period in (3, QUARTERS + 1):
                now.ball = Ball()

    def _is_last_period(self, event: Event) -> bool:
        now = self.now
        if now.period < QUARTERS:
            return False
        if now.period == QUARTERS:
            return bool(now.leader) or self.skips_overtime
        # In a knockout game a reply that is under way carries over into the next
        # period.
        reply_owed = (
            event.type == "end_period"
            and now.overtime
            and now.overtime.chances_used < 2
        )
        return self.ties_allowed or bool(now.leader and not reply_owed)
