"""Whether a board can be played on, given the equipment that is tied to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from inspections.rules.catalogue import Gear
from inspections.rules.verdicts import Verdict


@dataclass(frozen=True)
class Part:
    kind: Gear
    # What its inspections say, even if it is no longer in use.
    verdict: Verdict
    in_use: bool


def board_fault(parts: Sequence[Part]) -> str:
    """Why it is out of service, or nothing.

    A motor or a goal post that is taken out of use has been swapped, and stops
    counting. With the board itself gone there is nothing to play on until another
    replaces it. After a failure, that one must pass first.
    """
    problems = [
        problem for part in parts if part.in_use for problem in part.verdict.problems
    ]
    if problems:
        return f"Failed inspection: {problems[0]}"
    boards = [part for part in parts if part.kind is Gear.BOARD]
    present = [board for board in boards if board.in_use]
    if boards and not present:
        return "Taken out of use."
    replaces_failure = any(board.verdict.problems for board in boards)
    if replaces_failure and not any(board.verdict.eligible for board in present):
        return "Its replacement has not passed inspection yet."
    return ""
