"""Improves a plan with OR-Tools CP-SAT.

Importing this loads OR-Tools, which is large, so nothing else in the package does. Run
`improve` in a process of its own: its arguments and its answer pickle.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import gcd
from typing import Literal

from ortools.sat.python import cp_model

from tournaments.rules.scheduling.bound import earliest_starts, lower_bound
from tournaments.rules.scheduling.placing import latest_ends, place, score
from tournaments.rules.scheduling.plan import Plan, plan_of, seats_of
from tournaments.rules.scheduling.problem import Problem
from tournaments.rules.scheduling.timeline import NEVER, Interval, Seat, Timeline

# The part of the time cap that goes on waits. The rest is for the finish.
WAITS_SHARE = 0.3
# With fewer, CP-SAT leaves out the searches that suit scheduling.
WORKERS = 4

Goal = Literal["finish", "waits"]


@dataclass(frozen=True)
class Progress:
    goal: Goal
    # When the movable games end in the best schedule so far.
    finish: datetime


def improve(
    problem: Problem,
    first: Plan,
    *,
    seconds: float = 10,
    progress: Callable[[Progress], object] = lambda _: None,
) -> Plan:
    """Shortens the day, then long waits. It is never worse than the `first` plan.

    A goal already met takes no time. `progress` is called, on a solver thread, with
    each schedule found. The answer depends on the machine's speed, so two runs can
    differ.
    """
    timeline = Timeline(problem)
    seats = list(seats_of(timeline, first.bookings).values())
    if len(seats) < len(timeline.tasks):
        return first
    bound = lower_bound(timeline)
    spent = 0.0
    goals: dict[Goal, float] = {"finish": 1 - WAITS_SHARE, "waits": WAITS_SHARE}
    for goal, share in goals.items():
        best = score(timeline, seats)
        met = best.finish <= bound if goal == "finish" else not best.long_waits
        if met and not best.missed:
            continue
        model = _Model(timeline, seats, bound, goal)
        solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds = max(
            0, min(seconds * share, seconds - spent)
        )
        solver.parameters.num_workers = WORKERS
        status = solver.solve(model.model, _Reporter(model, progress))
        spent += solver.wall_time
        if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            found = model.seats(solver)
            # The solver leaves a game anywhere in its slack, so try closing the gaps.
            closed_up = place(timeline, [start for start, _ in found])
            seats = min(
                seats, found, closed_up, key=lambda seats: score(timeline, seats)
            )
            if goal == "finish":
                bound = max(bound, round(solver.best_objective_bound) * model.unit)
    return plan_of(timeline, timeline.bookings(seats), bound)


class _Model:
    """Counts in the largest unit that divides every time, to shrink the search."""

    def __init__(
        self, timeline: Timeline, hint: Sequence[Seat], bound: int, goal: Goal
    ) -> None:
        self.timeline = timeline
        self.goal = goal
        self.model = cp_model.CpModel()
        tasks = timeline.tasks
        best = score(timeline, hint)
        self.horizon = best.finish
        if best.missed:
            # Meeting a pinned game's time may take a longer day than the hint's.
            self.horizon += sum(task.minutes + timeline.rest for task in tasks)
        blocks = [
            block
            for busy in (*timeline.boards, *(task.closed for task in tasks))
            for block in busy
        ]
        times = [time for block in blocks for time in block if 0 < time < self.horizon]
        self.unit = gcd(
            timeline.rest,
            *times,
            *(time for task in tasks for time in (task.minutes, task.release)),
        )
        self.sizes = [task.minutes // self.unit for task in tasks]
        self.rest = timeline.rest // self.unit
        self.starts = self._starts(hint)
        self.ends = [
            start + size for start, size in zip(self.starts, self.sizes, strict=True)
        ]
        self.finish = self._latest(range(len(tasks)), best.finish)
        self.model.add(self.finish * self.unit >= bound)
        self._coaches(hint)
        self.on_board = self._boards(hint)
        self.model.minimize(self.finish if goal == "finish" else self._long_waits(hint))

    def seats(self, solver: cp_model.CpSolver) -> list[Seat]:
        starts = [solver.value(start) * self.unit for start in self.starts]
        boards = {
            n: board
            for (n, board), chosen in self.on_board.items()
            if solver.value(chosen)
        }
        free_at = {
            board: 0
            for board, busy in enumerate(self.timeline.boards)
            if not self._within(busy)
        }
        for n in sorted(range(len(starts)), key=starts.__getitem__):
            if n not in boards:
                boards[n] = next(
                    board for board, free in free_at.items() if free <= starts[n]
                )
                free_at[boards[n]] = starts[n] + self.timeline.tasks[n].minutes
        return [(start, boards[n]) for n, start in enumerate(starts)]

    def _within(self, busy: Sequence[Interval]) -> list[Interval]:
        return [
            (max(start, 0) // self.unit, min(end, self.horizon) // self.unit)
            for start, end in busy
            if end > 0 and start < self.horizon
        ]

    def _variable(self, hint: int) -> cp_model.IntVar:
        variable = self.model.new_int_var(0, self.horizon // self.unit, "")
        self.model.add_hint(variable, hint // self.unit)
        return variable

    def _latest(self, tasks: Sequence[int], hint: int) -> cp_model.IntVar:
        latest = self._variable(hint)
        self.model.add_max_equality(latest, [self.ends[n] for n in tasks])
        return latest

    def _end(self, tasks: Sequence[int], hint: Sequence[Seat]) -> cp_model.IntVar:
        return self._latest(
            tasks, max(hint[n][0] + self.timeline.tasks[n].minutes for n in tasks)
        )

    def _starts(self, hint: Sequence[Seat]) -> list[cp_model.IntVar]:
        timeline = self.timeline
        heads = earliest_starts(timeline)
        ends = latest_ends(
            timeline, [min(task.deadline, self.horizon) for task in timeline.tasks]
        )
        starts = [self._variable(start) for start, _ in hint]
        for n, (task, size) in enumerate(zip(timeline.tasks, self.sizes, strict=True)):
            shut = [
                [start - size + 1, end - 1] for start, end in self._within(task.closed)
            ]
            shut += [
                [-NEVER, heads[n] // self.unit - 1],
                [ends[n] // self.unit - size + 1, NEVER],
            ]
            allowed = cp_model.Domain.from_intervals(shut).complement()
            self.model.add_linear_expression_in_domain(starts[n], allowed)
        return starts

    def _intervals(
        self, tasks: Sequence[int], extra: int = 0
    ) -> list[cp_model.IntervalVar]:
        return [
            self.model.new_fixed_size_interval_var(
                self.starts[n], self.sizes[n] + extra, ""
            )
            for n in tasks
        ]

    def _coaches(self, hint: Sequence[Seat]) -> None:
        shared = dict.fromkeys(
            task.feeders for task in self.timeline.tasks if task.feeders
        )
        fed_at = {feeders: self._end(sorted(feeders), hint) for feeders in shared}
        for start, task in zip(self.starts, self.timeline.tasks, strict=True):
            if task.feeders:
                self.model.add(start >= fed_at[task.feeders] + self.rest)
        for run in self.timeline.coaches:
            self.model.add_no_overlap(self._intervals(run, self.rest))

    def _boards(self, hint: Sequence[Seat]) -> dict[tuple[int, int], cp_model.IntVar]:
        """Boards that are always free are only counted. The others are named."""
        model = self.model
        tasks = range(len(self.starts))
        blocked = {}
        for board, busy in enumerate(self.timeline.boards):
            if self._within(busy):
                blocked[board] = [
                    model.new_fixed_size_interval_var(start, end - start, "")
                    for start, end in self._within(busy)
                ]
        everything = self._intervals(tasks) + [
            block for blocks in blocked.values() for block in blocks
        ]
        model.add_cumulative(
            everything, [1] * len(everything), len(self.timeline.boards)
        )
        if not blocked:
            return {}
        alike = -1
        chosen = {
            (n, board): model.new_bool_var("")
            for n in tasks
            for board in (*blocked, alike)
        }
        for n in tasks:
            model.add_exactly_one(chosen[n, board] for board in (*blocked, alike))
        for (n, board), choice in chosen.items():
            model.add_hint(
                choice, board == (hint[n][1] if hint[n][1] in blocked else alike)
            )

        def games_on(board: int) -> list[cp_model.IntervalVar]:
            optional = model.new_optional_fixed_size_interval_var
            return [
                optional(self.starts[n], self.sizes[n], chosen[n, board], "")
                for n in tasks
            ]

        for board in blocked:
            model.add_no_overlap(games_on(board) + blocked[board])
        model.add_cumulative(
            games_on(alike), [1] * len(tasks), len(self.timeline.boards) - len(blocked)
        )
        return {
            (n, board): choice
            for (n, board), choice in chosen.items()
            if board != alike
        }

    def _long_waits(self, hint: Sequence[Seat]) -> cp_model.LinearExpr:
        excesses = []
        for run, fair in self.timeline.waits:
            begins = min(hint[n][0] for n in run)
            ends = max(hint[n][0] + self.timeline.tasks[n].minutes for n in run)
            first = self._variable(begins)
            excess = self._variable(max(0, ends - begins - fair))
            self.model.add_min_equality(first, [self.starts[n] for n in run])
            self.model.add(
                excess >= self._latest(run, ends) - first - fair // self.unit
            )
            excesses.append(excess)
        return cp_model.LinearExpr.sum(excesses)


class _Reporter(cp_model.CpSolverSolutionCallback):
    def __init__(self, model: _Model, progress: Callable[[Progress], object]) -> None:
        super().__init__()
        self.model = model
        self.progress = progress

    def on_solution_callback(self) -> None:
        finish = self.model.timeline.moment(
            self.value(self.model.finish) * self.model.unit
        )
        self.progress(Progress(self.model.goal, finish))
