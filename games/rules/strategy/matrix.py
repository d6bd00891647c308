"""Solves a zero-sum matrix game as a linear program."""

from collections.abc import Sequence

from ortools.linear_solver import pywraplp


def solve(payoffs: Sequence[Sequence[float]]) -> tuple[list[float], list[float]]:
    """The best mixes of rows, for the side that is paid, and of columns."""
    least = min(map(min, payoffs))
    spread = max(map(max, payoffs)) - least or 1.0
    solver = pywraplp.Solver.CreateSolver("GLOP")
    weights = [solver.NumVar(0, solver.infinity(), "") for _ in payoffs]
    # With payoffs scaled to between 1 and 2, the smallest weights that earn 1 against
    # every column are in the proportions of the best mix.
    columns = []
    for column in zip(*payoffs, strict=True):
        earns = solver.Constraint(1, solver.infinity())
        for weight, payoff in zip(weights, column, strict=True):
            earns.SetCoefficient(weight, 1 + (payoff - least) / spread)
        columns.append(earns)
    total = solver.Objective()
    for weight in weights:
        total.SetCoefficient(weight, 1)
    total.SetMinimization()
    solver.Solve()
    return (
        _shares([weight.solution_value() for weight in weights]),
        _shares([earns.dual_value() for earns in columns]),
    )


def _shares(weights: list[float]) -> list[float]:
    # Rounding can leave a weight just below zero.
    weights = [max(0.0, weight) for weight in weights]
    total = sum(weights)
    return [weight / total for weight in weights]
