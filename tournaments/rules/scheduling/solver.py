"""Improves a plan with OR-Tools CP-SAT.

Importing this loads OR-Tools, which is large, so nothing else in the package does. Run `improve` in a
process of its own: its arguments and its answer pickle.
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
# With fewer, CP-SAT leaves out the searches that suit scheduling, however few the cores.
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
    """Shortens the day, then long waits, and is never worse than `first`, which is `first_plan(problem)`.

    A goal already met takes no time. `progress` is called, on a solver thread, with each schedule found.
    The answer depends on the machine's speed, so two runs can differ.
    """
    line = Timeline(problem)
    seats = list(seats_of(line, first.bookings).values())
    if len(seats) < len(line.tasks):
        return first
    bound, spent = lower_bound(line), 0.0
    goals: dict[Goal, float] = {"finish": 1 - WAITS_SHARE, "waits": WAITS_SHARE}
    for goal, share in goals.items():
        best = score(line, seats)
        if not best.missed and (
            best.finish <= bound if goal == "finish" else not best.long_waits
        ):
            continue
        model = _Model(line, seats, bound, goal)
        solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds = max(
            0, min(seconds * share, seconds - spent)
        )
        solver.parameters.num_workers = WORKERS
        status = solver.solve(model.model, _Reporter(model, progress))
        spent += solver.wall_time
        if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            found = model.seats(solver)
            # The solver leaves a game anywhere in its slack, so try closing the gaps too.
            closed_up = place(line, [start for start, _ in found])
            seats = min(seats, found, closed_up, key=lambda seats: score(line, seats))
            if goal == "finish":
                bound = max(bound, round(solver.best_objective_bound) * model.unit)
    return plan_of(line, line.bookings(seats), bound)


class _Model:
    """Counts in the largest unit that divides every time, which shrinks the search many times over."""

    def __init__(
        self, line: Timeline, hint: Sequence[Seat], bound: int, goal: Goal
    ) -> None:
        self.line, self.goal, self.model = line, goal, cp_model.CpModel()
        tasks, best = line.tasks, score(line, hint)
        self.horizon = best.finish
        if best.missed:
            # Meeting a pinned game's time may take a longer day than the hint's.
            self.horizon += sum(task.minutes + line.rest for task in tasks)
        blocks = [
            block
            for busy in (*line.boards, *(task.closed for task in tasks))
            for block in busy
        ]
        times = [time for block in blocks for time in block if 0 < time < self.horizon]
        self.unit = gcd(
            line.rest,
            *times,
            *(time for task in tasks for time in (task.minutes, task.release)),
        )
        self.sizes, self.rest = (
            [task.minutes // self.unit for task in tasks],
            line.rest // self.unit,
        )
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
            for board, busy in enumerate(self.line.boards)
            if not self._within(busy)
        }
        for n in sorted(range(len(starts)), key=starts.__getitem__):
            if n not in boards:
                boards[n] = next(
                    board for board, free in free_at.items() if free <= starts[n]
                )
                free_at[boards[n]] = starts[n] + self.line.tasks[n].minutes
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
            tasks, max(hint[n][0] + self.line.tasks[n].minutes for n in tasks)
        )

    def _starts(self, hint: Sequence[Seat]) -> list[cp_model.IntVar]:
        line = self.line
        heads = earliest_starts(line)
        ends = latest_ends(
            line, [min(task.deadline, self.horizon) for task in line.tasks]
        )
        starts = [self._variable(start) for start, _ in hint]
        for n, (task, size) in enumerate(zip(line.tasks, self.sizes, strict=True)):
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
        shared = dict.fromkeys(task.feeders for task in self.line.tasks if task.feeders)
        fed_at = {feeders: self._end(sorted(feeders), hint) for feeders in shared}
        for start, task in zip(self.starts, self.line.tasks, strict=True):
            if task.feeders:
                self.model.add(start >= fed_at[task.feeders] + self.rest)
        for run in self.line.coaches:
            self.model.add_no_overlap(self._intervals(run, self.rest))

    def _boards(self, hint: Sequence[Seat]) -> dict[tuple[int, int], cp_model.IntVar]:
        """Boards that are always free are alike, so they are only counted. The others are chosen by name."""
        model, tasks = self.model, range(len(self.starts))
        blocked = {
            board: [
                model.new_fixed_size_interval_var(start, end - start, "")
                for start, end in blocks
            ]
            for board, busy in enumerate(self.line.boards)
            if (blocks := self._within(busy))
        }
        everything = self._intervals(tasks) + [
            block for blocks in blocked.values() for block in blocks
        ]
        model.add_cumulative(everything, [1] * len(everything), len(self.line.boards))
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
            games_on(alike), [1] * len(tasks), len(self.line.boards) - len(blocked)
        )
        return {
            (n, board): choice
            for (n, board), choice in chosen.items()
            if board != alike
        }

    def _long_waits(self, hint: Sequence[Seat]) -> cp_model.LinearExpr:
        excesses = []
        for run, fair in self.line.waits:
            begins = min(hint[n][0] for n in run)
            ends = max(hint[n][0] + self.line.tasks[n].minutes for n in run)
            first, excess = (
                self._variable(begins),
                self._variable(max(0, ends - begins - fair)),
            )
            self.model.add_min_equality(first, [self.starts[n] for n in run])
            self.model.add(
                excess >= self._latest(run, ends) - first - fair // self.unit
            )
            excesses.append(excess)
        return cp_model.LinearExpr.sum(excesses)


class _Reporter(cp_model.CpSolverSolutionCallback):
    def __init__(self, model: _Model, progress: Callable[[Progress], object]) -> None:
        super().__init__()
        self.model, self.progress = model, progress

    def on_solution_callback(self) -> None:
        finish = self.model.line.moment(self.value(self.model.finish) * self.model.unit)
        self.progress(Progress(self.model.goal, finish))
